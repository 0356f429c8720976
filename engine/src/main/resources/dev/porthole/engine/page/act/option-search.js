// Scrolls a list that draws only some of its options, until the wanted one is among them.

import { matches } from "../dom.js";
import { lineage } from "../tree.js";
import { labelOf } from "./options.js";

/**
 * @typedef {object} Search
 * @property {Element} [scroller]
 * @property {{ low: number, high: number } | null} [range] where in a sorted list the option can still be
 */

const ORDER = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });

/** @param {Element[]} options */
export function scrollerOf(options) {
  const around = options.length > 0 ? lineage(options[0]).slice(1, 5) : [];
  return around.find(
    (each) =>
      !matches(each, "html, body") &&
      each.scrollHeight > each.clientHeight + 1 &&
      getComputedStyle(each).overflowY !== "visible",
  );
}

/**
 * @param {string[]} labels
 * @param {string} choice
 * @returns {number} 1 if they are sorted and the choice would come below them, -1 if above them, and else 0
 */
function sideOf(labels, choice) {
  const turns = new Set(labels.slice(1).map((label, index) => Math.sign(ORDER.compare(label, labels[index]))));
  const [direction] = turns;
  if (turns.size !== 1 || labels.length < 3) return 0;
  const sides = new Set(labels.map((label) => Math.sign(ORDER.compare(choice, label)) * direction));
  return sides.size === 1 ? [...sides][0] : 0;
}

/** @type {(search: Search, scroller: Element, labels: string[], choice: string) => number | null} */
function bisect(search, { scrollTop, scrollHeight, clientHeight }, labels, choice) {
  const { low, high } = search.range ?? { low: 0, high: scrollHeight - clientHeight };
  const side = sideOf(labels, choice);
  const range = side > 0 ? { low: scrollTop + clientHeight / 2, high } : { low, high: scrollTop - clientHeight / 2 };
  search.range = side !== 0 && range.low <= range.high ? range : null;
  return search.range && (range.low + range.high) / 2;
}

/**
 * Halves the way through a list that looks sorted. If that fails, goes through all of it from the top.
 * @param {Search} search
 * @param {Element[]} options those that are drawn now
 * @param {string} choice
 * @returns {boolean} false if there is nowhere left to look
 */
export function scrollTowards(search, options, choice) {
  const scroller = scrollerOf(options) ?? search.scroller;
  if (!scroller) return false;
  search.scroller = scroller;
  const moves = (/** @type {number} */ top) => {
    const before = scroller.scrollTop;
    scroller.scrollTo({ top, behavior: "instant" });
    return scroller.scrollTop !== before;
  };
  if (search.range !== null) {
    const middle = bisect(search, scroller, options.map(labelOf), choice);
    if (middle !== null && moves(middle)) return true;
    search.range = null;
    if (moves(0)) return true;
  }
  return moves(scroller.scrollTop + scroller.clientHeight * 0.9);
}
