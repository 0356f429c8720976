// Where on an element the pointer can go.

import { isElement, matches, rectOf } from "../dom.js";
import { piecesOf } from "../drawn/paint.js";
import { isCustomDropdown, removerOf, tagsOf } from "../dropdown.js";
import { elementAt } from "../element-at.js";
import { reading } from "../memo.js";
import { pseudoAreaOf } from "../pseudo.js";
import { shortText } from "../text.js";
import { childrenOf, drawnContains, lineage } from "../tree.js";
import { landsOn } from "./hit.js";
import { imageOf } from "../visibility.js";

/** @import { Box } from "../clipping.js" */

const MAX_BOXES = 12;
const MAX_SWEPT = 3000;
// The middle first; then outwards, to the strips that a partial cover or a link in a label leaves free.
const ACROSS = [0.5, 0.25, 0.75, 0.04, 0.96];
const DOWN = [0.5, 0.2, 0.8, 0.06, 0.94];
// An item may be wider than the part that takes the click, and holds its nested items too.
const ITEM =
  "[role=treeitem], [role=option], [role^=menuitem], [role=tab], [role=columnheader], [role=treegrid] [role=row]";
const FINE = Array.from({ length: 24 }, (_, index) => (index + 0.5) / 24);

/** @param {Box} box */
const hasArea = (box) => box.right - box.left >= 1 && box.bottom - box.top >= 1;

/**
 * Returns the boxes in which an element is drawn: one for each line of wrapped text, and its content's if it has none.
 * @param {Element} element
 * @returns {Box[]}
 */
export function boxesOf(element) {
  if (element instanceof HTMLAreaElement) return boxesOfArea(element);
  const own = [...element.getClientRects()].filter(hasArea);
  if (own.length > 0) return own.slice(0, MAX_BOXES);
  /** @type {Box[]} */
  const boxes = [];
  for (const child of childrenOf(element)) {
    if (boxes.length >= MAX_BOXES) break;
    if (child instanceof Element) boxes.push(...boxesOf(child));
    else if (child.nodeType === Node.TEXT_NODE) boxes.push(...textBoxes(child));
  }
  const drawn = boxes.length === 0 && pseudoAreaOf(element);
  return drawn ? [drawn.area] : boxes;
}

/** @param {HTMLAreaElement} area */
function boxesOfArea(area) {
  const image = imageOf(area);
  if (!image) return [];
  const numbers = area.coords.split(/[\s,]+/).map(Number);
  const [x, y, radius] = numbers;
  const corners = /^circ/i.test(area.shape) ? [x - radius, y - radius, x + radius, y + radius] : numbers;
  const box = rectOf(image);
  if (corners.length < 4) return [box];
  const xs = corners.filter((_, index) => index % 2 === 0).map((each) => box.left + each);
  const ys = corners.filter((_, index) => index % 2 === 1).map((each) => box.top + each);
  return [{ left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) }];
}

/** @param {Node} text */
function textBoxes(text) {
  const range = new Range();
  range.selectNode(text);
  return [...range.getClientRects()].filter(hasArea);
}

/** @param {Box} a @param {Box} b */
function overlap(a, b) {
  return {
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  };
}

/**
 * Returns the parts of an element that the viewport shows, narrowed to the scrollers around it where they show some.
 * @param {Element} element
 */
export function shownBoxesOf(element) {
  const viewport = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const scrollers = lineage(element)
    .slice(1, -2)
    .filter((each) => each.scrollHeight > each.clientHeight || each.scrollWidth > each.clientWidth)
    .filter((each) => getComputedStyle(each).overflow !== "visible");
  return boxesOf(element)
    .map((box) => overlap(box, viewport))
    .filter(hasArea)
    .map((box) =>
      scrollers.map(rectOf).reduce((part, clip) => (hasArea(overlap(part, clip)) ? overlap(part, clip) : part), box),
    );
}

/** @param {Box} box @param {number} across @param {number} down */
export function pointIn(box, across, down) {
  // Whole pixels, because mouse events are hit-tested at them.
  const within = (/** @type {number} */ from, /** @type {number} */ to, /** @type {number} */ part) =>
    Math.min(Math.max(Math.floor(from + (to - from) * part), Math.ceil(from)), Math.ceil(to) - 1);
  return { x: within(box.left, box.right, across), y: within(box.top, box.bottom, down) };
}

