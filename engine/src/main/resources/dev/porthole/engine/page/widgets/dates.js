// Reads dates and times out of text, in whatever order and with whatever separators they are written.

/** @typedef {{ year: number, month: number, day: number }} Day `month` is from 1, or NaN if its name is unknown */

export const TIME = /(\d{1,2}):([0-5]\d)(?::([0-5]\d)(?:\.\d+)?)?(?:\s*([ap])\.?\s?m\b\.?)?/i;

/** @type {Map<string, Map<string, number>>} */
const monthNames = new Map();

/** @type {(language: string) => Map<string, number>} */
function monthsIn(language) {
  const names = new Map([["sept", 9]]);
  for (const locale of ["en", language]) {
    for (const style of /** @type {const} */ (["long", "short"])) {
      const format = new Intl.DateTimeFormat(locale, { month: style, calendar: "gregory" });
      for (let month = 1; month <= 12; month++) {
        names.set(
          format
            .format(new Date(2000, month - 1, 15))
            .toLowerCase()
            .replace(".", ""),
          month,
        );
      }
    }
  }
  return names;
}

/** @type {(word: string) => number | undefined} by its name in English, or in the page's language */
export function monthNamed(word) {
  const language = /^[a-z]{2,3}\b/i.exec(globalThis.document?.documentElement.lang ?? "")?.[0] ?? "en";
  if (!monthNames.has(language)) monthNames.set(language, monthsIn(language));
  return monthNames.get(language)?.get(word.toLowerCase());
}

/** @type {(text: string) => string[]} */
const wordsIn = (text) => text.match(/\p{L}{3,}/gu) ?? [];

/** @type {(text: string) => number[]} */
export const monthsNamedIn = (text) => wordsIn(text).flatMap((word) => monthNamed(word) ?? []);

/**
 * Returns each day that the text can mean: two for 03/04/2031, and none if it is not one date.
 * @param {string} text
 * @param {boolean} [loosely] also with a year of two digits, or a month whose name is unknown
 * @returns {Day[]}
 */
export function readingsOf(text, loosely = false) {
  const numbers = text.replace(TIME, " ").match(/\d+/g) ?? [];
  const isYear = (/** @type {string} */ digits) => digits.length === 4 || (loosely && digits.length === 2);
  const named = numbers.length === 2 ? (monthsNamedIn(text).at(-1) ?? NaN) : null;
  if (named === null ? numbers.length !== 3 : Number.isNaN(named) && !(loosely && wordsIn(text).length > 0)) return [];
  const [first = "", second = "", third = ""] = numbers;
  const orders =
    named === null
      ? [
          [first, second, third],
          [third, first, second],
          [third, second, first],
        ]
      : [
          [first, "", second],
          [second, "", first],
        ];
  return orders
    .filter(([year, month, day]) => isYear(year) && month.length <= 2 && day.length <= 2)
    .map(([year, month, day]) => ({ year: Number(year), month: named ?? Number(month), day: Number(day) }));
}

/** @type {(day: Day) => boolean} */
export const exists = ({ year, month, day }) =>
  month >= 1 && month <= 12 && day >= 1 && day <= new Date(year, month, 0).getDate();

/** @type {(text: string) => Day | null} the day, if the text can mean only one */
export function dayIn(text) {
  const days = readingsOf(text).filter(exists);
  return days.length > 0 && days.every(({ month }) => month === days[0].month) ? days[0] : null;
}

/** @type {(hour: number, period: string | undefined) => number} on a clock of 24 hours */
export const hourOfDay = (hour, period) => (period ? (hour % 12) + (/^p/i.test(period) ? 12 : 0) : hour);

/** @type {(text: string) => number[]} the minutes since midnight that it can mean: two for 2:30 */
function timesIn(text) {
  const [, hour, minute, , period] = TIME.exec(text) ?? [];
  if (!hour) return [];
  const periods = period || !/^([1-9]|1[0-2])$/.test(hour) ? [period] : ["a", "p"];
  return periods.map((each) => hourOfDay(Number(hour), each) * 60 + Number(minute));
}

/**
 * Whether both are dates or times, and no way of reading them makes them the same.
 * @param {string} actual
 * @param {string} wanted
 */
export function isOtherDate(actual, wanted) {
  /** @type {<T>(shown: T[], meant: T[], isSame: (a: T, b: T) => boolean) => boolean} */
  const differ = (shown, meant, isSame) =>
    shown.length > 0 && meant.length > 0 && !shown.some((one) => meant.some((other) => isSame(one, other)));
  /** @type {(shown: Day, meant: Day) => boolean} */
  const isSameDay = ({ year, month, day }, meant) =>
    day === meant.day &&
    (Number.isNaN(month) || month === meant.month) &&
    [meant.year, meant.year % 100].includes(year);
  // A page may show an instant in its own time zone.
  if (/:\d\d(\.\d+)?(Z|[-+]\d\d:?\d\d)$/.test(wanted)) return false;
  return (
    differ(readingsOf(actual, true), readingsOf(wanted), isSameDay) ||
    differ(timesIn(actual), timesIn(wanted), (a, b) => a === b)
  );
}
