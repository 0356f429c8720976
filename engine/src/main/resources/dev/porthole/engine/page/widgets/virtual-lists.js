// Lists and grids that draw only the rows or columns near their viewport, and leave the rest of their area blank.
import { scrollArea, style } from "../clipping.js";
import { attr, firstElement, isText, matches, rectOf, shadowOf, tagOf } from "../dom.js";
import { reading } from "../memo.js";
import { Reach, reachOf } from "../reachability.js";
import { setOf } from "../roles.js";
import { childrenOf, closest, descendantsOf, drawnContains, lineage, parentOf, selectEverywhere } from "../tree.js";

/** @typedef {typeof DOWN | typeof ACROSS} Axis */
/** @typedef {{ scroller: Element, box: Element, axis: Axis }} VirtualList `box` is the scroller, unless the page scrolls */
/** @typedef {{ start: number, end: number }} Span in pixels from the start of the list's whole area */
/** @typedef {Span & { element: Element }} Mark something that is drawn */

export const DOWN = /** @type {const} */ ({ start: "top", end: "bottom", position: "scrollTop" });
export const ACROSS = /** @type {const} */ ({ start: "left", end: "right", position: "scrollLeft" });

const PICTURES = setOf("img svg canvas video iframe input select textarea");
const CELLS = "td,th,[role=cell],[role=gridcell],[role=columnheader]";
const SIZED_BY_SCRIPT = /(height|padding-top|padding-bottom): \d{4}/;
const PIXELS = /\d[\d.]*(e\+\d+)?(?=px)/g;
const SMALLEST_VIEWPORT = 40;
const FEWEST_LINES = 3;
// A box with more elements than this is not saving on them.
const MOST_ELEMENTS = 10000;

/** @type {WeakSet<Element>} lists that were recognised before, which are blank for a moment after each scroll */
const recognised = new WeakSet();

/** @type {WeakSet<Element>} boxes that drew nothing new when they were scrolled to their blank part */
export const ordinaryPanes = new WeakSet();

const pageScroller = () => document.scrollingElement ?? document.documentElement;

/** @type {(element: Element, axis: Axis) => boolean} */
function scrollsAlong(element, axis) {
  const [whole, shown] =
    axis === DOWN ? [element.scrollHeight, element.clientHeight] : [element.scrollWidth, element.clientWidth];
  if (whole <= shown + 1 || Math.min(element.clientHeight, element.clientWidth) < SMALLEST_VIEWPORT) return false;
  return element !== pageScroller() && !/visible|clip/.test(style(element)[axis === DOWN ? "overflowY" : "overflowX"]);
}

/** @type {(element: Element, axis: Axis) => boolean} */
const isMark = (element, axis) =>
  PICTURES.has(tagOf(element)) ||
  (axis === ACROSS && matches(element, CELLS)) ||
  childrenOf(element).some((child) => isText(child) && child.data.trim() !== "");

/**
 * Measures a list as it is drawn now.
 * @param {VirtualList} list
 * @returns {{ size: number, viewport: Span, marks: Mark[], pitch: number }} `pitch` is the usual distance between lines
 */
