// Deals a date, a time or a range of them out to the segments of a field.
import { TIME, exists, hourOfDay, monthNamed } from "./dates.js";

/** @import { Unit } from "./segments.js" */

const ISO_DATE = /^(\d{4})-(\d\d)(?:-(\d\d))?$/;
const TOKENS = new RegExp(`\\d{4}-\\d\\d(?:-\\d\\d)?(?!\\d)|${TIME.source}|\\d+|\\p{L}+`, "giu");
const DATE_UNITS = ["year", "month", "day"];

/** @type {(units: Unit[]) => Unit[][]} the start and the end of a range, or else the one value */
function endsOf(units) {
  const repeat = units.indexOf(units[0], 1);
  return repeat < 0 ? [units] : [units.slice(0, repeat), units.slice(repeat)];
}

/** @type {(units: Unit[], tokens: string[]) => Partial<Record<Unit, number>>} takes the tokens that it uses */
function takeDate(units, tokens) {
  const iso = units.length > 0 && ISO_DATE.exec(tokens[0] ?? "");
  if (iso) {
    tokens.shift();
    return { year: Number(iso[1]), month: Number(iso[2]), day: Number(iso[3]) };
  }
  const own = tokens.splice(0, units.length);
  const month = own.map(monthNamed).find(Boolean);
  // A month's name and a year of four digits are known wherever they stand.
  const year = Number(own.find((token) => /^\d{4}$/.test(token)));
  const rest = own.filter((token) => /^\d\d?$/.test(token)).map(Number);
  const unknown = (/^\d{4}$/.test(own[0]) ? DATE_UNITS : units).filter(
    (unit) => units.some((each) => each === unit) && unit !== "year" && !(month && unit === "month"),
  );
  return { year, month, ...Object.fromEntries(unknown.map((unit, index) => [unit, rest[index]])) };
}

/** @type {(units: Unit[], tokens: string[]) => Partial<Record<Unit, number>>} */
function takeTime(units, tokens) {
  const time = units.includes("hour") && TIME.exec(tokens.shift() ?? "");
  if (!time || Number(time[1]) > (time[4] ? 12 : 23) || (Number(time[3]) > 0 && !units.includes("second"))) return {};
  const hour = hourOfDay(Number(time[1]), time[4]);
  return {
    hour: units.includes("period") ? hour % 12 || 12 : hour,
    minute: Number(time[2]),
    second: Number(time[3] ?? 0),
    period: Number(hour >= 12),
  };
}

/**
 * @param {Unit[]} units in the order in which they are shown
 * @param {string} text in that order, or in ISO form
 * @returns {{ values: number[], real: boolean } | null} a value for each unit; `real` unless it is a day such as
 *     31 February; null if the text does not fit
 */
export function valuesFor(units, text) {
  const tokens = (text.match(TOKENS) ?? []).filter((token) => /\d/.test(token) || monthNamed(token));
  let real = true;
  const values = endsOf(units).flatMap((end) => {
    const dateUnits = end.filter((unit) => DATE_UNITS.includes(unit));
    const parts = { ...takeDate(dateUnits, tokens), ...takeTime(end, tokens) };
    const day = end.includes("day") ? (parts.day ?? NaN) : 1;
    real &&= dateUnits.length === 0 || exists({ year: parts.year || 2000, month: parts.month ?? NaN, day });
    return end.map((unit) => parts[unit] ?? NaN);
  });
  return tokens.length === 0 && !values.some(Number.isNaN) ? { values, real } : null;
}
