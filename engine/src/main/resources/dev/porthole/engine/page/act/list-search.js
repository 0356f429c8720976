// Scrolls through virtual lists until a target is drawn, and puts back those in which it was not.

import { rawTextOf, rectOf } from "../dom.js";
import { locate, rivalsFor } from "../locate.js";
import { reading } from "../memo.js";
import { hasPendingWork } from "../pending/work.js";
import { drawnContains } from "../tree.js";
import {
  ACROSS,
  DOWN,
  blanksOf,
  fillsViewport,
  layoutOf,
  lengthOf,
  ordinaryPanes,
  virtualListsAt,
} from "../widgets/virtual-lists.js";
import { forgetEntries } from "./input-retention.js";
import { NEXT_CHANGE, NEXT_FRAME, finished } from "./procedure.js";

/** @import { Procedure, WholeProcedure } from "./procedure.js" */
/** @import { Layout, Mark, VirtualList } from "../widgets/virtual-lists.js" */

// How long a list may stay blank where it was scrolled to.
const DRAWING_MS = 1000;
// The part of the viewport that a sticky header may cover.
const HEADER_SHARE = 0.2;
// A list may be sorted only within groups, so its order proves an absence only if it has too many screens to read.
const MOST_SCREENS_READ = 50;
// A list that corrects its own position may undo a scroll.
const MOST_STALLS = 3;

/** The last query for which every list was searched to its end. */
let searchedInFull = "";
/** Whether a list has failed to draw a part that the current search scrolled to. */
let stayedBlank = false;

/**
 * Scrolls to an offset in the list's area, and waits until the list has drawn it or the target is there.
 * @type {(list: VirtualList, offset: number, isFound: () => boolean) => Procedure<Layout | null>} null if it stays blank
 */
function* show(list, offset, isFound) {
  const { scroller, axis } = list;
  const before = scroller[axis.position];
  const { viewport, marks } = layoutOf(list);
  scroller.scrollBy({ [axis.start]: offset - viewport.start, behavior: "instant" });
  if (scroller[axis.position] === before) return layoutOf(list);
  // The list may give the elements of its rows to other rows.
  forgetEntries();
  const giveUpAt = performance.now() + DRAWING_MS;
  const isUnchanged = (/** @type {Layout} */ { marks: now }) =>
    now.length === marks.length && now.every(({ element }, at) => element === marks[at].element);
  do {
    yield NEXT_CHANGE;
    const layout = layoutOf(list);
    if (isFound()) return layout;
    if (!fillsViewport(layout)) continue;
    if (!isUnchanged(layout) || layout.marks[0]?.start !== marks[0]?.start) return layout;
    // After a short scroll the old rows still fill the viewport, and the list hears of it only with the next frame.
    yield NEXT_FRAME;
    return layoutOf(list);
  } while (performance.now() < giveUpAt);
  if (!isUnchanged(layoutOf(list))) stayedBlank = true;
  else if (axis === DOWN && !hasPendingWork()) ordinaryPanes.add(list.box);
  return null;
}

/**
 * Goes from where the list is to its end, and then from its start.
 * @type {(list: VirtualList, isFound: () => boolean, atEachStop?: () => Procedure) => Procedure}
 */
function* sweep(list, isFound, atEachStop) {
  const origin = Math.max(0, layoutOf(list).viewport.start);
  for (const [from, to] of [
    [origin, Infinity],
    [0, origin],
  ]) {
    for (let at = from; at < Math.min(to, layoutOf(list).size);) {
      const layout = yield* show(list, at - HEADER_SHARE * lengthOf(layoutOf(list).viewport), isFound);
      if (layout && atEachStop && !isFound()) yield* atEachStop();
      if (!layout || isFound()) return;
      const { viewport, pitch, size } = layout;
      const undrawn = blanksOf(layout).find((blank) => blank.end > viewport.end && lengthOf(blank) > pitch);
      at = Math.max(undrawn?.start ?? size, viewport.end, at + 1);
    }
  }
}

/** @type {(mark: Mark) => string} */
export const textOf = ({ element }) => rawTextOf(element).trim();

