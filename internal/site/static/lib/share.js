import { pageAddress } from "./address.js";
import { toast } from "./announce.js";
import { api, fetchJSON } from "./api.js";
import { html, icon, svg } from "./dom.js";
import { place, t } from "./i18n.js";
import { followNetwork } from "./network.js";

const quietZone = 4; // the blank squares that a QR reader needs all round

/**
 * Builds a link to hand to another device: its QR code, and its text with a button to copy it.
 * Under plain puluc there is a link only while the network is open.
 * @param {string} path such as "/g/ID"
 * @param {(box: HTMLElement) => void} [changed] is called whenever the box has been filled
 */
export async function shareBox(path, changed = () => {}) {
  const setup = await api("GET /api/setup");
  const box = html("div", { class: "share" });
  if (setup.network) {
    await followNetwork(box, async (url) => (url ? showLink(new URL(url + path)) : []), changed);
    return box;
  }
  const link = setup.share_url ? new URL(setup.share_url + path) : new URL(pageAddress(path, ".html"), location.href);
  box.append(...(await showLink(link)));
  if (!place.device && /^(localhost|127\.[\d.]+|\[::1\])$/.test(link.hostname)) {
    box.append(html("p", { class: "soft small" }, t("site.share.local"), " ", html("code", {}, "puluc serve --lan")));
  }
  changed(box);
  return box;
}

/** @param {URL} link */
async function showLink(link) {
  const drawn = await fetchJSON("/qr", { method: "POST", body: { text: link.href } });
  const { size, path: squares } = /** @type {{size: number, path: string}} */ (drawn);
  const viewBox = [-quietZone, -quietZone, size + 2 * quietZone, size + 2 * quietZone].join(" ");
  const code = { class: "qr", viewBox, role: "img", "aria-label": t("site.share.qr"), "shape-rendering": "crispEdges" };
  const field = html("input", { readonly: true, value: link.href, "aria-label": t("site.share.link") });
  field.addEventListener("focus", () => field.select());
  const copy = html("button", { class: "button primary", type: "button" }, icon("link"), t("site.share.copy"));
  copy.addEventListener("click", async () =>
    toast(t((await copyFrom(field)) ? "site.share.copied" : "site.share.by_hand")),
  );
  return [svg("svg", code, svg("path", { d: squares })), field, copy];
}

/** @param {HTMLInputElement} field */
async function copyFrom(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Plain HTTP has no Clipboard API.
    field.select();
    return document.execCommand("copy");
  }
}
