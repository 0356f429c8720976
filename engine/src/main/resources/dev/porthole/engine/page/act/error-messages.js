// What a page says in answer to an upload or a drop, where no state tells whether it took them.

import { matches } from "../dom.js";
import { normalize, shorten } from "../matching.js";
import { reading } from "../memo.js";
import { drawnLines, visibleText } from "../text.js";
import { closest, selectEverywhere } from "../tree.js";

const REFUSAL =
  /\b(too (large|big|small|many|long)|not (allowed|supported|accepted|permitted|valid|an?)|invalid|unsupported|rejected|refused|denied|exceeds?|cannot|can['’]t|could not|must)\b/i;
const DOUBT = /\b(only|max|maximum|limit|wrong|failed|error|not|already|larger|bigger|empty)\b/i;
const ERROR_STYLES = "[class*=error i], [class*=danger i], [class*=invalid i]";
// The red "Remove" button beside a file or a card is a sign of success.
const CONTROLS = "button, a, [role=button]";
const LONGEST_QUOTE = 160;

/** Returns the lines of text that a person sees. */
const shownLines = () => drawnLines(document.documentElement).split("\n").map(normalize).filter(Boolean);

/** @param {Element} element */
const isInControl = (element) => closest(element, (each) => matches(each, CONTROLS)) !== null;

/** Returns the texts that are drawn as errors. A red cross or asterisk says nothing. */
const shownErrors = () =>
  selectEverywhere(ERROR_STYLES)
    .filter((element) => !isInControl(element))
    .map(visibleText)
    .filter((text) => /\p{L}/u.test(text));

/** @param {string} line */
export const soundsDoubtful = (line) => REFUSAL.test(line) || DOUBT.test(line);

/**
 * Returns a function that tells what the page has begun to say since now.
 * @param {string[]} quoted names that the page may repeat, and whose own words mean nothing
 */
export function watchNotices(quoted) {
  const before = new Set(shownLines());
  /** @param {string} line */
  const ownWords = (line) => quoted.reduce((rest, name) => (name ? rest.replaceAll(name, " ") : rest), line);
  return () =>
    reading(() => {
      const lines = shownLines();
      const fresh = lines.filter((line) => !before.has(line));
      const errors = fresh.length > 0 ? shownErrors() : [];
      const refusal = fresh.find((line) => REFUSAL.test(ownWords(line)) || errors.includes(line));
      return { lines, fresh, ownWords, refusal: refusal && `The page says: "${shorten(refusal, LONGEST_QUOTE)}"` };
    });
}
