// Draws a hatched, labelled box for an element whose content is not recorded, so that the rest of the page can be shown.

/** @import { Recorded } from "./record.js" */

const NAMES = new Map([
  ["canvas", "Canvas"],
  ["video", "Video"],
  ["iframe", "Frame"],
  ["embed", "Document"],
  ["object", "Document"],
]);
/** Translucent, since a canvas may lie over the whole page. */
const HATCHING = "repeating-linear-gradient(45deg, #8884 0 8px, #8881 8px 16px)";

/** Leaves any other element as it is. @param {HTMLElement} element @param {Recorded} recorded */
export function drawPlaceholder(element, { tag = "", frame, layout }) {
  const name = NAMES.get(tag);
  // An element without a box of its own was hidden, or showed its fallback content.
  if (!name || frame || layout?.width === "auto") return;
  if (tag === "video") element.setAttribute("preload", "none");
  const styles = {
    // Hides a poster, fallback content, and the browser's notice of a blocked document.
    ...(layout && { ...layout, "content-visibility": "hidden" }),
    "background-image": `url("${labelOf(name)}"), ${HATCHING}`,
    "background-size": "min(100%, 120px) auto, auto",
    "background-position": "center",
    "background-repeat": "no-repeat",
    // An empty frame is opaque inside a dark page.
    "color-scheme": "light",
  };
  for (const [property, value] of Object.entries(styles)) element.style?.setProperty(property, value, "important");
}

/** @param {string} name */
function labelOf(name) {
  return `data:image/svg+xml,${encodeURIComponent(
    `
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 120 48" fill="#fff" font-family="sans-serif" font-size="15" text-anchor="middle">
      <rect width="120" height="48" rx="6" fill="#333"/>
      <text x="60" y="20">${name}</text>
      <text x="60" y="38">not redrawn</text>
    </svg>`.trim(),
  )}`;
}
