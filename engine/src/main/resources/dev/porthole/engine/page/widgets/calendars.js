// Calendars: a month's days, the month that they are in, and the arrows that turn to another.
import { overlap, style } from "../clipping.js";
import { attr, isText, matches, rectOf } from "../dom.js";
import { memo } from "../memo.js";
import { partsOf, shortText } from "../text.js";
import { childrenOf, closest, descendantsOf, drawnContains, lineage, parentOf } from "../tree.js";
import { isSeen } from "../visibility.js";
import { dayIn, monthsNamedIn } from "./dates.js";

/** @typedef {{ grid: Element, days: Element[] }} Month `days` hold the numbers, from the first to the last */

const SHORTEST_MONTH = 28;
const MAX_WRAPPERS = 7;
const MOST_ELEMENTS = 1500;
const [BACK, FORWARD, BY_YEAR] = [/prev|last|left/i, /next|right/i, /year|super|double/i];

/** @type {(element: Element) => number} NaN unless its own text is a number that a day can have */
function numberOn(element) {
  const text = childrenOf(element).map((child) => (isText(child) ? child.data : ""));
  return Number(/^\s*(\d\d?)\s*$/.exec(text.join(""))?.[1]);
}

/** @type {(box: Element) => Element[]} leaves out week numbers, and the days of the months before and after */
const daysIn = memo((box) => {
  /** @type {Element[]} */
  const days = [];
  for (const element of descendantsOf(box).length > MOST_ELEMENTS ? [] : descendantsOf(box)) {
    const number = numberOn(element);
    if (Number.isNaN(number) || !isSeen(element) || matches(element, "th, th *, [role=rowheader]")) continue;
    if (number === 1 && days.length >= SHORTEST_MONTH) break;
    if (number === 1) days.length = 0;
    if (number === days.length + 1) days.push(element);
  }
  return days;
});

/** @type {(day: Element) => Month | null} */
function monthAround(day) {
  const grid = lineage(day)
    .slice(1, MAX_WRAPPERS)
    .find((box) => daysIn(box).length >= SHORTEST_MONTH);
  const days = grid ? daysIn(grid) : [];
  // A week later is straight below, which sets a calendar apart from other numbered things.
  const isInWeeks = days.length > 0 && Math.abs(rectOf(days[9]).left - rectOf(days[16]).left) < rectOf(days[9]).width;
  return grid && isInWeeks && rectOf(days[9]).top < rectOf(days[16]).top ? { grid, days } : null;
}

/** @type {(scope: Element) => Month[]} */
export const monthsIn = (scope) =>
  descendantsOf(scope).flatMap(
    (element) => (numberOn(element) === 15 && isSeen(element) && monthAround(element)) || [],
  );

/** @type {(element: Element) => boolean} whether no box around it has it scrolled away */
const isInSight = (element) =>
  lineage(element)
    .slice(1, MAX_WRAPPERS + 2)
    .every((box) => style(box).overflow === "visible" || overlap(rectOf(box), rectOf(element)));

/**
 * Narrows calendar days that have the same number to those that a person means: in their own month, and in sight.
 * @param {Element[]} rivals
 */
export function daysMeantAmong(rivals) {
  if (rivals.length < 2 || !rivals.every((rival) => /^\d\d?$/.test(shortText(rival, 2) ?? ""))) return rivals;
  const months = rivals.map(monthAround);
  if (months.includes(null)) return rivals;
  const own = rivals.filter((rival, index) => months[index]?.days.some((day) => drawnContains(rival, day)));
  return [own.filter(isInSight), own].find((days) => days.length > 0) ?? rivals;
}

/** @type {(month: Month) => number | null} counted in months from the year 0; null while the title is changing */
export function ordinalOf({ grid, days }) {
  const labels = lineage(days[14])
    .slice(0, 3)
    .flatMap((each) => [attr(each, "aria-label"), attr(each, "title")]);
  const labelled = labels.map((label) => dayIn(label ?? "")).find(Boolean);
  if (labelled) return labelled.year * 12 + labelled.month;
  for (const box of lineage(grid).slice(0, MAX_WRAPPERS + 2)) {
    const text = partsOf(box).join(" ");
    const [year, months] = [/\b\d{4}\b/.exec(text), monthsNamedIn(text)];
    if (year && months.length > 0) return new Set(months).size === 1 ? Number(year[0]) * 12 + months[0] : null;
  }
  return null;
}

/** @type {(element: Element) => boolean} */
const takesClicks = (element) => matches(element, "button,a,[role=button]") || style(element).cursor === "pointer";

/** @type {(box: Element, month: Month) => Element[]} the buttons above the days that show no words, from left to right */
function iconsAbove(box, { days }) {
  const isIcon = (/** @type {Element} */ each) =>
    takesClicks(each) && isSeen(each) && !/[\p{L}\d]/u.test(shortText(each, 20) ?? "words");
  return descendantsOf(box)
    .filter((each) => rectOf(each).bottom <= rectOf(days[0]).top && isIcon(each))
    .filter((each) => !matches(each, "input,select,td,[role=gridcell]") && !closest(parentOf(each), takesClicks))
    .sort((a, b) => rectOf(a).left - rectOf(b).left);
}

/**
 * Returns the arrow that turns a calendar towards another month: by its name or class, or else by its place.
 * @param {Month} month
 * @param {number} distance in months
 */
export function arrowFor(month, distance) {
  const hintOf = (/** @type {Element} */ icon) =>
    ["aria-label", "title", "class"].map((name) => attr(icon, name)).join();
  for (const box of lineage(month.grid).slice(0, MAX_WRAPPERS)) {
    const icons = iconsAbove(box, month);
    const named = icons.filter((icon) => (distance < 0 ? BACK : FORWARD).test(hintOf(icon)));
    const byYear = named.find((icon) => BY_YEAR.test(hintOf(icon)));
    const byMonth = named.find((icon) => !BY_YEAR.test(hintOf(icon)));
    if (byMonth) return (Math.abs(distance) > 6 && byYear) || byMonth;
    const isBarePair =
      icons.length === 2 && !icons.some((icon) => BACK.test(hintOf(icon)) || FORWARD.test(hintOf(icon)));
    if (isBarePair) return icons[distance < 0 ? 0 : 1];
  }
  return null;
}
