// Rows that no table holds: blocks of one pattern, one under another.
import { style } from "../clipping.js";
import { isElement, matches, nextElement, previousElement } from "../dom.js";
import { memo } from "../memo.js";
import { isControl, roleOf } from "../roles.js";
import { takesText } from "../states.js";
import { closest, descendantsOf, parentOf } from "../tree.js";
import { isSeen } from "../visibility.js";
import { areaOf, bordersOf, floats, isAlike, isBeside, isBoxed, isOver, piecesOf } from "./paint.js";

const NO_DATA = "nav,header,[role=navigation],[role=menu],[role=alert],[role=status]";
const TALLEST_PX = 200;
/** Dividers and hidden blocks may stand between two rows. */
const MOST_BETWEEN = 3;

/** @type {(element: Element) => boolean} */
const mayBeRow = (element) =>
  /^(generic|none|listitem|article|group|link|paragraph)$/.test(roleOf(element)) && isShapedLikeRow(element);

/** @type {(element: Element) => boolean} */
function isShapedLikeRow(element) {
  if (style(element).display === "inline" || matches(element, "html,body,form,section") || !isSeen(element))
    return false;
  const { width, height } = areaOf(element);
  return height <= TALLEST_PX && width > height && closest(element, (up) => matches(up, NO_DATA)) === null;
}

/** @type {(element: Element) => boolean} whether it has parts side by side that are not the words of one sentence */
const hasCells = memo((element) => {
  const pieces = piecesOf(element);
  if (pieces.length === 1) return isElement(pieces[0]) && hasCells(pieces[0]);
  const elements = pieces.filter(isElement);
  const isProse =
    pieces.length - elements.length > (matches(element, "p") ? 0 : 1) &&
    elements.every((piece) => style(piece).display === "inline");
  return !isProse && pieces.slice(1).some((piece, index) => isBeside(areaOf(pieces[index]), areaOf(piece)));
});

/** @type {(element: Element) => boolean} whether one like it is just over or under it */
const isRepeated = memo((element) =>
  [previousElement, nextElement].some((step) => {
    let other = step(element);
    for (let passed = 0; other && passed <= MOST_BETWEEN; passed++, other = step(other)) {
      if (!isSeen(other) || !isAlike(element, other)) continue;
      return isOver(areaOf(other), areaOf(element)) || isOver(areaOf(element), areaOf(other));
    }
    return false;
  }),
);

/** @type {(element: Element) => boolean} */
const isRowOfCells = memo((element) => mayBeRow(element) && isRepeated(element) && hasCells(element));

/** @type {(element: Element) => boolean} whether it is one of the lines inside a row */
const isInRow = (element) => closest(parentOf(element), (up) => roleOf(up) === "row" || isRowOfCells(up)) !== null;

/** @type {(element: Element) => boolean} whether it is one of several rows */
export const isRepeatedRow = (element) =>
  mayBeRow(element) &&
  isRepeated(element) &&
  (hasCells(element) || isBoxed(element) || bordersOf(element) > 0) &&
  !isInRow(element);

/** @type {(element: Element) => boolean} whether it is all that is left of a list, rather than a notice or a title bar */
function isOnlyRow(element) {
  const list = parentOf(element);
  if (!list || !mayBeRow(element) || piecesOf(list).length > 1 || !hasCells(element) || isInRow(element)) return false;
  if ([element, list].some(floats)) return false;
  const parts = descendantsOf(element);
  return (
    !parts.some((part) => matches(part, "h1,h2")) &&
    (roleOf(element) === "listitem" || bordersOf(element) > 0 || parts.some(isControl))
  );
}

/** @type {(element: Element) => boolean} whether it is one line of a list whose lines have no cells and no rules */
const isBareLine = (element) =>
  mayBeRow(element) &&
  matches(element, "li,div") &&
  isRepeated(element) &&
  !hasCells(element) &&
  closest(element, (up) => roleOf(up) === "row" || isRepeatedRow(up)) === null;

/** @type {(element: Element) => boolean} whether it is one line of a list, and calls itself a button to take clicks */
const isPressableLine = (element) =>
  matches(element, ":is(li,div)[role=button]") &&
  isShapedLikeRow(element) &&
  !isBoxed(element) &&
  isRepeated(element) &&
  !isInRow(element);

/** @type {(element: Element) => boolean} whether it is a row only to someone who names one whole cell of it */
export const isDoubtfulRow = (element) => isOnlyRow(element) || isBareLine(element) || isPressableLine(element);

/** @type {(row: Element) => number} */
function weightOf(row) {
  const first = piecesOf(row).find((piece) => piece.textContent?.trim());
  return first && isElement(first) ? weightOf(first) : Number(style(row).fontWeight);
}

/** @type {(row: Element) => boolean} */
function isLineOfForm(row) {
  const parts = descendantsOf(row);
  return (
    parts.some((part) => matches(part, "label")) && parts.some((part) => takesText(part) || matches(part, "select"))
  );
}

/** @type {(scope: Element) => Element[]} the rows of its longest list, without a bold line of headings */
export function dataRowsIn(scope) {
  const isAside = (/** @type {Element} */ up) => up === scope || matches(up, "aside,footer,p");
  const all = descendantsOf(scope).filter(
    (row) => isRepeatedRow(row) && closest(row, isAside) === scope && !isLineOfForm(row),
  );
  const lists = Array.from(Map.groupBy(all, parentOf).values());
  const rows = lists.reduce((most, list) => (list.length > most.length ? list : most), []);
  const isHead = rows.length > 1 && !descendantsOf(rows[0]).some(isControl) && weightOf(rows[0]) > weightOf(rows[1]);
  return isHead ? rows.slice(1) : rows;
}
