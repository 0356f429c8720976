// What the eye takes from an element's style: a box, a colour, a hand cursor, a place beside or under another.
import { overlapAcross, overlapDown, style } from "../clipping.js";
import { attr, isElement, isText, matches, rectOf, tagOf } from "../dom.js";
import { alphaOf } from "../ink.js";
import { memo } from "../memo.js";
import { childrenOf, parentOf } from "../tree.js";
import { isSeen, isTextSeen } from "../visibility.js";

/** @import { Box } from "../clipping.js" */

const SIDES = ["top", "right", "bottom", "left"];
/** Boxes that touch often overlap by a border or by rounding. */
const SLACK_PX = 4;

/** @type {(element: Element) => boolean} */
export const isFilled = (element) =>
  alphaOf(style(element).backgroundColor) > 0 || style(element).backgroundImage.includes("gradient");

/** @type {(element: Element) => number} how many of its sides have a border that shows */
export function bordersOf(element) {
  const own = style(element);
  const shows = (/** @type {string} */ side) =>
    parseFloat(own.getPropertyValue(`border-${side}-width`)) > 0 &&
    alphaOf(own.getPropertyValue(`border-${side}-color`)) > 0;
  return SIDES.filter(shows).length;
}

/** @type {(element: Element) => boolean} whether a fill, an outline or a shadow sets it off as a box */
export const isBoxed = memo(
  (element) => isFilled(element) || style(element).boxShadow !== "none" || bordersOf(element) >= 3,
);

/** @type {(element: Element) => boolean} */
export const floats = (element) => style(element).position === "fixed" || style(element).position === "absolute";

/** @type {(element: Element) => boolean} whether the page makes it clickable, and not merely something around it */
export function isClickable(element) {
  const parent = parentOf(element);
  const points = style(element).cursor === "pointer" && !(parent && style(parent).cursor === "pointer");
  return (points && tagOf(element) !== "label") || matches(element, "[onclick]");
}

/** @type {(element: Element) => number} */
export const fontSizeOf = (element) => parseFloat(style(element).fontSize);

/** @type {(element: Element) => Node[]} the elements and texts directly in it that a person sees */
export const piecesOf = memo((element) =>
  childrenOf(element).filter((node) =>
    isElement(node) ? isSeen(node) : isText(node) && node.data.trim() !== "" && isTextSeen(node, element),
  ),
);

/** @type {(node: Node) => DOMRect} also of a text, and of an element with `display: contents` */
export const areaOf = memo((node) => {
  if (isElement(node) && style(node).display !== "contents") return rectOf(node);
  const range = new Range();
  range.selectNodeContents(node);
  return range.getBoundingClientRect();
});

/** @type {(upper: Box, lower: Box) => boolean} */
export const isOver = (upper, lower) => upper.bottom <= lower.top + SLACK_PX && overlapAcross(upper, lower);

/** @type {(a: Box, b: Box) => boolean} on one line, in either order */
export const isBeside = (a, b) => overlapDown(a, b) && (a.right <= b.left + SLACK_PX || b.right <= a.left + SLACK_PX);

/** @type {(a: Box, b: Box) => number} the shortest distance between their edges */
export const gapBetween = (a, b) =>
  Math.hypot(Math.max(a.left - b.right, b.left - a.right, 0), Math.max(a.top - b.bottom, b.top - a.bottom, 0));

/** @type {(element: Element) => string[]} */
export const classesOf = (element) => attr(element, "class")?.match(/\S+/g) ?? [];

/** @type {(a: Element, b: Element) => boolean} whether one template could have made both */
export function isAlike(a, b) {
  if (tagOf(a) !== tagOf(b)) return false;
  if (matches(a, "li,tr")) return true;
  const [fewer, more] = [classesOf(a), classesOf(b)].sort((one, other) => one.length - other.length);
  if (fewer.length > 0) return fewer.filter((name) => more.includes(name)).length * 2 >= fewer.length;
  return more.length <= 1 && piecesOf(a)[0]?.nodeName === piecesOf(b)[0]?.nodeName;
}
