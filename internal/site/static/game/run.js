// Connects a game's page to the server.

import { gamePath, linkTo, pageID } from "../lib/address.js";
import { announce } from "../lib/announce.js";
import { api, routeAddress } from "../lib/api.js";
import { find, html } from "../lib/dom.js";
import { language, place, t } from "../lib/i18n.js";
import { kindOf } from "../lib/kind.js";
import { Feed } from "./feed.js";
import { GamePage } from "./page.js";
import { showPanel } from "./panel.js";

/** @import { Scene } from "./view.js" */

/** @param {Scene} scene */
export function run(scene) {
  /** @type {GamePage | undefined} */
  let page;

  const id = pageID();
  const socket = `${location.origin.replace("http", "ws")}${routeAddress(`/api/games/${id}/socket`)}`;

  /** @type {import("./feed.js").Server} */
  const server = {
    events: (after, revision) =>
      api("GET /api/games/{id}/events", { id, after, revision, wait: revision === undefined ? 0 : 10 }),
    act: (action) => api("POST /api/games/{id}/actions", { id, body: action }),
    socket: place.device ? undefined : (after) => new WebSocket(`${socket}?after=${after}&lang=${language}`),
  };

  const feed = new Feed(server, {
    update(game, events) {
      if (page) page.update(game, events);
      else if (kindOf(game).page === scene.page) page = new GamePage(feed, game, events, scene);
      else location.replace(linkTo(gamePath(game)) + location.hash);
    },

    connection(reached) {
      const notice = find("#offline");
      if (notice.hidden === reached) return;
      notice.hidden = reached;
      announce(t(reached ? "play.online" : "play.offline"));
    },

    gone() {
      find("main").classList.add("gone");
      const home = html("a", { class: "button primary", href: linkTo("/") }, t("play.new_game"));
      showPanel("gone", t("site.not_found.title"), html("p", {}, t("site.not_found.text")), home);
    },
  });
  feed.connect();
  addEventListener("online", () => feed.connect());
  addEventListener("offline", () => feed.connect());
  addEventListener("pagehide", () => feed.disconnect());
  addEventListener("pageshow", (event) => event.persisted && feed.connect());
  // A device that has slept may hold a socket that only looks open.
  document.addEventListener("visibilitychange", () => document.hidden || feed.check());
}
