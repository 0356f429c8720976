// Turns an open calendar to the month of a day that a test names by its date.

import { reading } from "../memo.js";
import { Reach, reachOf } from "../reachability.js";
import { isDisabled } from "../states.js";
import { arrowFor, monthsIn, ordinalOf } from "../widgets/calendars.js";
import { notReady } from "./actionability.js";
import { NEXT_CHANGE, clicking, finished } from "./procedure.js";

/** @import { Day } from "../widgets/dates.js" */
/** @import { WholeProcedure } from "./procedure.js" */

/** @param {Element} scope */
export function monthsShownIn(scope) {
  return reading(() =>
    monthsIn(scope)
      .filter(({ grid }) => reachOf(grid) === Reach.PLAIN)
      .flatMap((month) => {
        const ordinal = ordinalOf(month);
        return ordinal === null ? [] : [{ ...month, ordinal }];
      }),
  );
}

/** @type {(scope: Element, wanted: Day) => WholeProcedure} */
export function* searchCalendar(scope, wanted) {
  const goal = wanted.year * 12 + wanted.month;
  /** @type {number | null} */
  let turnedFrom = null;
  for (;;) {
    const months = monthsShownIn(scope);
    const there = months.filter(({ ordinal }) => ordinal === goal);
    // A popup comes after the page's own calendars.
    const month = months.at(-1);
    if (there.length === 1) return finished(there[0].days[wanted.day - 1]);
    // While it slides, a calendar may draw the old month and the new under one title.
    if (!month || there.length > 1 || month.ordinal === turnedFrom) {
      yield NEXT_CHANGE;
      continue;
    }
    const arrow = reading(() => arrowFor(month, goal - month.ordinal));
    if (!arrow || isDisabled(arrow)) {
      return notReady("NOT_FOUND", month.grid, { reason: "The calendar cannot be turned to that month." });
    }
    turnedFrom = month.ordinal;
    yield clicking(arrow);
  }
}
