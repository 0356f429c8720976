// Whether a field holds the text that was put in. A page may reformat it; it may not lose a letter, a digit or a
// symbol, run two numbers together, or keep its old words.

import { isSameMoment } from "./moments.js";
import { isOtherDate } from "../widgets/dates.js";

const SIGNIFICANT = /[\p{L}\p{N}\p{M}\p{Extended_Pictographic}]/gu;
const INSIGNIFICANT = /[^\p{L}\p{N}\p{M}\p{Extended_Pictographic}]+/gu;
const WORDS = /\p{N}+|[\p{L}\p{M}\p{Extended_Pictographic}]+/gu;
// What only lays a text out: spaces, inner dashes, the marks next to the numbers in a code, and a final slash.
const SEPARATORS = /[\s\p{Cf}]|(?<!^)-(?!$)|(?<=\d)[.,:/'⁄](?=[\p{L}\d])|(?<=\p{L})[./](?=\d)|(?<=.)\/$/gu;
// The same, in a phone number or an amount.
const NUMBER_DRESS = /^\+|[()\p{Sc}]/gu;
// An editor turns these into formatting.
const MARKUP = /^(#+|>|[-+]) |[*_`~[\]()]/gm;
// Shorter numbers say something else once they are run together: "1/2", "10-20", "12:30".
const GROUPED = /^(\d{1,3}([.,]\d{3})+|(?=.{7})\d[\d-]+|(?=.{8})\d{2,}([-/:.,]\d{2,})+)$/;
// What a mask may keep in front of any text: "INV-", "https://", "Re: ". And behind it: "@example.com".
const FIXED_START = /^\s*\S*([-/:@#_]\s*|\.)$/;
const FIXED_END = /^[-/.@_]\S*\s*$/;
// And around a number: a country's code or a currency in front, a unit or decimals behind.
const NUMBER_START = /^\W*(\d{1,3}|\p{L}{1,3})[^\p{L}\d]*$/u;
const NUMBER_END = /^([.,]0+)?\s*\D\S*\s*$/;
const NUMBER = /\.?\d(?:[\d.,\s']*\d)?/g;
// In an address every sign counts.
const EMAIL = /^\s*[\w.+-]{1,64}@[\w.-]{1,255}\s*$/;
const CONCEALED = /[•●∙*]{3}|[xX]{3}[-\s]/;
const PHONE_DIGITS = 7;
const COUNTRY_CODE_DIGITS = 3;
const PLAIN_NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)$/;
const AMOUNT_WITH_FRACTION = /^\D*(\d[\d,]*\.|\d[\d.]*,)\d{1,2}\D*$/;

/** @param {string} text */
const folded = (text) =>
  text
    .normalize("NFKC")
    .replace(/\p{Variation_Selector}/gu, "")
    .replace(/[‘’]/g, "'")
    .replace(/[“”„«»]/g, '"')
    .replace(/\p{Pd}/gu, "-")
    .toUpperCase()
    .toLowerCase();

/** @param {string} text */
const essence = (text) => folded(text).replace(INSIGNIFICANT, "");

/** @param {string} text */
const withoutLeadingZeros = (text) => text.replace(/(?<![\d.,])0+(?=\d)/g, "");

/** @param {string} actual @param {string} wanted */
const areNumbers = (actual, wanted) => PLAIN_NUMBER.test(wanted) && actual.match(NUMBER)?.length === 1;

/** @param {string} actual in any locale's notation, with any unit @param {string} wanted */
function isSameNumber(actual, wanted) {
  const digits = (actual.match(NUMBER)?.[0] ?? "").replace(/[\s']/g, "");
  const sign = /^[^\p{L}\d]*[-−(]/u.test(actual) ? -1 : 1;
  const readings = [digits.replaceAll(",", ""), digits.replaceAll(".", "").replace(",", ".")];
  // A point groups thousands only before three digits.
  return readings
    .slice(0, /\.(?!\d{3}\b)/.test(digits) ? 1 : 2)
    .some((reading) => sign * Number(reading) === Number(wanted));
}

/** @param {string} actual @param {string} wanted "12,5" and "$12.50" are other amounts without their decimal mark */
function losesFraction(actual, wanted) {
  const numbers = actual.match(NUMBER);
  return AMOUNT_WITH_FRACTION.test(wanted) && numbers?.length === 1 && !/[.,]\d{1,2}$/.test(numbers[0]);
}

/** @param {string} actual @param {string} wanted @param {boolean} markup "C++" is not "C", nor "1/2" "12" */
function losesSymbols(actual, wanted, markup) {
  const [held, sought] = [folded(actual), folded(markup ? wanted.replace(MARKUP, "") : wanted).trim()];
  const symbols = (/\p{L}/u.test(sought) ? sought : sought.replace(NUMBER_DRESS, ""))
    .replace(SEPARATORS, "")
    .replace(SIGNIFICANT, "");
  const joins = (/** @type {string} */ run) =>
    !GROUPED.test(run) && !held.includes(run) && held.includes(run.replace(/\D/g, ""));
  const runs = (sought.match(/\d+(?:[-/:.,⁄]\d+)*/g) ?? []).filter((run) => /\D/.test(run));
  return !isScatteredIn(symbols, held) || runs.some(joins);
}

/**
 * Whether the two differ only in case, spacing and separators.
 * @param {string} actual
 * @param {string} wanted
 * @param {boolean} [markup] whether the field is an editor, which may turn symbols into formatting
 */
export function isSameText(actual, wanted, markup = false) {
  if (EMAIL.test(wanted)) return folded(actual).trim() === folded(wanted).trim();
  // Here a sign or a point is no mere separator, and a final zero is no digit lost.
  if (/^-|\./.test(wanted) && areNumbers(actual, wanted)) return isSameNumber(actual, wanted);
  if (losesFraction(actual, wanted)) return false;
  if (essence(wanted) === "" && wanted.trim() !== "")
    return actual.replace(/\s/g, "").includes(wanted.replace(/\s/g, ""));
  const sought = essence(wanted);
  const same = essence(actual) === sought || essence(withoutLeadingZeros(actual)) === sought;
  return same && !losesSymbols(actual, wanted, markup) && !isOtherDate(actual, wanted);
}

/**
 * Whether the page has put a prefix or suffix around the text: "+1", "kg", ".00". "50" does not hold "5".
 * @param {string} actual
 * @param {string} wanted
 * @param {string} before what the field held, which is no decoration unless it is a mask's fixed part
 */
export function isDecoratedText(actual, wanted, before) {
  if (EMAIL.test(wanted) && !folded(actual).includes(folded(wanted).trim())) return false;
  const sought = essence(wanted);
  if (sought === "") return wanted.trim() === "" && /^\+\d{1,3}[^\p{L}\p{N}]*$/u.test(actual);
  if (losesSymbols(actual, wanted, false) || isOtherDate(actual, wanted)) return false;
  // A country's code takes the place of the zero that begins a national number.
  const [digits, number] = [essence(actual), sought.replace(/^00?/, "")];
  if (actual.startsWith("+") && sought.length >= PHONE_DIGITS && digits.endsWith(number))
    return digits.length - number.length <= COUNTRY_CODE_DIGITS;
  const around = surroundingsOf(sought, actual, true);
  if (around && isOldText(around, wanted, before)) return false;
  if (areNumbers(actual, wanted) && (sought.length < PHONE_DIGITS || /^-|\./.test(wanted)))
    return isSameNumber(actual, wanted);
  return around !== null && !losesFraction(actual, wanted);
}

/**
 * Returns what stands before and after the words of the text that spell an essence, or null if none do.
 * @param {string} sought
 * @param {string} text
 * @param {boolean} whole false if the last of those words may go on
 */
function surroundingsOf(sought, text, whole) {
  const source = folded(text);
  /** @type {Map<number, number>[]} from a place in the essence to that in the source, where a word starts and ends */
  const [starts, ends] = [new Map(), new Map()];
  let spelled = "";
  for (const { 0: word, index } of source.matchAll(WORDS)) {
    starts.set(spelled.length, index);
    spelled += word;
    ends.set(spelled.length, index + word.length);
  }
  for (const [at, start] of starts) {
    const end = ends.get(at + sought.length);
    if ((end !== undefined || !whole) && spelled.startsWith(sought, at))
      return { front: source.slice(0, start), back: source.slice(end ?? source.length) };
  }
  return null;
}

/** @param {{ front: string, back: string }} around @param {string} wanted @param {string} before */
function isOldText({ front, back }, wanted, before) {
  const old = essence(before);
  const numeric = !/\p{L}/u.test(wanted);
  const wasThere = (/** @type {string} */ part) =>
    old !== "" && !isBlank(part) && (old.includes(essence(part)) || (!numeric && essence(part).includes(old)));
  return (
    (wasThere(front) && !FIXED_START.test(front) && !(numeric && NUMBER_START.test(front))) ||
    (wasThere(back) && !FIXED_END.test(back) && !(numeric && NUMBER_END.test(back)))
  );
}

/**
 * Whether a field still has all of its old text, after a key that should have replaced it.
 * @param {string} actual
 * @param {string} key
 * @param {string} before
 */
export function keepsOldText(actual, key, before) {
  const [held, old] = [essence(actual), essence(before)];
  const fixed = FIXED_START.test(before) || /^\+\d{1,3}\D*$/.test(before);
  return old !== "" && !fixed && held.includes(old) && held !== essence(key) && !isDecoratedText(actual, key, before);
}

/**
 * Whether an editor shows the end of a long text, of which it draws only the lines near the caret.
 * @param {string} shown
 * @param {string} wanted
 */
export function showsLastLines(shown, wanted) {
  return isScatteredIn(wanted.split("\n").map(essence).filter(Boolean).slice(-3), essence(shown));
}

/**
 * Whether a field has the letters and digits that were typed after its own. A field of tags takes away what comes
 * before a separator, and one for a code may empty itself when that is complete.
 * @param {string} actual
 * @param {string} typed
 * @param {string} before
 */
export function keepsTyped(actual, typed, before) {
  const held = essence(actual);
  const sought = essence(withoutLeadingZeros(typed));
  // A field that is full may already have those characters.
  if (actual === before && !isBlank(before) && sought !== "") return false;
  if (held === essence(typed.split(/[,; ]/).at(-1) ?? "") || (actual === "" && /^\d+$/.test(typed))) return true;
  return isScatteredIn(sought, held);
}

/** @param {Iterable<string>} pieces lines, or a text's characters @param {string} whole whether it has them in order */
function isScatteredIn(pieces, whole) {
  let from = 0;
  return [...pieces].every((piece) => {
    const at = whole.indexOf(piece, from);
    from = at + piece.length;
    return at >= 0;
  });
}

/** @param {string} text whether it has no letter or digit, as an empty mask has none */
export const isBlank = (text) => essence(text) === "";

/**
 * Whether a field that held the text has lost it. When a field is left a page may do more than it does at each key:
 * complete a word, conceal a card's number, or write a date, a time or a sum in a form of its own.
 * @param {string} actual
 * @param {string} wanted
 * @param {string} before what it held before the fill
 */
export function isLostLater(actual, wanted, before) {
  if (isSameText(actual, wanted)) return false;
  if (isBlank(wanted)) return actual === before;
  if (isDecoratedText(actual, wanted, before)) return actual === before && /\p{L}/u.test(wanted);
  if (actual === before) return true;
  if (CONCEALED.test(actual) && /\d{3}/.test(wanted) && !CONCEALED.test(wanted)) return false;
  if (isBlank(actual) || isOtherDate(actual, wanted)) return true;
  if (areNumbers(actual, wanted)) return !isSameNumber(actual, wanted);
  if (isSameMoment(actual, wanted)) return false;
  if (EMAIL.test(wanted) || losesFraction(actual, wanted) || losesSymbols(actual, wanted, false)) return true;
  const completed = surroundingsOf(essence(withoutLeadingZeros(wanted)), withoutLeadingZeros(actual), false);
  return completed === null || isOldText(completed, wanted, before);
}
