// Which virtual lists a check for an absence must search. Most such checks are about something else in the page, and a
// long list takes seconds to read.

import { Fit, fitFor } from "../kinds.js";
import { nameOf } from "../names.js";
import { isControl, roleOf } from "../roles.js";
import { closest, descendantsOf, drawnContains } from "../tree.js";
import { DOWN, layoutOf, lengthOf, virtualListsAt } from "../widgets/virtual-lists.js";
import { marksLike, patternOf, textOf } from "./list-search.js";

/** @import { VirtualList } from "../widgets/virtual-lists.js" */

const MOST_SCREENS_ALWAYS_READ = 40;
const ROW_KINDS = /^(ROW|CELL|LIST_ITEM|OPTION)$/;

/** @type {(text: string) => string} the same for "Ada" and "Grace Hopper", and another for "In stock" */
const shapeOf = (text) =>
  text
    .trim()
    .replace(/\p{L}+/gu, (word, at) => (at === 0 || /^\p{Lu}/u.test(word) ? "A" : "a"))
    .replace(/([Aa])(\s+\1)+/g, "$1");

/** @type {(element: Element) => boolean} */
const isInHeader = (element) => closest(element, (up) => roleOf(up) === "columnheader") !== null;

/** @type {(list: VirtualList, text: string) => boolean} whether it is written like what the list's rows show */
function readsLikeRows(list, text) {
  const layout = layoutOf(list);
  if (/\d/.test(text)) return /\p{L}/u.test(text) && marksLike(layout, text).length > 0;
  const alike = layout.marks.filter((mark) => shapeOf(textOf(mark)) === shapeOf(text) && !isInHeader(mark.element));
  // The same button in each row says nothing about the rows' data.
  return new Set(alike.map(textOf)).size > 1 || alike.some(({ element }) => !closest(element, isControl));
}

/** @type {(list: VirtualList, step: Api.Step) => boolean} whether each row has such a control, with a name of its own like this one */
function isNamedLikeControls({ box }, { kind, text }) {
  const fitOf = fitFor(kind, "any");
  const formOf = /\d/.test(text) ? patternOf : shapeOf;
  const alike = descendantsOf(box)
    .filter((part) => (fitOf(part) !== Fit.NONE || (/BUTTON|LINK/.test(kind) && isControl(part))) && !isInHeader(part))
    .map(nameOf)
    .filter((name) => formOf(name) === formOf(text));
  return alike.filter((name) => alike.indexOf(name) === alike.lastIndexOf(name)).length > 1;
}

/** @type {(list: VirtualList, all: VirtualList[]) => boolean} a grid's screens across count for each screen down */
function isShort({ box, scroller }, all) {
  const layouts = all.filter((list) => list.box === box).map(layoutOf);
  const screens = layouts.reduce((product, { size, viewport }) => (product * size) / lengthOf(viewport), 1);
  return box === scroller && screens <= MOST_SCREENS_ALWAYS_READ;
}

/** @type {(scope: Element, steps: Api.Step[]) => VirtualList[]} */
export function listsMeantBy(scope, steps) {
  const last = steps[steps.length - 1];
  const { kind, text } = last;
  const lists = virtualListsAt(scope);
  if (kind === "COLUMN_HEADER") return lists.filter(({ axis }) => axis !== DOWN);
  if (ROW_KINDS.test(kind) || (kind === "ANY" && steps.some((step) => /^(TABLE|LIST)$/.test(step.kind)))) return lists;
  const mayBeInRow = (/** @type {VirtualList} */ list) =>
    ((kind === "ANY" || /\d/.test(text)) && readsLikeRows(list, text)) ||
    (kind !== "ANY" && isNamedLikeControls(list, last));
  const isMeant = (/** @type {VirtualList} */ list) =>
    list.axis === DOWN
      ? isShort(list, lists) || mayBeInRow(list)
      : !drawnContains(scope, list.box) || !lists.some(({ box, axis }) => box === list.box && axis === DOWN);
  const boxes = lists.filter(isMeant).map(({ box }) => box);
  return lists.filter(({ box }) => boxes.includes(box));
}
