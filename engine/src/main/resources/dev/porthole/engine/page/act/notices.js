// What a page says after an upload or a drop. Words decide no verdict: Java adds them to the message of a later failure.

import { withBuiltIns } from "../builtins.js";
import { EVERYTHING, isElement } from "../dom.js";
import { normalize, shorten } from "../matching.js";
import { reading } from "../memo.js";
import { report } from "../report.js";
import { drawnLines } from "../text.js";
import { parentOf, rootsOf } from "../tree.js";

const MOST_LINES = 3;
const LONGEST_LINE = 400;
// A page that never rests must not be read for ever.
const MOST_READINGS = 100;
// Nor a long one to its end.
const LONGEST_READING = 5000;

/** @type {MutationObserver | null} */
let observer = null;

/** @param {Element} element */
const linesOf = (element) => drawnLines(element, LONGEST_READING).split("\n").map(normalize).filter(Boolean);

/** @param {MutationRecord} record */
function changedBy({ type, target, addedNodes }) {
  const nodes = type === "childList" ? [...addedNodes] : [target];
  return nodes.flatMap((node) => (isElement(node) ? node : (parentOf(node) ?? [])));
}

function stop() {
  observer?.disconnect();
}

/**
 * Reports the lines that appear from now until the next press or key.
 * @param {"UPLOAD" | "DROP"} topic
 * @returns {() => boolean} tells whether the document has changed at all
 */
export function watchNotices(topic) {
  stop();
  const known = new Set(linesOf(document.documentElement));
  /** @type {string[]} */
  let lines = [];
  let readings = 0;

  /** @param {MutationRecord[]} records */
  function read(records) {
    if (++readings >= MOST_READINGS) stop();
    const changed = [...new Set(records.flatMap(changedBy))].filter((element) => element.isConnected);
    const fresh = [...new Set(reading(() => changed.flatMap(linesOf)))].filter((line) => !known.has(line));
    if (fresh.length === 0) return;
    for (const line of fresh) known.add(line);
    lines = [...lines, ...fresh.slice(0, MOST_LINES).map((line) => shorten(line, LONGEST_LINE))].slice(-MOST_LINES);
    report({ notice: { topic, lines } });
  }

  report({ notice: { topic, lines } });
  observer = new MutationObserver((records) => withBuiltIns(() => read(records)));
  for (const root of rootsOf(document)) observer.observe(root, EVERYTHING);
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, stop, true);
  return () => readings > 0;
}
