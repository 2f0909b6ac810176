// Connects a game's page to the server.

import { gamePath, linkTo, pageID } from "../lib/address.js";
import { announce } from "../lib/announce.js";
import { api, routeAddress } from "../lib/api.js";
import { find, html } from "../lib/dom.js";
import { language, place, t } from "../lib/i18n.js";
import { Feed } from "./feed.js";
import { GamePage } from "./page.js";
import { showPanel } from "./panel.js";

/** @import { Kind } from "./view.js" */

/** @param {Kind} kind of game that the page shows */
export function run(kind) {
  /** @type {GamePage | undefined} */
  let page;

  const path = `/api/games/${pageID()}`;
  const socket = `${location.origin.replace("http", "ws")}${routeAddress(path)}/socket`;

  /** @type {import("./feed.js").Server} */
  const server = {
    events: (after, revision) =>
      api(`${path}/events?after=${after}&${revision === undefined ? "wait=0" : `revision=${revision}&wait=10`}`),
    act: (action) => api(`${path}/actions`, { body: action }),
    socket: place.device ? undefined : (after) => new WebSocket(`${socket}?after=${after}&lang=${language}`),
  };

  const feed = new Feed(server, {
    update(game, events) {
      if (page) page.update(game, events);
      else if (!!game.team === kind.inTeams) page = new GamePage(feed, game, events, kind);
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
