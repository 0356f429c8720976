// Rows that no table holds: blocks of one pattern, one under another.
import { style } from "../clipping.js";
import { isElement, matches, nextElement, previousElement } from "../dom.js";
import { memo } from "../memo.js";
import { isControl, roleOf } from "../roles.js";
import { closest, descendantsOf, parentOf } from "../tree.js";
import { isSeen } from "../visibility.js";
import { areaOf, bordersOf, floats, isAlike, isBeside, isBoxed, isOver, piecesOf } from "./paint.js";

const TALLEST_PX = 200;
/** Dividers and hidden blocks may stand between two rows. */
const MOST_BETWEEN = 3;

/** @type {(element: Element) => boolean} */
function mayBeRow(element) {
  if (!/^(generic|none|listitem|article|group|link|paragraph)$/.test(roleOf(element))) return false;
  if (style(element).display === "inline" || matches(element, "html,body,form,section") || !isSeen(element))
    return false;
  const { width, height } = areaOf(element);
  return height <= TALLEST_PX && width > height;
}

/** @type {(element: Element) => boolean} whether it has parts side by side that are not the words of one sentence */
const hasCells = memo((element) => {
  const pieces = piecesOf(element);
  if (pieces.length === 1) return isElement(pieces[0]) && hasCells(pieces[0]);
  const isProse =
    !pieces.every(isElement) && pieces.filter(isElement).every((piece) => style(piece).display === "inline");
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
export function isOnlyRow(element) {
  const list = parentOf(element);
  if (!list || !mayBeRow(element) || piecesOf(list).length > 1 || !hasCells(element) || isInRow(element)) return false;
  const isNotice = (/** @type {Element} */ up) => matches(up, "header,[role=alert],[role=status],[aria-live]");
  if (closest(element, isNotice) || [element, list].some(floats)) return false;
  const parts = descendantsOf(element);
  return (
    !parts.some((part) => matches(part, "h1,h2")) &&
    (roleOf(element) === "listitem" || bordersOf(element) > 0 || parts.some(isControl))
  );
}
