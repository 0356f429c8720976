// The text that names a field by where it stands: around it, in its box, over it, beside it, or atop its column.
import { textOfNode } from "../aliases.js";
import { overlapAcross } from "../clipping.js";
import { attr, hasAttr, isElement, matches, referencedBy } from "../dom.js";
import { controlOf, labelsOf } from "../labels.js";
import { best } from "../matching.js";
import { memo } from "../memo.js";
import { nameOf } from "../names.js";
import { surfaceOf } from "../reachability.js";
import { isControl, roleOf } from "../roles.js";
import { isCheckable, takesText } from "../states.js";
import { closest, descendantsOf, drawnContains, lineage, parentOf } from "../tree.js";
import { isSeen, isVisible } from "../visibility.js";
import { holdsDrawnDropdown } from "./dropdowns.js";
import { areaOf, gapBetween, isBeside, isBoxed, isOver, piecesOf } from "./paint.js";
import { isRepeatedRow } from "./rows.js";
import { wordingsOf } from "./words.js";
import { trackOf } from "../widgets/sliders.js";
import { boxWithGutter } from "../widgets/code-editors.js";

const MAX_WRAPPERS = 6;
const MOST_NEIGHBOURS = 8;
const FARTHEST_OVER_PX = 32;
const BOX_PADDING_PX = 48;

/** @type {(element: Element) => boolean} */
const isEntry = (element) => takesText(element) || isCheckable(element) || matches(element, "select");

/** @type {(element: Element) => Element[]} */
const fieldsIn = memo((element) =>
  [element, ...descendantsOf(element)].filter((part) => isEntry(part) && isVisible(surfaceOf(part))),
);

/** @type {(field: Element) => Element[]} its surface, and then the elements around that which hold no other field */
const wrappersOf = memo((field) => {
  const surface = trackOf(field) ?? boxWithGutter(field) ?? surfaceOf(field);
  const isOwn = (/** @type {Element} */ other) => other === field || drawnContains(surface, other);
  const line = lineage(surface).slice(0, MAX_WRAPPERS + 1);
  const isWrapper = (/** @type {Element} */ up) =>
    up === surface ||
    (/^(generic|none|group|paragraph|application|code|cell|gridcell)$/.test(roleOf(up)) &&
      !matches(up, "body,form") &&
      fieldsIn(up).every(isOwn));
  const end = line.findIndex((up) => !isWrapper(up));
  return end < 0 ? line : line.slice(0, end);
});

/** @type {(field: Element) => Element} the outline that a person takes for the field */
function frameOf(field) {
  const [surface, ...around] = wrappersOf(field);
  const fits = (/** @type {Element} */ up) =>
    isBoxed(up) && areaOf(up).height <= areaOf(surface).height + BOX_PADDING_PX;
  return isBoxed(surface) ? surface : (around.find(fits) ?? surface);
}

/** @type {(field: Element) => string[]} the names that markup gives to its wrappers, or to the hidden input in its box */
function wrapperNamesOf(field) {
  const wrappers = wrappersOf(field).filter((wrapper) => wrapper !== field);
  const hidden = descendantsOf(frameOf(field)).filter((part) => matches(part, "input,select") && !isVisible(part));
  return [
    ...wrappers.map((wrapper) =>
      hasAttr(wrapper, "aria-labelledby") ? nameOf(wrapper) : (attr(wrapper, "aria-label") ?? ""),
    ),
    ...[...wrappers, ...hidden].flatMap(labelsOf).flatMap(wordingsOf),
  ];
}

/** @type {(node: Node) => boolean} whether it has words, and they are neither a control nor another field's label */
function isFreeText(node) {
  if (!/[\p{L}\p{N}]/u.test(textOfNode(node))) return false;
  if (!isElement(node)) return true;
  const isTaken = (/** @type {Element} */ part) => matches(part, "label") && controlOf(part) !== null;
  return !isControl(node) && fieldsIn(node).length === 0 && ![node, ...descendantsOf(node)].some(isTaken);
}

