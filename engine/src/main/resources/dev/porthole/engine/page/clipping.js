// Whether a box is anywhere that a person can look or scroll to.
import { matches, rectOf, styleOf } from "./dom.js";
import { memo } from "./memo.js";
import { closest, parentOf } from "./tree.js";

/** @typedef {{left: number, right: number, top: number, bottom: number}} Box */

/** How present an element is; lower is better. FAINT is not seen now, but hovering or a wheel may bring it out. */
export const Presence = Object.freeze({ SEEN: 0, FAINT: 1, HIDDEN: 2 });

/** @type {(element: Element) => CSSStyleDeclaration} */
export const style = memo((element) => styleOf(element));

const EMPTY_CLIP = /^rect\(([01]px,? ?){4}\)$/;
const EMPTY_CLIP_PATH = /^(inset\((50|100)%\)|circle\(0(px|%)?[ )]|polygon\((0(px|%)?,? ?)+\))/;

/** @type {(element: Element) => boolean} */
const isClippedAway = memo((element) => {
  const own = style(element);
  if (EMPTY_CLIP_PATH.test(own.clipPath)) return true;
  if (own.position !== "static" && own.position !== "relative" && EMPTY_CLIP.test(own.clip)) return true;
  const parent = parentOf(element);
  return parent !== null && isClippedAway(parent);
});

/** @type {(element: Element) => boolean} */
function holdsFixed(element) {
  const own = style(element);
  const effects = [own.transform, own.translate, own.scale, own.rotate, own.filter, own.perspective];
  return effects.some((effect) => effect !== "none") || /paint|layout|strict|content/.test(own.contain);
}

/** @typedef {Element | "page" | "viewport"} Container */

/** @type {(element: Element) => Container} the next box whose overflow applies to this one */
function containerOf(element) {
  const position = style(element).position;
  const parent = parentOf(element);
  if (position !== "fixed" && position !== "absolute") return parent ?? "page";
  const outside = position === "fixed" ? "viewport" : "page";
  if (matches(element, ":modal,:popover-open")) return outside;
  const holds = (/** @type {Element} */ candidate) =>
    (position === "absolute" && style(candidate).position !== "static") || holdsFixed(candidate);
  return closest(parent, holds) ?? outside;
}

/** @type {() => Element} the element whose overflow the viewport takes over */
function viewportElement() {
  const root = document.documentElement;
  return style(root).overflow === "visible" ? (document.body ?? root) : root;
}

/** @type {(element: Element) => Container} the element itself if it cuts off its content, else what next does */
const clipperFrom = memo((element) => {
  const own = style(element);
  const clips = own.overflow !== "visible" && own.display !== "inline" && own.display !== "contents";
  return clips && element !== document.documentElement && element !== viewportElement() ? element : outer(element);
});

/** @type {(element: Element) => Container} */
function outer(element) {
  const container = containerOf(element);
  return typeof container === "string" ? container : clipperFrom(container);
}

/** @type {(overflow: string) => boolean} */
const scrolls = (overflow) => overflow === "auto" || overflow === "scroll";

/**
 * @param {Element} scroller
 * @param {Box} frame what shows now
 * @param {boolean} sideways whether a person can scroll it sideways
 * @returns {Box} all that scrolling can show. Reversed content scrolls from its far end, with negative offsets.
 */
export function scrollArea(scroller, frame, sideways) {
  const own = style(scroller === document.documentElement ? (document.body ?? scroller) : scroller);
  const width = Math.max(0, scroller.scrollWidth - scroller.clientWidth);
  const height = Math.max(0, scroller.scrollHeight - scroller.clientHeight);
  const leftwards = own.direction === "rtl" || own.flexDirection === "row-reverse" || own.writingMode === "vertical-rl";
  const left = sideways ? scroller.scrollLeft + (leftwards ? width : 0) : 0;
  const top = scroller.scrollTop + (own.flexDirection === "column-reverse" ? height : 0);
  return {
    left: frame.left - left,
    right: frame.right - left + (sideways ? width : 0),
    top: frame.top - top,
    bottom: frame.bottom - top + height,
  };
}

/** @type {(container: Container) => {frame: Box, reach: Box, wheelOnly: boolean}} */
const viewOf = memo((container) => {
  if (typeof container === "string") {
    const sideways = !/hidden|clip/.test(style(viewportElement()).overflowX);
    const scroller = document.scrollingElement ?? document.documentElement;
    const frame = { left: 0, top: 0, right: scroller.clientWidth, bottom: scroller.clientHeight };
    return { frame, reach: container === "page" ? scrollArea(scroller, frame, sideways) : frame, wheelOnly: false };
  }
  const { overflowX, overflowY } = style(container);
  const { left, right, top, bottom } = rectOf(container);
  const frame = { left, right, top, bottom };
  const reach = scrollArea(container, frame, scrolls(overflowX));
  if (overflowX === "visible") Object.assign(reach, { left: -Infinity, right: Infinity });
  else if (right - left <= 1) reach.right = -Infinity;
  if (overflowY === "visible") Object.assign(reach, { top: -Infinity, bottom: Infinity });
  else if (bottom - top <= 1) reach.bottom = -Infinity;
  return { frame, reach, wheelOnly: overflowY !== "visible" && !scrolls(overflowY) };
});

/** @type {(a: Box, b: Box) => boolean} */
export const overlapAcross = (a, b) => a.right > b.left && a.left < b.right;
/** @type {(a: Box, b: Box) => boolean} */
export const overlapDown = (a, b) => a.bottom > b.top && a.top < b.bottom;
/** @type {(a: Box, b: Box) => boolean} */
export const overlap = (a, b) => overlapAcross(a, b) && overlapDown(a, b);

/** @type {(box: Box, container: Container) => number} */
function presenceIn(box, container) {
  const { frame, reach, wheelOnly } = viewOf(container);
  if (!overlap(box, reach)) return Presence.HIDDEN;
  if (typeof container === "string") return Presence.SEEN;
  const own = wheelOnly && !overlapDown(box, frame) ? Presence.FAINT : Presence.SEEN;
  return Math.max(own, presenceIn(overlap(box, frame) ? box : frame, outer(container)));
}

/**
 * @param {Element} element
 * @param {Box} box the element's own, or that of text directly inside it
 * @param {boolean} [inside] whether the element's own overflow applies to the box
 * @returns {number} a Presence
 */
export function placementOf(element, box, inside = false) {
  return isClippedAway(element) ? Presence.HIDDEN : presenceIn(box, inside ? clipperFrom(element) : outer(element));
}
