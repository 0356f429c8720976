// Brings out a target that a widget draws only once it has been scrolled or turned there.

import { isNamed, locate } from "../locate.js";
import { dayIn } from "../widgets/dates.js";
import { virtualListsAt } from "../widgets/virtual-lists.js";
import { listsMeantBy } from "./absence-scope.js";
import { monthsShownIn, searchCalendar } from "./calendar-search.js";
import { probeLists, searchForAbsent, searchLists, unprobedListsFor } from "./list-search.js";
import { begin } from "./procedure.js";

/** @type {Api.PageApi["beginSearch"]} false if there is nowhere to search; the purpose "list" confirms an absence, and "count" a count */
export function beginSearch({ steps, purpose }) {
  if (purpose === "count") {
    const lists = unprobedListsFor(steps);
    if (lists.length > 0) begin(probeLists(lists));
    return lists.length > 0;
  }
  const { elements, step, scope } = locate(steps, purpose);
  if (!scope || elements.length > 0) return false;
  if (purpose === "list") {
    const lists = step === steps.length - 1 ? listsMeantBy(scope, steps) : [];
    if (lists.length > 0) begin(searchForAbsent(steps, lists));
    return lists.length > 0;
  }
  const isClicked = purpose === "click" && step === steps.length - 1 && isNamed(steps[step]);
  const day = isClicked && /^(ANY|BUTTON|CELL)$/.test(steps[step].kind) && dayIn(steps[step].text);
  if (day && monthsShownIn(scope).length > 0) begin(searchCalendar(scope, day));
  else if (virtualListsAt(scope).length > 0) begin(searchLists(steps, purpose));
  else return false;
  return true;
}
