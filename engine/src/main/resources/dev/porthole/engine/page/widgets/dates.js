// Reads dates and times out of text, in whatever order and with whatever separators they are written.

/** @typedef {{ year: number, month: number, day: number }} Day `month` is from 1, or NaN if its name is unknown */

export const TIME = /(\d{1,2}):([0-5]\d)(?::([0-5]\d)(?:\.\d+)?)?(?:\s*([ap])\.?\s?m\b\.?)?/i;

/** @type {Map<string, number> | null} */
let names = null;

/** Returns the number of each month's name, and 0 for a day of the week: in English, the browser's language and the page's. */
export function calendarNames() {
  if (names) return names;
  names = new Map([["sept", 9]]);
  const tags = ["en", globalThis.navigator?.language, globalThis.document?.documentElement.lang];
  for (const locale of tags.filter((tag) => /^[a-z]{2,3}(-[a-z]{2})?$/i.test(tag ?? ""))) {
    for (const width of /** @type {const} */ (["long", "short"])) {
      // Some languages inflect a month's name next to a day.
      const formats = [{ weekday: width, day: /** @type {const} */ ("numeric") }, {}].map(
        (rest) => new Intl.DateTimeFormat(locale, { month: width, ...rest }),
      );
      // The first days of this year's months fall on every day of the week.
      for (let month = 1; month <= 12; month++) {
        for (const { type, value } of formats.flatMap((format) => format.formatToParts(new Date(2001, month - 1, 1)))) {
          const name = value.toLowerCase().replace(".", "");
          if (type === "month" && /\D/.test(name)) names.set(name, month);
          else if (type === "weekday" && !names.has(name)) names.set(name, 0);
        }
      }
    }
  }
  return names;
}

/** @type {(word: string) => number | undefined} */
export const monthNamed = (word) => calendarNames().get(word.toLowerCase()) || undefined;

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
  if (actual === wanted || !/\d{4}|\d:\d/.test(wanted)) return false;
  return (
    differ(readingsOf(actual, true), readingsOf(wanted), isSameDay) ||
    differ(timesIn(actual), timesIn(wanted), (a, b) => a === b)
  );
}
