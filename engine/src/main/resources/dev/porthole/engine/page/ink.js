// Whether an element's text is drawn in any colour.

import { overlap, style } from "./clipping.js";
import { rectOf, selectAll } from "./dom.js";
import { memo } from "./memo.js";
import { closest, lineage } from "./tree.js";

// A layer of text, and the box that holds both it and the canvas, are this near to each piece of the text.
const LEVELS_TO_CANVAS = 4;

/** @type {(colour: string) => number} of a computed colour, in any colour space */
export const alphaOf = (colour) => Number(/(?:^rgba\(.*,|\/) ([\d.]+)\)$/.exec(colour)?.[1] ?? 1);

/** @type {(paint: string) => boolean} */
const shows = (paint) => paint !== "none" && alphaOf(paint) > 0;

/** @type {(own: CSSStyleDeclaration) => boolean} a spoiler's shadow is blurred past reading */
function hasLegibleShadow({ textShadow, fontSize }) {
  const shadows = Array.from(textShadow.matchAll(/(\w+\([^)]*\)) \S+ \S+ ([\d.]+)px/g));
  return shadows.some(([, colour, blur]) => shows(colour) && Number(blur) < parseFloat(fontSize) / 4);
}

/** @type {(element: Element) => boolean} a document viewer draws its pages on a canvas, and lays their text over it */
function liesOverCanvas(element) {
  const near = lineage(element).slice(0, LEVELS_TO_CANVAS);
  const canvases = selectAll(/** @type {Element} */ (near.at(-1)), "canvas");
  const laidOver = near.some((each) => style(each).position === "absolute");
  return laidOver && canvases.some((canvas) => overlap(rectOf(canvas), rectOf(element)));
}

/** @type {(element: Element) => boolean} */
export const hasInk = memo((element) => {
  const own = style(element);
  if (element instanceof SVGElement) return shows(own.fill) || shows(own.stroke);
  if (shows(own.webkitTextFillColor)) return true;
  return (
    (parseFloat(own.webkitTextStrokeWidth) > 0 && shows(own.webkitTextStrokeColor)) ||
    hasLegibleShadow(own) ||
    closest(element, (each) => style(each).backgroundClip.includes("text")) !== null ||
    // An editor may leave the drawing of its text to a highlighted copy behind it.
    /** @type {HTMLElement} */ (element).isContentEditable ||
    liesOverCanvas(element)
  );
});
