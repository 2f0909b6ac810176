// A picture of a board as it stands, for the share sheet.

import { find, html, svg } from "../lib/dom.js";

const longSide = 1000; // pixels of the board
const margin = 40;
const captionHeight = 96;

/** An image knows nothing of the page's styles, so it is given these. */
const copied = [
  ...["color", "display", "opacity", "fill", "fill-opacity", "paint-order"],
  ...["stroke", "stroke-width", "stroke-opacity", "stroke-dasharray", "stroke-linecap", "stroke-linejoin"],
  ...["font-family", "font-size", "font-weight", "text-anchor", "dominant-baseline"],
];

/** These would give away the answer to "What would you play?". */
const advice = ".arrow";

/**
 * @param {HTMLElement} board
 * @param {string} caption
 */
export async function drawPicture(board, caption) {
  const layers = [...board.querySelectorAll(":scope > svg")];
  const box = /** @type {SVGSVGElement} */ (layers[0]).viewBox.baseVal;
  const scale = longSide / Math.max(box.width, box.height);
  const size = { width: Math.round(box.width * scale), height: Math.round(box.height * scale) };
  const shapes = find(".sprite defs", SVGElement).cloneNode(true);
  const drawing = svg("svg", size, shapes, ...layers.map(withStyles));
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(drawing))}`;
  await image.decode();

  const [width, height] = [size.width + 2 * margin, size.height + margin + captionHeight];
  const canvas = html("canvas", { width, height, "aria-hidden": "true" });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const token = (/** @type {string} */ name) => getComputedStyle(board).getPropertyValue(name);
  context.fillStyle = token("--cloth");
  context.fillRect(0, 0, width, height);
  context.drawImage(image, margin, captionHeight);
  Object.assign(context, { fillStyle: token("--on-cloth"), textAlign: "center", textBaseline: "middle" });
  context.font = `700 44px ${token("--font-display")}`;
  context.fillText(caption, width / 2, captionHeight / 2 + 4, size.width);

  /** @type {Blob | null} */
  const png = await new Promise((resolve) => canvas.toBlob(resolve));
  return { canvas, files: png ? [new File([png], "puluc.png", { type: png.type })] : undefined };
}

/** @param {Element} layer */
function withStyles(layer) {
  const copy = /** @type {SVGElement} */ (layer.cloneNode(true));
  const copies = /** @type {NodeListOf<SVGElement>} */ (copy.querySelectorAll("*"));
  layer.querySelectorAll("*").forEach((element, i) => {
    const style = getComputedStyle(element);
    // A gradient is named by an attribute, and its computed address would be the page's.
    for (const name of copied.filter((name) => !style.getPropertyValue(name).startsWith("url"))) {
      copies[i].style.setProperty(name, style.getPropertyValue(name));
    }
  });
  for (const element of copy.querySelectorAll(advice)) element.remove();
  return copy;
}