/** @type {(text: string) => string} the same for "Order 7" and "Order 1200" */
export const patternOf = (text) => text.toLowerCase().replace(/\d+/g, "0");

/** @type {(a: string, b: string) => number} */
const compare = (a, b) => a.localeCompare(b, "en", { numeric: true, sensitivity: "base" });

/** @type {(layout: Layout, text: string) => Mark[]} those that differ from the text only in their numbers */
export const marksLike = ({ marks }, text) => marks.filter((mark) => patternOf(textOf(mark)) === patternOf(text));

/** @type {(layout: Layout, text: string) => Mark[][]} the columns that the text could be in, the likeliest first */
function columnsFor(layout, text) {
  const alike = marksLike(layout, text);
  const pool = alike.length > 0 ? alike : layout.marks.filter((mark) => /^\p{L}/u.test(textOf(mark)));
  return Array.from(Map.groupBy(pool, ({ element }) => Math.round(rectOf(element).left)).values());
}

/** @type {(column: Mark[]) => number} 1 if it ascends, -1 if it descends, and else 0. Its first text may be a header. */
function orderOf(column) {
  const texts = column.slice(1).map(textOf);
  const signs = new Set(texts.slice(1).map((text, index) => Math.sign(compare(text, texts[index]))));
  return Number(signs.has(1)) - Number(signs.has(-1));
}

/**
 * A short cut if a column is sorted.
 * @type {(list: VirtualList, text: string, isFound: () => boolean) => Procedure<boolean>} whether it reached the text's place
 */
function* bisect(list, text, isFound) {
  /** @type {Layout | null} */
  let layout = layoutOf(list);
  const columns = columnsFor(layout, text);
  const sorted = columns.findIndex((column) => orderOf(column) !== 0);
  if (sorted < 0) return false;
  const order = orderOf(columns[sorted]);
  const half = lengthOf(layout.viewport) / 2;
  for (let [low, high] = [0, layout.size]; high - low > half;) {
    const middle = (low + high) / 2;
    layout = yield* show(list, middle - half, isFound);
    if (!layout || isFound()) return false;
    const column = columnsFor(layout, text)[sorted];
    const probe = column?.find(({ end }) => end >= middle) ?? column?.at(-1);
    if (!probe) return false;
    if (compare(textOf(probe), text) * order < 0) low = middle;
    else high = middle;
  }
  return yield* walk(list, isFound, (shown) =>
    (columnsFor(shown, text)[sorted] ?? [])
      .filter(({ start, end }) => end > shown.viewport.start && start < shown.viewport.end)
      .slice(1)
      .map((mark) => Math.sign(compare(text, textOf(mark))) * order),
  );
}

/**
 * Goes the last of the way by screens, since a list that measures its rows moves them during a binary search.
 * @param {VirtualList} list
 * @param {() => boolean} isFound
 * @param {(layout: Layout) => number[]} sidesOf for each row in sight, 1 if the place is below it and -1 if above
 * @returns {Procedure<boolean>} whether it reached the place without finding the target
 */
function* walk(list, isFound, sidesOf) {
  /** @type {Layout | null} */
  let layout = layoutOf(list);
  const [side] = sidesOf(layout);
  for (let stalls = 0; layout && side && !isFound() && stalls < MOST_STALLS;) {
    /** @type {Layout} */
    const { viewport, size } = layout;
    const isAtEnd = side > 0 ? viewport.end >= size - 1 : viewport.start <= 1;
    if (isAtEnd || sidesOf(layout).includes(-side)) return true;
    layout = yield* show(list, viewport.start + side * lengthOf(viewport) * (1 - HEADER_SHARE), isFound);
    stalls = layout?.viewport.start === viewport.start ? stalls + 1 : 0;
  }
  return false;
}

/** @type {(list: VirtualList, text: string) => boolean} whether to believe a binary search that does not find the text */
function isLongAndSorted(list, text) {
  const layout = layoutOf(list);
  return (
    layout.size > MOST_SCREENS_READ * lengthOf(layout.viewport) &&
    marksLike(layout, text).length > 0 &&
    columnsFor(layout, text).every((column) => orderOf(column) !== 0)
  );
}

