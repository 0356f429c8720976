// How alike two texts are, for suggestions only: nothing is ever found by it.
import { fold, normalize, undecorated } from "./matching.js";

const LONGEST = 100;

/** @type {(a: string, b: string) => number} edits between them, where swapping neighbours is one */
function editDistance(a, b) {
  let twoBack = /** @type {number[]} */ ([]);
  let previous = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      row[j] = Math.min(previous[j] + 1, row[j - 1] + 1, previous[j - 1] + Number(a[i - 1] !== b[j - 1]));
      if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1])
        row[j] = Math.min(row[j], twoBack[j - 2] + 1);
    }
    [twoBack, previous] = [previous, row];
  }
  return previous[b.length];
}

/** @type {(text: string) => string[]} */
const wordsOf = (text) => text.split(/[^\p{L}\p{N}\p{M}]+/u).filter(Boolean);

/** @type {(text: string) => string[]} but for a count in brackets, which changes while the thing stays the same */
const numbersIn = (text) => text.replace(/[([]\d+[)\]]/g, "").match(/\d+/g) ?? [];

/** @type {(wanted: string) => (name: string) => number} as `distanceFrom`, but another number names another thing */
export function nameDistanceFrom(wanted) {
  const numbers = numbersIn(wanted);
  const distanceTo = distanceFrom(wanted);
  return (name) => (numbers.every((number) => name.match(/\d+/g)?.includes(number)) ? distanceTo(name) : Infinity);
}

/**
 * @param {string} wanted
 * @returns {(text: string) => number} under 1 for a slip of the keys, under 2 for more or fewer words, under 3 for
 *     shared words, and Infinity for no likeness
 */
export function distanceFrom(wanted) {
  const sought = undecorated(fold(normalize(wanted))).slice(0, LONGEST);
  const soughtWords = wordsOf(sought);
  const slips = Math.max(1, Math.floor(sought.length / 3));
  return (raw) => {
    const text = undecorated(fold(normalize(raw)));
    if (text === "" || sought === "") return Infinity;
    const longer = Math.max(text.length, sought.length);
    const edits = Math.abs(text.length - sought.length) > slips ? Infinity : editDistance(sought, text);
    if (edits <= slips && edits < longer) return edits / longer;
    const words = wordsOf(text);
    const shared = soughtWords.filter((word) => words.includes(word));
    const isPart = shared.length > 0 && (shared.length === soughtWords.length || shared.length === words.length);
    if (isPart || (sought.length > 2 && text.includes(sought)))
      return 2 - Math.min(text.length, sought.length) / longer;
    const common = shared.join("").length / soughtWords.join("").length;
    return common >= 0.5 ? 3 - common : Infinity;
  };
}

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T) => number} distance
 * @param {number} most
 * @returns {{item: T, distance: number}[]} the nearest first, without those that are much farther than it
 */
export function nearest(items, distance, most) {
  const near = items.map((item) => ({ item, distance: distance(item) })).filter((entry) => entry.distance < Infinity);
  near.sort((a, b) => a.distance - b.distance);
  return near.filter((entry) => entry.distance <= near[0].distance + 1).slice(0, most);
}
