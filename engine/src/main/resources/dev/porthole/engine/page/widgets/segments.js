// Date and time fields that are made of a spin button for each part: month, day, year, hour and so on.
import { attr, isInput, matches, rawTextOf } from "../dom.js";
import { labelsOf } from "../labels.js";
import { memo } from "../memo.js";
import { roleOf } from "../roles.js";
import { descendantsOf, lineage } from "../tree.js";
import { isRendered } from "../visibility.js";
import { monthNamed } from "./dates.js";

/** @typedef {"year" | "month" | "day" | "hour" | "minute" | "second" | "period"} Unit */
/** @typedef {{ element: Element, unit: Unit, max: number }} Segment */

const MAX_WRAPPERS = 5;
const MOST_ELEMENTS = 150;
/** @type {[Unit, RegExp][]} */
const NAMED_UNITS = [
  ["period", /period|meridiem|am.?pm/i],
  ["year", /\byears?\b/i],
  ["month", /\bmonths?\b/i],
  ["day", /\bdays?\b/i],
  ["hour", /\bhours?\b/i],
  ["minute", /\bminutes?\b/i],
  ["second", /\bseconds?\b/i],
];

/** @type {(element: Element) => number} */
const maxOf = (element) => Number(attr(element, "aria-valuemax") ?? attr(element, "max") ?? NaN);

/** @type {(element: Element, before: Unit | undefined, next: Element | undefined) => Unit | undefined} */
function unitOf(element, before, next) {
  for (const hint of ["data-type", "data-segment", "aria-label"]) {
    const named = NAMED_UNITS.find(([, name]) => name.test(attr(element, hint)?.split(",")[0] ?? ""));
    if (named) return named[0];
  }
  // In any language, the limits tell the parts apart.
  const max = maxOf(element);
  if (max === 59) return before === "minute" ? "second" : "minute";
  if (max >= 1000) return "year";
  if (max >= 28 && max <= 31) return "day";
  if (max <= 24 && next && maxOf(next) === 59) return "hour";
  if (before === "minute" || before === "second") return "period";
  return max === 12 ? "month" : undefined;
}

/** @type {(box: Element) => Segment[]} none unless the box is one date, time or range, and holds no other field */
export const segmentsIn = memo((box) => {
  const parts = descendantsOf(box);
  if (parts.length > MOST_ELEMENTS) return [];
  const spinners = parts.filter((part) => roleOf(part) === "spinbutton" && isRendered(part));
  const isOtherField = (/** @type {Element} */ part) =>
    matches(part, "input,select,textarea") && !matches(part, "[aria-hidden=true],[tabindex='-1']") && isRendered(part);
  if (spinners.length < 2 || parts.some((part) => !spinners.includes(part) && isOtherField(part))) return [];
  /** @type {Segment[]} */
  const segments = [];
  for (const [index, element] of spinners.entries()) {
    const unit = unitOf(element, segments.at(-1)?.unit, spinners[index + 1]);
    if (!unit) return [];
    segments.push({ element, unit, max: maxOf(element) });
  }
  const has = (/** @type {Unit} */ wanted) => segments.some(({ unit }) => unit === wanted);
  return (has("month") && (has("day") || has("year"))) || (has("hour") && has("minute")) ? segments : [];
});

/** @type {(box: Element) => boolean} */
export const isLabelledGroup = (box) =>
  matches(box, "fieldset,[role$=group],[aria-label],[aria-labelledby]") || labelsOf(box).length > 0;

/** @type {(element: Element) => Element | null} the field that a spin button is a segment of */
export function segmentedFieldAround(element) {
  if (roleOf(element) !== "spinbutton") return null;
  const boxes = lineage(element)
    .slice(1, MAX_WRAPPERS + 1)
    .filter((box) => segmentsIn(box).length > 0);
  return boxes.find(isLabelledGroup) ?? boxes[0] ?? null;
}

/** @type {(element: Element) => Element | null} the field that it is, or whose label or caption has fallen to it */
export function segmentedFieldOf(element) {
  if (segmentsIn(element).length > 0) return element;
  const hasOwnName = labelsOf(element).length === 0 && matches(element, "[aria-label],[aria-labelledby]");
  const field = hasOwnName ? null : segmentedFieldAround(element);
  const [first, ...others] = field ? segmentsIn(field) : [];
  return first?.element === element && others.every((other) => labelsOf(other.element).length === 0) ? field : null;
}

/** @type {(segment: Segment) => string} */
const shownBy = ({ element }) => (isInput(element) ? element.value : rawTextOf(element)).replace(/\p{Cf}/gu, "").trim();

/** @type {(segment: Segment) => number} NaN if it is empty. A period is 0 before noon, and 1 after. */
export function numberIn(segment) {
  const shown = shownBy(segment);
  if (segment.unit === "period" && /^[ap]\.?\s?m/i.test(shown)) return Number(/^p/i.test(shown));
  if (/^\d+$/.test(shown)) return Number(shown);
  const stated = isInput(segment.element) ? NaN : Number(attr(segment.element, "aria-valuenow") ?? NaN);
  return segment.unit === "period" ? Math.sign(stated) : (monthNamed(shown) ?? stated);
}

/** @type {(field: Element) => string} as it is shown, or "" if nothing has been entered */
export function segmentedValue(field) {
  const segments = segmentsIn(field);
  if (segments.every((segment) => segment.unit === "period" || Number.isNaN(numberIn(segment)))) return "";
  const texts = segments.map((segment, index) => {
    const next = segments[index + 1];
    if (!next) return shownBy(segment);
    const between = new Range();
    between.setStartAfter(segment.element);
    between.setEndBefore(next.element);
    return shownBy(segment) + (between.toString().replace(/\p{Cf}/gu, "") || " ");
  });
  return texts.join("").replace(/\s+/g, " ");
}
