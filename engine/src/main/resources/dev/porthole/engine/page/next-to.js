// The form "Edit" next to "Ada": of several matches, the one that goes with a piece of text.
import { overlapDown } from "./clipping.js";
import { isElement, isText } from "./dom.js";
import { areaOf, gapBetween, isAlike, isBeside, piecesOf } from "./drawn/paint.js";
import { isRepeatedRow } from "./drawn/rows.js";
import { Tier, best, partMatcher } from "./matching.js";
import { surfaceOf } from "./reachability.js";
import { isControl, roleOf } from "./roles.js";
import { visibleText } from "./text.js";
import { closest, drawnContains, innermost, lineage, parentOf } from "./tree.js";

/** @typedef {{match: Element, anchor: Element, holder: Element}} Pair `holder` is the smallest element around both */

/** Any distance along one line is shorter than a step to another line. */
const OTHER_LINE_PX = 1e6;

/** @type {(node: Node, match: Element) => boolean} whether it has text outside the match and other controls */
const hasOwnText = (node, match) =>
  isElement(node)
    ? node !== match && !isControl(node) && piecesOf(node).some((piece) => hasOwnText(piece, match))
    : true;

/** @type {(element: Element) => boolean} */
const isRow = (element) => roleOf(element) === "row" || isRepeatedRow(element);

/** @type {(pair: Pair) => boolean} whether the match is in another row or card than the text */
function isElsewhere({ match, anchor, holder }) {
  const row = closest(match, (up) => up === holder || isRow(up));
  if (row && row !== holder && hasOwnText(row, match)) return true;
  const [own, other] = [match, anchor].map((element) => closest(element, (up) => parentOf(up) === holder));
  return own !== null && other !== null && !isRow(holder) && isAlike(own, other) && hasOwnText(own, match);
}

/** @type {(pair: Pair, text: string) => number} */
function distanceOf({ match, anchor }, text) {
  const has = partMatcher(text, true);
  const words = piecesOf(anchor).find((piece) => isText(piece) && has(piece.data) !== Tier.NONE) ?? anchor;
  const [from, to] = [areaOf(words), areaOf(surfaceOf(match))];
  // Between two matches, a text goes with the one after it.
  const before = to.right <= from.left || to.bottom <= from.top;
  const gap = Math.round(gapBetween(from, to)) + (before ? from.height : 0);
  return gap + (overlapDown(from, to) ? 0 : OTHER_LINE_PX);
}

/**
 * @param {Element[]} elements the matches
 * @param {Element[]} anchors the places where the text is
 * @returns {Pair[]} those that share the smallest part of the page
 */
function closestPairs(elements, anchors) {
  /** @type {Map<Element, Element[]>} */
  const within = new Map();
  for (const match of elements) {
    for (const up of lineage(match)) (within.get(up) ?? within.set(up, []).get(up))?.push(match);
  }
  // Text in a row says nothing of what is outside the row.
  const places = anchors.flatMap((anchor) => {
    const holder = closest(anchor, (up) => within.has(up) || isRow(up));
    return holder ? { anchor, holder } : [];
  });
  const holders = new Set(innermost(Array.from(new Set(places.map(({ holder }) => holder)))));
  return places
    .filter(({ holder }) => holders.has(holder))
    .flatMap((place) => (within.get(place.holder) ?? []).map((match) => ({ ...place, match })))
    .filter((pair) => !isElsewhere(pair));
}

/** @type {(match: Element, elements: Element[], anchors: Element[]) => boolean} a button that shows the text, beside another */
const isAnchorItself = (match, elements, anchors) =>
  /^(button|link)$/.test(roleOf(match)) &&
  anchors.some((anchor) => drawnContains(match, anchor) && visibleText(anchor) !== "") &&
  elements.some(
    (other) =>
      other !== match && drawnContains(parentOf(match) ?? match, other) && isBeside(areaOf(match), areaOf(other)),
  );

/** @type {(anchors: Element[]) => Element | null} the one row that has all places of the text, and so every match */
export function rowOf(anchors) {
  const rows = new Set(anchors.map((anchor) => closest(anchor, isRow)));
  return rows.size === 1 ? [...rows][0] : null;
}

/** @type {(elements: Element[], anchors: Element[]) => Element[]} those in the same row, card or block as the text */
export function around(elements, anchors) {
  const others = elements.filter((match) => !isAnchorItself(match, elements, anchors));
  const kept = new Set(closestPairs(others, anchors).map(({ match }) => match));
  return elements.filter((element) => kept.has(element));
}

/** @type {(elements: Element[], anchors: Element[], text: string) => Element[]} the nearest to each place of the text */
export function nearestTo(elements, anchors, text) {
  const byAnchor = Map.groupBy(closestPairs(elements, anchors), ({ anchor }) => anchor);
  const nearest = Array.from(byAnchor.values()).flatMap((pairs) => best(pairs, (pair) => distanceOf(pair, text)));
  const kept = new Set(nearest.map(({ match }) => match));
  return elements.filter((element) => kept.has(element));
}
