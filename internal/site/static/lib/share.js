import { pageAddress } from "./address.js";
import { toast } from "./announce.js";
import { api } from "./api.js";
import { html, icon, svg } from "./dom.js";
import { place, t } from "./i18n.js";

const quietZone = 4; // the blank squares that a QR reader needs all round

/**
 * Builds a link to hand to another device: its QR code, and its text with a button to copy it.
 * @param {string} path such as "/g/ID"
 */
export async function shareBox(path) {
  const setup = await api("/api/setup");
  const link = setup.share_url ? new URL(path.slice(1), setup.share_url) : new URL(pageAddress(path), location.href);
  const { size, path: squares } = await api("/qr", { body: { text: link.href } });
  const viewBox = [-quietZone, -quietZone, size + 2 * quietZone, size + 2 * quietZone].join(" ");
  const code = { class: "qr", viewBox, role: "img", "aria-label": t("site.share.qr"), "shape-rendering": "crispEdges" };
  const field = html("input", { readonly: true, value: link.href, "aria-label": t("site.share.link") });
  field.addEventListener("focus", () => field.select());
  const copy = html("button", { class: "button primary", type: "button" }, icon("link"), t("site.share.copy"));
  copy.addEventListener("click", async () =>
    toast(t((await copyFrom(field)) ? "site.share.copied" : "site.share.by_hand")),
  );
  const loopback = /^(localhost|127\.[\d.]+|\[::1\])$/.test(link.hostname);
  return html(
    "div",
    { class: "share" },
    svg("svg", code, svg("path", { d: squares })),
    field,
    copy,
    loopback &&
      !place.device &&
      html("p", { class: "soft small" }, t("site.share.local"), " ", html("code", {}, "puluc serve --lan")),
  );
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