/**
 * Finds points at which a surface takes the pointer.
 * @param {Element} surface
 * @param {Element} target
 * @param {{ wanted: number, offset?: Api.Point | null }} options how many; or the only place, from the surface's corner
 * @returns {{ points: Api.Point[], blocked: Element | null }}
 */
export function pointsOn(surface, target, { wanted, offset }) {
  /** @type {Api.Point[]} */
  const points = [];
  /** @type {Api.Point[]} */
  const onInnerControls = [];
  let blocked = null;
  const onWord = offset || !matches(surface, ITEM) ? [] : pointsOnName(surface);
  // A click on a dropdown's tag may take the tag away.
  const tags = !offset && isCustomDropdown(target) ? tagsOf(target).map(({ element }) => element) : [];
  for (const point of offset ? [offsetPoint(surface, offset)] : [...onWord, ...grid(surface)]) {
    const hit = elementAt(point);
    if (!hit) continue;
    const tag = tags.find((each) => drawnContains(each, hit));
    const remover = tag && removerOf(tag);
    if (remover && drawnContains(remover, hit)) continue;
    if (tag) onInnerControls.push(point);
    else if (landsOn(hit, surface, target) || (onWord.includes(point) && drawnContains(surface, hit)))
      points.push(point);
    else if (surface === target && drawnContains(surface, hit)) onInnerControls.push(point);
    // Firefox names an area's image, never the area. The guard then checks where the press really lands.
    else if (surface instanceof HTMLAreaElement && hit === imageOf(surface)) onInnerControls.push(point);
    else blocked ??= hit;
    if (points.length >= wanted) break;
  }
  return { points: points.length > 0 ? points : onInnerControls, blocked };
}

/** @type {(element: Element) => Node | undefined} the first text in it that is neither a sign nor an icon's ligature */
function firstWordsIn(element) {
  for (const piece of piecesOf(element)) {
    if (isElement(piece) && matches(piece, "[aria-hidden=true]")) continue;
    const words = isElement(piece) ? firstWordsIn(piece) : piece;
    if (words && /[\p{L}\p{N}]/u.test(words.textContent ?? "") && shortText(element, 0) !== "") return words;
  }
  return undefined;
}

/** @param {Element} item */
function pointsOnName(item) {
  const words = reading(() => firstWordsIn(item));
  const [shown] = words ? shownBoxesOf(item) : [];
  const boxes = words && shown ? textBoxes(words).map((box) => overlap(box, shown)) : [];
  return boxes
    .filter(hasArea)
    .slice(0, 1)
    .map((box) => pointIn(box, 0.5, 0.5));
}

/** @param {Element} surface @param {Api.Point} offset */
function offsetPoint(surface, offset) {
  const { left, top } = rectOf(surface);
  return { x: left + offset.x, y: top + offset.y };
}

/** @param {Element} surface */
function grid(surface) {
  const boxes = shownBoxesOf(surface);
  const at = (/** @type {number[]} */ downs, /** @type {number[]} */ acrosses) =>
    downs.flatMap((down) => acrosses.flatMap((across) => boxes.map((box) => pointIn(box, across, down))));
  // A curve or a ring fills little of its box.
  const isShape = surface instanceof SVGElement || surface instanceof HTMLAreaElement;
  return [...at(DOWN, ACROSS), ...(isShape ? at(FINE, FINE) : []), ...sweep(surface, boxes)];
}

/**
 * Returns points so close together that one is on a pseudo-element, whose place is known only roughly.
 * @param {Element} surface
 * @param {Box[]} boxes
 */
function sweep(surface, [box]) {
  const drawn = box && !hasArea(rectOf(surface)) && pseudoAreaOf(surface);
  /** @type {Api.Point[]} */
  const points = [];
  if (!drawn) return points;
  const step = Math.ceil(drawn.size * 0.7);
  for (let y = Math.ceil(box.top + step / 2); y < box.bottom && points.length < MAX_SWEPT; y += step) {
    for (let x = Math.ceil(box.left + step / 2); x < box.right; x += step) points.push({ x, y });
  }
  return points;
}