/** @type {(list: VirtualList) => () => void} */
function keepPlaceOf({ scroller }) {
  const place = { left: scroller.scrollLeft, top: scroller.scrollTop };
  return () => scroller.scrollTo({ ...place, behavior: "instant" });
}

/**
 * Searches for the first step that has no match.
 * @type {(steps: Api.Step[], purpose: string, lists: VirtualList[], trustsOrder?: boolean) => Procedure<boolean>}
 */
function* searchRows(steps, purpose, lists, trustsOrder = false) {
  const missing = locate(steps, purpose).step;
  const matchOf = () => {
    const { elements, step, scope } = locate(steps, purpose);
    return step > missing ? scope : elements[0];
  };
  const isFound = () => matchOf() !== undefined;
  /** @type {(list: VirtualList, search: Procedure) => Procedure<boolean>} */
  function* tryIn(list, search) {
    const putBack = keepPlaceOf(list);
    try {
      // The text that names a row is usually in its first columns.
      const columns = lists.find(({ box, axis }) => box === list.box && axis === ACROSS);
      if (columns && list.axis === DOWN) yield* show(columns, 0, isFound);
      if (!isFound()) yield* search;
      return isFound();
    } finally {
      const match = matchOf();
      if (!match || !drawnContains(list.box, match)) putBack();
    }
  }
  const { text } = steps[missing];
  const open = new Set(lists);
  // A row's name, or a number like those in sight, needs no search of the other columns of every row.
  const grids = lists.filter(
    (list) =>
      trustsOrder &&
      list.axis === DOWN &&
      steps[missing].kind !== "ROW" &&
      !(/\d/.test(text) && marksLike(layoutOf(list), text).length > 0),
  );
  /** @type {(list: VirtualList) => Procedure} */
  function* halve(list) {
    if ((yield* bisect(list, text, isFound)) && trustsOrder && isLongAndSorted(list, text)) open.delete(list);
  }
  for (const list of lists) {
    if (list.axis === DOWN && (yield* tryIn(list, halve(list)))) return true;
  }
  for (const list of [...open].sort((a, b) => Number(a.axis === DOWN) - Number(b.axis === DOWN))) {
    if (yield* tryIn(list, sweep(list, isFound))) return true;
  }
  for (const rows of grids) {
    const columns = lists.find(({ box, axis }) => box === rows.box && axis === ACROSS);
    const everyCell = columns && sweep(columns, isFound, () => sweep(rows, isFound));
    if (everyCell && (yield* tryIn(columns, everyCell))) return true;
  }
  return false;
}

/**
 * Searches along a row, which loses its name on the way if the grid stops drawing its first columns.
 * @type {(row: Element, step: Api.Step, purpose: string, list: VirtualList) => Procedure<Element | null>}
 */
function* searchColumns(row, step, purpose, list) {
  const rivals = () => reading(() => rivalsFor(row, step, purpose));
  const putBack = keepPlaceOf(list);
  try {
    yield* sweep(list, () => rivals().length > 0);
    return rivals().length === 1 ? rivals()[0] : null;
  } finally {
    if (rivals().length !== 1) putBack();
  }
}

/** @type {(steps: Api.Step[], purpose: string) => WholeProcedure} */
export function* searchLists(steps, purpose) {
  for (let passed = -1; ;) {
    const { elements, step, scope } = locate(steps, purpose);
    // A position counts what is drawn, so scrolling would change its meaning.
    if (elements.length > 0 || step <= passed || steps[step].position !== 0 || steps[step].text === "") break;
    const lists = virtualListsAt(scope);
    const around = lists.find(({ box, axis }) => axis === ACROSS && !drawnContains(scope, box));
    if (around && step === steps.length - 1) {
      const found = yield* searchColumns(scope, steps[step], purpose, around);
      if (found) return finished(found);
    }
    if (
      !(yield* searchRows(
        steps,
        purpose,
        lists.filter((list) => list !== around),
      ))
    )
      break;
    passed = step;
  }
  searchedInFull = locate(steps, purpose).elements.length === 0 ? JSON.stringify(steps) : "";
  return finished();
}