/** @type {(field: Element) => Node[]} the nearest text over or before its box; for a checkbox, after it */
function captionsBeside(field) {
  const frame = frameOf(field);
  const box = areaOf(frame);
  const wrappers = wrappersOf(field);
  const neighbours = wrappers.slice(wrappers.indexOf(frame)).flatMap((wrapper) => {
    const pieces = piecesOf(parentOf(wrapper) ?? wrapper);
    const at = pieces.indexOf(wrapper);
    return isCheckable(field)
      ? pieces.slice(at + 1, at + 3)
      : pieces.slice(Math.max(at - MOST_NEIGHBOURS, 0), Math.max(at, 0));
  });
  const gap = (/** @type {Node} */ node) => gapBetween(areaOf(node), box);
  const placed = neighbours.filter(
    (node) => isBeside(areaOf(node), box) || (isOver(areaOf(node), box) && gap(node) <= FARTHEST_OVER_PX),
  );
  // Another field that stands in between takes the caption for itself.
  const nearest = best(
    placed.filter((node) => isFreeText(node) || (isElement(node) && fieldsIn(node).length > 0)),
    (node) => gap(node) + (isBeside(areaOf(node), box) ? 0 : areaOf(node).height),
  );
  // A hint may stand between a label and its field.
  const labels = descendantsOf(wrappers[wrappers.length - 1]).filter((part) => matches(part, "label") && isSeen(part));
  const captions = [...nearest, ...(labels.length === 1 ? labels : [])].filter(isFreeText);
  return captions.filter((node) => !isElement(node) || !holdsDrawnDropdown(node));
}

/** @type {(field: Element) => Node[]} a floating label or a placeholder that shares the field's box */
function captionsInside(field) {
  const wrappers = wrappersOf(field);
  const within = wrappers.slice(1, wrappers.indexOf(frameOf(field)) + 1);
  return within.flatMap(piecesOf).filter(isFreeText).slice(0, 1);
}

/** @type {(element: Element) => Element[]} */
const headersIn = memo((element) =>
  descendantsOf(element).filter((part) => roleOf(part) === "columnheader" && isSeen(part)),
);

/** @type {(row: Element) => Node[]} */
function headingsOver(row) {
  if (roleOf(row) === "row") {
    // A table with a fixed head keeps it in a table of its own.
    const table = lineage(row)
      .slice(1, MAX_WRAPPERS + 3)
      .find((up) => headersIn(up).length > 0);
    return table ? headersIn(table).filter((header) => areaOf(header).width > 0) : [];
  }
  const list = parentOf(row) ?? row;
  const around = piecesOf(parentOf(list) ?? list);
  const head = [piecesOf(list)[0], around[around.indexOf(list) - 1]].find((node) => node && isFreeText(node));
  return head && isElement(head) && piecesOf(head).length > 1 ? piecesOf(head) : [];
}

/** @type {(field: Element) => Node[]} the heading of its column */
function captionsAtop(field) {
  const row = closest(field, (up) => roleOf(up) === "row") ?? closest(field, isRepeatedRow);
  const { left, right, top, bottom } = areaOf(surfaceOf(field));
  const middle = { left: (left + right) / 2 - 1, right: (left + right) / 2 + 1, top, bottom };
  const isAtop = (/** @type {Node} */ heading) => overlapAcross(areaOf(heading), middle) && areaOf(heading).top < top;
  return (row ? headingsOver(row) : []).filter((heading) => isAtop(heading) && textOfNode(heading) !== "").slice(-1);
}

/** @type {(field: Element) => string[]} */
export function captionsOf(field) {
  const labels = [...labelsOf(field), ...referencedBy(field, "aria-labelledby")];
  const isLabelled = labels.some((label) => isSeen(label) && !drawnContains(field, label) && textOfNode(label) !== "");
  const near = isLabelled ? [] : [...captionsInside(field), ...captionsBeside(field)];
  return [...wrapperNamesOf(field), ...[...near, ...captionsAtop(field)].flatMap(wordingsOf)];
}
