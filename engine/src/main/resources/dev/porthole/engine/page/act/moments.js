// Whether two texts are the same date or time, written in different ways.

import { calendarNames } from "../widgets/dates.js";

// "T", "th", "am", "de", "Uhr", "UTC": longer words that name no month or day are not part of a date.
const LONGEST_PARTICLE = 3;

/** @param {string} text @returns {number[] | null} its numbers other than zero; null if it has other words too */
function partsOf(text) {
  const parts = (text.toLowerCase().match(/\d+|\p{L}+/gu) ?? []).map((word) =>
    /\d/.test(word) ? Number(word) : (calendarNames().get(word) ?? (word.length <= LONGEST_PARTICLE ? 0 : NaN)),
  );
  return parts.includes(NaN) ? null : parts.filter((part) => part !== 0);
}

/** @param {number[]} parts */
const digitsOf = (parts) => [...parts.join("").replaceAll("0", "")].sort().join("");

/**
 * The page may add parts, such as the year, and order them as it likes.
 * @param {string} actual
 * @param {string} wanted
 */
export function isSameMoment(actual, wanted) {
  const held = /\d[-/.:]\d|\d \p{L}|\p{L}\.? \d/u.test(actual) ? partsOf(actual) : null;
  if (!held) return false;
  // Only the page knows which day "tomorrow" is.
  if (!/\d/.test(wanted)) return held.length >= 3 && /\d{4}/.test(actual);
  const sought = partsOf(wanted);
  if (!sought) return false;
  if (/^\d{3,8}$/.test(wanted) && digitsOf(sought) === digitsOf(held)) return true;
  const halfDays = /\d\s*[ap]\.?m\b/i.test(`${actual} ${wanted}`);
  /** @type {((a: number, b: number) => boolean)[]} */
  const readings = [
    (a, b) => a === b,
    (a, b) => Math.max(a, b) >= 1900 && Math.max(a, b) % 100 === Math.min(a, b),
    (a, b) => halfDays && Math.abs(a - b) === 12,
  ];
  let missing = sought;
  for (const same of readings) {
    missing = missing.filter((part) => {
      const at = held.findIndex((other) => same(part, other));
      return at < 0 || held.splice(at, 1).length === 0;
    });
  }
  // "12 am" is hour 0.
  const isMoment = held.length + sought.length >= 2 || /\d:\d\d/.test(actual);
  return isMoment && missing.every((part) => halfDays && part === 12 && /\b0?0:/.test(actual));
}