/** @type {(row: Element, list: VirtualList) => Procedure} a grid may draw its headings and other rows first */
function* awaitCells(row, list) {
  const giveUpAt = performance.now() + DRAWING_MS;
  const isDrawn = () => {
    const layout = layoutOf(list);
    const own = layout.marks.filter(({ element }) => drawnContains(row, element));
    const last = Math.min(layout.viewport.end, Math.max(...layout.marks.map(({ end }) => end)));
    return fillsViewport({ ...layout, marks: own }) && own.some(({ end }) => end >= last - layout.pitch / 2);
  };
  while (!isDrawn() && performance.now() < giveUpAt) yield NEXT_CHANGE;
}

/**
 * Always scrolls back, since the check needs the row's name again.
 * @type {(row: Element, step: Api.Step, list: VirtualList) => Procedure<boolean>}
 */
function* isAlongRow(row, step, list) {
  const isFound = () => reading(() => rivalsFor(row, step, "list")).length > 0;
  const putBack = keepPlaceOf(list);
  try {
    yield* sweep(list, isFound, () => awaitCells(row, list));
    return isFound();
  } finally {
    putBack();
  }
}

/** @type {(steps: Api.Step[], lists: VirtualList[]) => WholeProcedure} a list that has the target stays scrolled to it */
export function* searchForAbsent(steps, lists) {
  searchedInFull = "";
  stayedBlank = false;
  const { scope } = locate(steps, "list");
  const isInOneRow = lists.every(({ box, axis }) => axis === ACROSS && !drawnContains(scope, box));
  const found = isInOneRow
    ? yield* isAlongRow(scope, steps[steps.length - 1], lists[0])
    : yield* searchRows(steps, "list", lists, true);
  if (!found && !stayedBlank) searchedInFull = JSON.stringify(steps);
  return finished();
}

/** @type {Api.ElementApi["undrawnRowsIn"]} */
export const undrawnRowsIn = (element) => (virtualListsAt(element).length > 0 ? "UNSEEN" : "NONE");

/** @type {(steps: Api.Step[]) => VirtualList[]} those that hold a match, and may have left others undrawn */
function listsCountedBy(steps) {
  const { elements, scope } = locate(steps, "list");
  const { kind, position } = steps[steps.length - 1];
  const mayAdd = (/** @type {VirtualList} */ { axis }) =>
    axis === DOWN ? kind !== "COLUMN_HEADER" : /^(CELL|COLUMN_HEADER)$/.test(kind);
  const holdsMatch = (/** @type {VirtualList} */ { box }) =>
    elements.some((each) => each !== box && drawnContains(box, each) && rectOf(each).height < box.scrollHeight / 2);
  return position === 0 ? virtualListsAt(scope).filter(mayAdd).filter(holdsMatch) : [];
}

/** @type {WeakSet<Element>} */
const probed = new WeakSet();

/** @type {(steps: Api.Step[]) => VirtualList[]} those in the way of a count that may be only panes with room to spare */
export const unprobedListsFor = (steps) =>
  listsCountedBy(steps).filter(({ box, axis }) => axis === DOWN && !probed.has(box));

/** @type {(lists: VirtualList[]) => WholeProcedure} scrolls each to its longest blank, to learn whether it draws there */
export function* probeLists(lists) {
  for (const list of lists) {
    const [blank] = blanksOf(layoutOf(list)).sort((a, b) => lengthOf(b) - lengthOf(a));
    if (!blank) continue;
    const putBack = keepPlaceOf(list);
    try {
      const hasDrawn = yield* show(list, blank.start, () => false);
      if (hasDrawn || !hasPendingWork()) probed.add(list.box);
    } finally {
      putBack();
    }
  }
  return finished();
}

/** @type {Api.PageApi["undrawnRows"]} */
export function undrawnRows({ steps, purpose }) {
  if (purpose === "count") return listsCountedBy(steps).length > 0 ? "UNSEEN" : "NONE";
  const { scope } = locate(steps, purpose);
  if (!scope || virtualListsAt(scope).length === 0) return "NONE";
  return searchedInFull === JSON.stringify(steps) ? "SEARCHED" : "UNSEEN";
}
