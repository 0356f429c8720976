// Which virtual lists a check for an absence must search. Most such checks are about something else in the page, and a
// long list takes seconds to read.

import { isControl, roleOf } from "../roles.js";
import { closest, drawnContains } from "../tree.js";
import { DOWN, layoutOf, lengthOf, virtualListsAt } from "../widgets/virtual-lists.js";
import { marksLike, textOf } from "./list-search.js";

/** @import { VirtualList } from "../widgets/virtual-lists.js" */

const MOST_SCREENS_ALWAYS_READ = 10;

/** @type {(text: string) => string} the same for "Ada" and "Grace Hopper", and another for "In stock" */
const shapeOf = (text) =>
  text
    .trim()
    .replace(/\p{L}+/gu, (word, at) => (at === 0 || /^\p{Lu}/u.test(word) ? "A" : "a"))
    .replace(/([Aa])(\s+\1)+/g, "$1");

/** @type {(list: VirtualList, text: string) => boolean} whether it is written like what the list's rows show */
function readsLikeRows(list, text) {
  const layout = layoutOf(list);
  if (/\d/.test(text)) return /\p{L}/u.test(text) && marksLike(layout, text).length > 0;
  const alike = layout.marks.filter(
    (mark) => shapeOf(textOf(mark)) === shapeOf(text) && !closest(mark.element, (up) => roleOf(up) === "columnheader"),
  );
  // The same button in each row says nothing about the rows' data.
  return new Set(alike.map(textOf)).size > 1 || alike.some(({ element }) => !closest(element, isControl));
}

/** @type {(list: VirtualList) => boolean} */
function isShort(list) {
  const { size, viewport } = layoutOf(list);
  return list.box === list.scroller && size <= MOST_SCREENS_ALWAYS_READ * lengthOf(viewport);
}

/** @type {(scope: Element, steps: Api.Step[]) => VirtualList[]} */
export function listsMeantBy(scope, steps) {
  const { kind, text } = steps[steps.length - 1];
  const lists = virtualListsAt(scope);
  if (kind === "COLUMN_HEADER") return lists.filter(({ axis }) => axis !== DOWN);
  if (kind !== "ANY" || steps.some((step) => /^(TABLE|LIST)$/.test(step.kind))) return lists;
  const isMeant = (/** @type {VirtualList} */ list) =>
    list.axis === DOWN
      ? isShort(list) || readsLikeRows(list, text)
      : !drawnContains(scope, list.box) || !lists.some(({ box, axis }) => box === list.box && axis === DOWN);
  const boxes = lists.filter(isMeant).map(({ box }) => box);
  return lists.filter(({ box }) => boxes.includes(box));
}
