import { announce } from "../lib/announce.js";
import { find, html } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { Feed } from "./feed.js";
import { GamePage } from "./page.js";
import { showPanel } from "./panel.js";

/** @type {GamePage | undefined} */
let page;

const feed = new Feed(location.pathname.split("/")[2], {
  update(game, events) {
    if (page) page.update(game, events);
    else page = new GamePage(feed, game, events);
  },

  connection(reached) {
    const notice = find("#offline");
    if (notice.hidden === reached) return;
    notice.hidden = reached;
    announce(t(reached ? "play.online" : "play.offline"));
  },

  gone() {
    find("main").classList.add("gone");
    const home = html("a", { class: "button primary", href: "/" }, t("play.new_game"));
    showPanel("gone", t("site.not_found.title"), html("p", {}, t("site.not_found.text")), home);
  },
});
feed.connect();
