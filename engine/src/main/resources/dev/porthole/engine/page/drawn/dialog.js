// A dialog without a role: a box in front of a backdrop that dims the page.
import { style } from "../clipping.js";
import { matches, rectOf, rootOf, styleOf } from "../dom.js";
import { elementAt } from "../element-at.js";
import { best } from "../matching.js";
import { memo } from "../memo.js";
import { isControl } from "../roles.js";
import { leadingText } from "../text.js";
import { descendantsOf, drawnContains, lineage, parentOf } from "../tree.js";
import { alphaOf } from "../ink.js";
import { floats, isBoxed, piecesOf } from "./paint.js";

/** The middle, and the two sides at which drawers open. */
const COLUMNS = [0.5, 0.03, 0.97];
/** For a small dialog that stands elsewhere. */
const MORE_COLUMNS = [0.1, 0.2, 0.3, 0.4, 0.6, 0.7, 0.8, 0.9];
const PROBE_PX = 50;

/** @type {(layer: Element) => boolean} */
export const fillsViewport = (layer) =>
  rectOf(layer).width >= innerWidth * 0.9 && rectOf(layer).height >= innerHeight * 0.9;

/** @type {(own: CSSStyleDeclaration) => boolean} */
function dims(own) {
  const alpha = alphaOf(own.backgroundColor) * Number(own.opacity);
  return (alpha > 0 && alpha < 1) || /blur/.test(own.backdropFilter);
}

/** @type {(layer: Element) => boolean} */
const isBackdrop = (layer) =>
  floats(layer) &&
  fillsViewport(layer) &&
  (dims(style(layer)) || ["::before", "::after"].some((pseudo) => dims(styleOf(layer, pseudo))));

/** @type {(point: Api.Point) => Element | null} the backdrop at a point, if only clear layers lie over it */
function backdropAt(point) {
  const hit = elementAt(point);
  if (!hit || !lineage(hit).some((layer) => floats(layer) && fillsViewport(layer))) return null;
  const stack = rootOf(hit).elementsFromPoint(point.x, point.y);
  const top = stack.find((layer) => isBackdrop(layer) || isBoxed(layer));
  return top && isBackdrop(top) ? top : null;
}

/** @type {(backdrop: Element, columns: number[]) => Element[]} the outermost boxes that are drawn in front of it */
function boxesOver(backdrop, columns) {
  const boxes = new Set();
  const isInFront = (/** @type {Element} */ each) => !drawnContains(each, backdrop) && !fillsViewport(each);
  const isInParts = (/** @type {Element} */ box) => {
    const whole = parentOf(box);
    return whole && isInFront(whole) && piecesOf(whole).length > 1 && rectOf(whole).width - rectOf(box).width < 4;
  };
  for (const share of columns) {
    for (let y = PROBE_PX / 2; y < innerHeight; y += PROBE_PX) {
      const line = lineage(elementAt({ x: innerWidth * share, y })).filter(isInFront);
      const box = line.findLast(isBoxed);
      // A dialog's head, body and foot may each have a fill of their own.
      if (box) boxes.add(isInParts(box) ? parentOf(box) : box);
    }
  }
  return Array.from(boxes);
}

/** @type {(page: Document) => Element | null} */
const dialogOf = memo(() => {
  // No drawer covers both of two opposite corners.
  const backdrop =
    backdropAt({ x: 2, y: innerHeight * 0.9 }) ?? backdropAt({ x: innerWidth * 0.97, y: innerHeight * 0.1 });
  if (!backdrop) return null;
  const mayBeDialog = (/** @type {Element} */ box) =>
    !matches(box, "nav,header,[role=alert],[role=status]") &&
    (leadingText(box, 1) !== "" || descendantsOf(box).some(isControl));
  const usual = boxesOver(backdrop, COLUMNS);
  // Behind a spinner, a box at the side is more likely a notice.
  const boxes = (usual.length > 0 ? usual : boxesOver(backdrop, MORE_COLUMNS)).filter(mayBeDialog);
  // A bar at the page's edge may stay in front of the backdrop too.
  const centred = best(boxes, (box) => Number(rectOf(box).left <= 0 || rectOf(box).right >= innerWidth - 20));
  return best(centred, (box) => -rectOf(box).width * rectOf(box).height)[0] ?? null;
});

/** @type {() => Element | null} the box in front of a backdrop, whether or not it has a role */
export const drawnDialog = () => dialogOf(document);
