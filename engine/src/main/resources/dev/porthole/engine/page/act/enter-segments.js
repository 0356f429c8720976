// Types a date or a time into its segments.

import { valuesFor } from "../widgets/segment-values.js";
import { numberIn, segmentedValue, segmentsIn } from "../widgets/segments.js";
import { focus, hasFocus, isNativeField } from "./fields.js";
import { NEXT_FRAME, pressing } from "./procedure.js";

/** @import { Procedure } from "./procedure.js" */
/** @import { Widget } from "./widgets.js" */
/** @import { Segment, Unit } from "../widgets/segments.js" */

// A field keeps its day within its month, so the larger units go first.
const ORDER = ["year", "month", "day", "hour", "minute", "second", "period"];
const LONGEST_SEGMENT = 4;

/** @type {(segment: () => Segment, keys: string[]) => Procedure} */
function* pressIn(segment, keys) {
  focus(segment().element);
  // A field may mark the segment that has the focus only in its next rendering.
  yield NEXT_FRAME;
  const { element } = segment();
  if (!hasFocus(element)) return;
  if (isNativeField(element)) element.select();
  yield pressing(keys);
}

/** @type {(segment: () => Segment, value: number) => Procedure} */
function* enterValue(segment, value) {
  const { unit } = segment();
  if (unit !== "period")
    return yield* pressIn(segment, Array.from(String(value).padStart(unit === "year" ? 4 : 2, "0")));
  // In other languages the periods begin with other letters.
  for (const key of [value === 0 ? "a" : "p", "ArrowUp", "ArrowUp"]) {
    if (numberIn(segment()) !== value) yield* pressIn(segment, [key]);
  }
}

/** @type {(segment: () => Segment) => Procedure} */
function* erase(segment) {
  for (let count = 0; count < LONGEST_SEGMENT && !Number.isNaN(numberIn(segment())); count++) {
    yield* pressIn(segment, ["Backspace"]);
  }
}

/** @type {(units: Unit[]) => string} */
function formatOf(units) {
  const date = units.includes("month") ? [units.includes("day") ? "2031-03-04" : "2031-03"] : [];
  const one = [...date, ...(units.includes("hour") ? ["14:30"] : [])].join("T");
  const example = units.lastIndexOf(units[0]) > 0 ? `${one} – ${one}` : one;
  return `It takes a value such as ${example}, or one in the order that it shows: ${units.join(", ")}.`;
}

/** @type {(field: () => Element, text: string) => Widget} */
export function segmentedWidget(field, text) {
  const first = segmentsIn(field());
  const units = first.map(({ unit }) => unit);
  const segmentAt = (/** @type {number} */ index) => () => segmentsIn(field())[index] ?? first[index];
  const shown = () => segmentedValue(field());
  if (text.trim() === "") {
    return {
      shown,
      holds: () => shown() === "",
      *enter() {
        for (const index of units.keys()) yield* erase(segmentAt(index));
      },
    };
  }
  const { values, real } = valuesFor(units, text) ?? { values: [], real: false };
  const isSet = (/** @type {number} */ index) => numberIn(segmentAt(index)()) === values[index];
  const rankOf = (/** @type {number} */ index) =>
    ORDER.indexOf(units[index]) + (units.indexOf(units[index]) < index ? ORDER.length : 0);
  return {
    unfit: values.length === 0 ? formatOf(units) : undefined,
    flaw: real ? undefined : "There is no such day.",
    shown,
    holds: () => real && units.every((_, index) => isSet(index)),
    *enter() {
      for (const index of Array.from(units.keys()).sort((a, b) => rankOf(a) - rankOf(b))) {
        if (!isSet(index)) yield* enterValue(segmentAt(index), values[index]);
      }
    },
  };
}
