// Tells which words of a name or of markup may be different in the next run. Knows nothing of elements.

const TOKEN = /[\p{L}\p{N}]+(?:-[\da-f]{4,}(?![\p{L}\p{N}]))*/giu;
const UNITS = "(?:sec(?:ond)?|min(?:ute)?|h(?:ou)?r|day|week|month|year)s?";
const AMOUNT = `(?:(?:about|over|almost|less than) )?(?:(?:\\d+|an?|a few) ${UNITS}|\\d+ ?[smhdwy])`;
const AGE = new RegExp(`\\b(?:${AMOUNT} ago|in \\d+ ${UNITS}|just now)\\b`, "gi");
const MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*\\.?";
const DATE_OR_SERIAL = new RegExp(
  [
    "\\d{1,4}[-/.]\\d{1,2}[-/.]\\d{2,4}T?",
    "\\d{1,2}:\\d\\d(?::\\d\\d)?(?: ?[AaPp][Mm]\\b)?",
    `\\b${MONTH} \\d{1,2}\\b`,
    `\\b\\d{1,2} ${MONTH}`,
    "#\\d+",
    "\\d{4,}",
  ].join("|"),
  "g",
);
const STATE =
  /(?:^|[-_])(?:active|selected|current|checked|open(?:ed)?|expanded|collapsed|hover(?:ed)?|focus(?:ed)?|highlight(?:ed)?|disabled|loading|dirty|touched|(?:in)?valid|visible|hidden|show)(?:$|[-_])/i;
const GAP = "\n";

/** @type {(token: string) => boolean} a hash, a UUID, a timestamp, or a jumble of letters and digits */
const isGenerated = (token) =>
  /^(?=.*\d)[\da-f-]{7,}$/i.test(token) && !/^\d{1,6}(-\d{1,6})*$/.test(token)
    ? true
    : token.length >= 6 && (token.match(/\d+|\p{L}+/gu) ?? []).length >= 4;

/**
 * What a caller knows about the texts of a page.
 * @typedef {object} Known
 * @property {string[]} entered texts that the test itself typed, and will type again
 * @property {string[]} times texts that the markup calls a time
 */

/** @type {(text: string, found: RegExp, entered: string[], test?: (part: string) => boolean) => string} */
const without = (text, found, entered, test = () => true) =>
  text.replace(found, (part) =>
    test(part) && !entered.some((typed) => typed.toLowerCase().includes(part.toLowerCase())) ? GAP : part,
  );

/** @type {(text: string, parts: string[]) => string} */
const withoutWords = (text, parts) =>
  parts.reduce((rest, part) => ` ${rest} `.replaceAll(` ${part} `, ` ${GAP} `).slice(1, -1), text);

/** @type {(name: string, known: Known) => string} */
function withoutFleeting(name, { entered, times }) {
  const ages = times.filter((time) => !/\d/.test(time));
  return without(without(withoutWords(name, ages), AGE, entered), TOKEN, entered, isGenerated);
}

/** @type {(name: string, known: Known) => string} */
const withoutChanging = (name, known) =>
  without(withoutFleeting(withoutWords(name, known.times), known), DATE_OR_SERIAL, known.entered);

/** @type {(name: string, known: Known) => boolean} whether it holds a generated id or an age, which no later run shows */
export const willChange = (name, known) => withoutFleeting(name, known) !== name;

/** @type {(name: string, known: Known) => boolean} also for a date, a time or a serial number, which may be fixed data */
export const mayChange = (name, known) => withoutChanging(name, known) !== name;

/** @type {(name: string, known: Known) => string} its longest run of words that do not change; empty if there is none */
export function lastingPartOf(name, known) {
  const parts = withoutChanging(name, known)
    .split(GAP)
    .map((part) => part.replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{N}]+$/gu, ""))
    .filter((part) => /\p{L}{3}/u.test(part));
  return parts.reduce((longest, part) => (part.length > longest.length ? part : longest), "");
}

/**
 * Frameworks number their ids and hash their classes, and a state's class comes and goes.
 * @type {(value: string) => boolean} whether an id, a class or an attribute's value looks written by a person
 */
export const isAuthored = (value) =>
  /^[\p{L}#/][\p{L}_./#-]{1,59}$/u.test(value) &&
  !STATE.test(value) &&
  !/^(css|sc|jss|svelte)-|\p{Ll}\p{Lu}\p{Ll}?\p{Lu}\p{Ll}?(?:\p{Lu}|$)/u.test(value);