export function layoutOf({ scroller, box, axis }) {
  return reading(() => {
    const frame = box === scroller ? rectOf(box) : { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
    const area = box === scroller ? scrollArea(scroller, frame, true) : rectOf(box);
    const spanOf = (/** @type {typeof frame} */ part) => ({
      start: part[axis.start] - area[axis.start],
      end: part[axis.end] - area[axis.start],
    });
    const marks = [box, ...descendantsOf(box)]
      .filter((element) => isMark(element, axis))
      .map((element) => ({ element, ...spanOf(rectOf(element)) }))
      .filter(({ start, end }) => end > start)
      .sort((a, b) => a.start - b.start);
    const strides = marks
      .slice(1)
      .flatMap(({ start }, index) => (start >= marks[index].end - 1 ? start - marks[index].start : []))
      .sort((a, b) => a - b);
    const pitch = strides.length + 1 < FEWEST_LINES ? 0 : strides[Math.floor((strides.length - 1) / 2)];
    return { size: spanOf(area).end, viewport: spanOf(frame), marks, pitch };
  });
}

/** @typedef {ReturnType<typeof layoutOf>} Layout */

/** @type {(layout: Layout) => Span[]} the stretches where nothing is drawn, in order */
export function blanksOf({ marks, size }) {
  let drawnUntil = 0;
  return [...marks, { start: size, end: size }].flatMap(({ start, end }) => {
    const blank = { start: drawnUntil, end: start };
    drawnUntil = Math.max(drawnUntil, end);
    return blank.end > blank.start ? [blank] : [];
  });
}

/** @type {(span: Span) => number} */
export const lengthOf = ({ start, end }) => end - start;

/** @type {(layout: Layout) => boolean} whether the list has drawn the part that it is scrolled to */
export function fillsViewport(layout) {
  const { viewport } = layout;
  return blanksOf(layout).every(
    ({ start, end }) => Math.min(end, viewport.end) - Math.max(start, viewport.start) < lengthOf(viewport) / 2,
  );
}

/** @type {(list: VirtualList, blank: Span) => boolean} a style sheet cannot know how much room the undrawn rows need */
const isKeptByScript = ({ box, scroller }, blank) =>
  [...(box === scroller ? [] : [box]), ...descendantsOf(box)].some((part) =>
    attr(part, "style")
      ?.match(PIXELS)
      ?.some((pixels) => Number(pixels) >= lengthOf(blank) / 2),
  );

/** @type {(list: VirtualList) => boolean} */
function drawsOnlyPart(list) {
  if (ordinaryPanes.has(list.box)) return false;
  if (descendantsOf(list.box).length > MOST_ELEMENTS || reachOf(list.box) > Reach.FAINT) return false;
  const layout = layoutOf(list);
  if (layout.pitch === 0) return false;
  if (!fillsViewport(layout)) return list.axis === DOWN && recognised.has(list.box);
  // A code editor hides its lines from assistive technology, and scrolls them in a way of its own.
  const isHidden = (/** @type {Element} */ each) => each === list.box || attr(each, "aria-hidden") === "true";
  const texts = layout.marks.filter(({ element }) => !PICTURES.has(tagOf(element)));
  const isCode =
    texts.length > 0 &&
    texts.every(({ element }) => attr(closest(element, isHidden) ?? element, "aria-hidden") === "true");
  if (isCode) return false;
  const isPartial = blanksOf(layout).some((blank) => {
    const atAnEnd = blank.start === 0 || blank.end === layout.size;
    const outOfSight = blank.start < layout.viewport.start || blank.end > layout.viewport.end;
    const isLong = lengthOf(blank) > Math.max(2 * layout.pitch, atAnEnd ? 0 : lengthOf(layout.viewport));
    return outOfSight && isLong && (list.axis === ACROSS || isKeptByScript(list, blank));
  });
  if (isPartial) recognised.add(list.box);
  else if (list.axis === DOWN) recognised.delete(list.box);
  return isPartial;
}

/** @type {(box: Element) => VirtualList[]} */
function listsOf(box) {
  if (!firstElement(box) && !shadowOf(box) && tagOf(box) !== "slot") return [];
  const own = [DOWN, ACROSS].filter((axis) => scrollsAlong(box, axis)).map((axis) => ({ scroller: box, box, axis }));
  if (own.length > 0) return own;
  const isSized = SIZED_BY_SCRIPT.test(attr(box, "style") ?? "") && box !== document.body;
  const isClipped = (/** @type {Element} */ each) => each !== document.body && style(each).overflowY !== "visible";
  return isSized && !lineage(box).slice(0, -1).some(isClipped) ? [{ scroller: pageScroller(), box, axis: DOWN }] : [];
}

/** @type {(list: VirtualList, scope: Element) => boolean} as a grid does to a row, or a box to the table that it scrolls */
const cutsOff = ({ box, axis }, scope) =>
  drawnContains(box, scope) && (axis === ACROSS || rectOf(scope).height > box.scrollHeight / 2);

/** Returns the elements in which a script has set a length. No other can be a virtual list, so no other is measured. */
function boxesWithLengths() {
  /** @type {Set<Element>} */
  const boxes = new Set();
  for (const sized of selectEverywhere("[style*=px]")) {
    for (let up = /** @type {Element | null} */ (sized); up && !boxes.has(up); up = parentOf(up)) boxes.add(up);
  }
  return boxes;
}

/** @type {(scope: Element) => VirtualList[]} those in the scope, and those that leave out a part of it */
export function virtualListsAt(scope) {
  return reading(() => {
    const boxes = boxesWithLengths();
    if (boxes.size === 0) return [];
    return [lineage(scope), descendantsOf(scope)]
      .flatMap((elements) => elements.filter((element) => boxes.has(element)))
      .flatMap(listsOf)
      .filter((list) => drawnContains(scope, list.box) || cutsOff(list, scope))
      .filter(drawsOnlyPart);
  });
}

export const pageHasVirtualList = () =>
  reading(() => Array.from(boxesWithLengths()).flatMap(listsOf).some(drawsOnlyPart));
