// Fills a date field that takes no keys, by a click on the day in the calendar that it opens.

import { isInput } from "../dom.js";
import { floats } from "../drawn/paint.js";
import { isInFloatingBox } from "../drawn/popups.js";
import { elementOf } from "../handles.js";
import { lineage } from "../tree.js";
import { TIME, dayIn, readingsOf } from "../widgets/dates.js";
import { monthsShownIn, searchCalendar } from "./calendar-search.js";
import { hasFocus, textIn } from "./fields.js";
import { clicking } from "./procedure.js";

/** @import { Day } from "../widgets/dates.js" */
/** @import { Widget } from "./widgets.js" */

/** Returns the popup that holds a calendar. The page's own calendars come before it. */
function calendarPopup() {
  const month = monthsShownIn(document.documentElement).findLast(({ grid }) => isInFloatingBox(grid));
  return month && lineage(month.grid).findLast(floats);
}

/** @type {(field: Element, text: string) => boolean} whether the text is a day, and the field has opened a calendar */
export function takesDayFromCalendar(field, text) {
  if (!isInput(field) || !field.readOnly || !hasFocus(field) || !dayIn(text) || TIME.test(text)) return false;
  return calendarPopup() !== undefined;
}

/** @type {(field: () => Element, text: string) => Widget} */
export function calendarWidget(field, text) {
  const wanted = /** @type {Day} */ (dayIn(text));
  const isWanted = (/** @type {Day} */ { year, month, day }) =>
    [wanted.year, wanted.year % 100].includes(year) && month === wanted.month && day === wanted.day;
  const before = textIn(field());
  // 03/04/2031 may have meant the other day, unless the calendar has just put it there.
  let isPicked = dayIn(before) !== null;
  return {
    holds: () => isPicked && readingsOf(textIn(field()), true).some(isWanted),
    shown: () => textIn(field()),
    *enter() {
      const popup = calendarPopup();
      if (!popup) return;
      const end = yield* searchCalendar(popup, wanted);
      const day = "handle" in end && end.handle ? elementOf(end.handle) : null;
      if (!day) return;
      isPicked = true;
      yield clicking(day);
    },
  };
}
