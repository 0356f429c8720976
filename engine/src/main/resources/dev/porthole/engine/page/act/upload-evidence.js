// Whether a page that has emptied its file input took the files or refused them. Good pages do both.

import { matches } from "../dom.js";
import { selectEverywhere } from "../tree.js";
import { soundsDoubtful, watchNotices } from "./error-messages.js";

const USES = ["porthole-file-used", "formdata"];

let used = false;
let offered = false;

function onUse() {
  used = true;
}

/** Returns true, once in a document, if Java should first install files.js. */
export function needsFileWatch() {
  const needs = !offered;
  offered = true;
  return needs;
}

/**
 * Begins before the files are given.
 * @param {HTMLInputElement} input
 * @param {string[]} names
 * @returns {() => { used: boolean, kept: boolean, refusal: string | undefined }} the evidence so far
 */
export function watchReceipt(input, names) {
  used = false;
  for (const type of USES) addEventListener(type, onUse, true);
  const notices = watchNotices(names);
  const disabled = selectEverywhere("button:disabled, input:disabled");
  const isMarked = () => input.validity.customError || matches(input, "[aria-invalid=true]");
  const wasMarked = isMarked();
  const count = new RegExp(`(?<![\\d.,])${names.length}(?![\\d.,]|\\s*[kmg]i?b)`, "i");
  return () => {
    const { lines, fresh, ownWords, refusal } = notices();
    const plain = (/** @type {string} */ line) => !soundsDoubtful(ownWords(line));
    const kept =
      names.every((name) => lines.some((line) => line.includes(name) && plain(line))) ||
      fresh.some((line) => count.test(ownWords(line)) && plain(line)) ||
      disabled.some((control) => control.isConnected && !matches(control, ":disabled"));
    const marked = !wasMarked && isMarked() ? "The page marks it as invalid." : undefined;
    return { used, kept, refusal: refusal ?? marked };
  };
}
