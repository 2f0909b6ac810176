// The teacher's page: the class link, and every game as it is played.

import { linkTo, linkToken } from "../lib/address.js";
import { toast } from "../lib/announce.js";
import { api } from "../lib/api.js";
import { ask } from "../lib/dialog.js";
import { find, html } from "../lib/dom.js";
import { pageData, t } from "../lib/i18n.js";
import { shareBox } from "../lib/share.js";
import { GameCard, isOpen } from "./card.js";
import { classID, introduce, keep, persist, showProblem, taught } from "./classes.js";

/** @import { Game } from "../lib/types.js" */
/** @import { Class } from "./classes.js" */
/** @typedef {{stamp: string, class: Class, games: Game[]}} News */

const wait = 15; // seconds that the server may hold a request, which is under api()'s timeout
const breather = 400; // milliseconds between requests, so that a busy class costs little

const token = linkToken() || taught().find(({ id }) => id === classID)?.token;
/** @type {Record<string, string>} */
const headers = token ? { Authorization: `Bearer ${encodeURIComponent(token)}` } : {};
/** @type {Map<string, GameCard>} */
const cards = new Map();
const countButton = find("#count");

addEventListener("hashchange", () => location.hash !== "#main" && location.reload());
watch().catch((error) => {
  showProblem([401, 403].includes(error.status) ? new Error(t("class.not_teacher")) : error);
});

async function watch() {
  let news = await fetchNews("");
  // This page is projected, address bar and all.
  if (token && keep(news.class, token)) history.replaceState(null, "", location.pathname + location.search);
  await prepare(news.class);
  for (;;) {
    show(news.games);
    await new Promise((resolve) => setTimeout(resolve, breather));
    news = await fetchNews(news.stamp);
  }
}

/**
 * @param {string} stamp of the last news
 * @returns {Promise<News>}
 */
function fetchNews(stamp) {
  let tries = 0;
  // After a failure, an answer at once takes the warning down.
  return persist(() => api(`/api/classes/${classID}/games?after=${stamp}&wait=${tries++ ? 0 : wait}`, { headers }));
}

/** @param {Class} room */
async function prepare(room) {
  const { name, invitation } = pageData[room.language];
  const [rules, share] = await Promise.all([introduce(room), persist(() => shareBox(`/c/${room.id}`, project))]);
  find("#about").append(
    html("a", { href: linkTo(`/rules?rules=${room.rules}`) }, t("class.rules", { Rules: rules.label })),
    " · ",
    html("span", { lang: room.language }, name),
    " · ",
    html("a", { href: linkTo(`/print?rules=${room.rules}&lang=${room.language}`) }, t("site.nav.print")),
  );
  find("#share").append(share);
  Object.assign(find("#invitation"), { textContent: invitation, lang: room.language });
  find("#show-private").hidden = !token;
  find("#show-private").addEventListener("click", () => showPrivateLink(room).catch(toast));
  countButton.addEventListener("click", () => countAll().catch(toast));
  for (const part of ["#invite", "#games", "#count"]) find(part).hidden = false;
}

/**
 * Gives the projector the link that a box holds, if it holds one.
 * @param {HTMLElement} box
 */
function project(box) {
  const code = box.querySelector(".qr");
  find("[data-opens=projector]").hidden = !code;
  if (!code) return find("#projector", HTMLDialogElement).close();
  const { origin, pathname } = new URL(find("input", HTMLInputElement, box).value);
  find("#projected-code").replaceChildren(code.cloneNode(true));
  find("#address").replaceChildren(html("span", {}, origin), html("span", {}, pathname));
}

/** @param {Class} room */
async function showPrivateLink(room) {
  find("#private-link").replaceChildren(await shareBox(`/c/${room.id}/teacher#${token}`));
  find("#private", HTMLDialogElement).showModal();
}

async function countAll() {
  if (countButton.getAttribute("aria-disabled") === "true") return;
  const question = { title: t("class.count.title"), text: t("class.count.text"), confirm: t("class.count.confirm") };
  if (!(await ask(question))) return;
  await api(`/api/classes/${classID}/count`, { method: "POST", headers });
  toast(t("class.counted"));
}

/** @param {Game[]} all */
function show(all) {
  // A pupil who never got a partner has no result to show.
  const games = all.filter((game) => !(game.status === "over" && isOpen(game)));
  for (const [id, card] of cards) {
    if (games.some((game) => game.id === id)) continue;
    card.element.remove();
    cards.delete(id);
  }
  for (const game of games) {
    const card = cards.get(game.id) ?? new GameCard(game);
    cards.set(game.id, card);
    const list = find(game.status === "over" ? "#finished" : "#live");
    if (card.element.parentNode !== list) list.append(card.element);
    card.update(game);
  }
  const live = games.filter((game) => game.status !== "over");
  const [waiting, finished] = [live.filter(isOpen).length, games.length - live.length];
  const counts = { playing: live.length - waiting, waiting, finished };
  const tally = Object.entries(counts).flatMap(([kind, Count]) => (Count ? [t(`class.tally.${kind}`, { Count })] : []));
  if (find("#tally").textContent !== tally.join(" · ")) find("#tally").textContent = tally.join(" · ");
  find("#empty").hidden = games.length > 0;
  find("#finished-games").hidden = finished === 0;
  countButton.setAttribute("aria-disabled", String(live.length === 0));
  const names = live.flatMap(({ seats }) => [seats.south.name, seats.north.name]).filter(Boolean);
  find("#arrivals").replaceChildren(...names.map((name) => html("li", { class: "wraps", dir: "auto" }, name)));
}
