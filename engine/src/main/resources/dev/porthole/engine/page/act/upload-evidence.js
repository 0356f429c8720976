// What a page that has emptied its file input did with the files. Good pages empty it whether they take them or not.

import { matches } from "../dom.js";
import { watchNotices } from "./notices.js";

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
 * @returns {() => string | undefined} tells why the files count as refused, given that the input no longer has them
 */
export function watchReceipt(input) {
  used = false;
  for (const type of USES) addEventListener(type, onUse, true);
  const hasReacted = watchNotices("UPLOAD");
  const isMarked = () => input.validity.customError || matches(input, "[aria-invalid=true]");
  const wasMarked = isMarked();
  return () => {
    if (!wasMarked && isMarked()) return "The page emptied the input, and marks it as invalid.";
    return used || hasReacted() ? undefined : "The page emptied the input, and neither read the file nor changed.";
  };
}
