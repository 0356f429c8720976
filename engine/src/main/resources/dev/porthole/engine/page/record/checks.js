// The check that a person means by pointing at something.

import { isFrame, isSelect, matches, rectOf } from "../dom.js";
import { kindOf } from "../kinds.js";
import { normalize, shorten } from "../matching.js";
import { isPassword } from "../passwords.js";
import { surfaceOf } from "../reachability.js";
import { checkedState, chosenLabels, isCheckable, isDisabled, valueOf } from "../states.js";
import { drawnLines } from "../text.js";
import { controlAt, thingAt } from "./pointer-target.js";
import { targetOf, tell } from "./steps.js";

const LONGEST_TEXT = 100;
const LONGEST_PREVIEW = 48;

/** @typedef {{element: Element, type: string, words: string, details: Record<string, unknown>}} Check */

/** @type {(element: Element, state: string, negated: boolean, words: string) => Check} */
const inState = (element, state, negated, words) => ({ element, type: "state", words, details: { state, negated } });

/** @type {(element: Element, type: string, words: string, text: string) => Check} */
const withText = (element, type, words, text) => ({
  element,
  type,
  words: `${words} “${shorten(text, LONGEST_PREVIEW)}”`,
  details: { text },
});

/** @type {(element: Element) => string} its first line, cut between words */
function wordsOf(element) {
  const line = normalize(drawnLines(element).split("\n", 1)[0]);
  return line.length > LONGEST_TEXT ? line.slice(0, LONGEST_TEXT).replace(/\s\S*$/, "") : line;
}

/** @type {(control: Element) => Check} */
function checkOfControl(control) {
  if (isCheckable(control)) {
    const checked = checkedState(control) === true;
    return inState(control, "CHECKED", !checked, checked ? "should be checked" : "should not be checked");
  }
  if (isDisabled(control)) return inState(control, "ENABLED", true, "should not be enabled");
  const holds = /^(FIELD|DROPDOWN|SLIDER)$/.test(kindOf(control)) && !isPassword(control);
  const value = !holds ? null : isSelect(control) ? chosenLabels(control).join("\n") : valueOf(control);
  if (value === "" && !isSelect(control)) return inState(control, "EMPTY", false, "should be empty");
  if (value && !value.includes("\n")) return withText(control, "value", "should contain", value);
  return inState(control, "VISIBLE", false, "should be seen");
}

/** @type {(receiver: Element) => Check | null} */
function checkAt(receiver) {
  const control = controlAt(receiver);
  if (control) return checkOfControl(control);
  const element = thingAt(receiver);
  if (matches(element, "html,body") || isFrame(element)) return null;
  const words = wordsOf(element);
  return words ? withText(element, "text", "should see", words) : inState(element, "VISIBLE", false, "should be seen");
}

/** @type {(receiver: Element) => {box: DOMRect, words: string} | null} */
export function previewCheck(receiver) {
  const check = checkAt(receiver);
  return check && { box: rectOf(surfaceOf(check.element)), words: check.words };
}

/** @type {(receiver: Element) => boolean} whether there was anything to check */
export function addCheck(receiver) {
  const check = checkAt(receiver);
  // Without its element: a check moves no focus, so the next step cannot build on it.
  if (check)
    tell({ type: check.type, target: check.type === "text" ? [] : targetOf(check.element), details: check.details });
  return check !== null;
}
