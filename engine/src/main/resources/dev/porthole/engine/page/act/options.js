// An option of a dropdown, native or drawn: its label, its state, and whether it is the one that was asked for.

import { attr, matches } from "../dom.js";
import { bestMatches, normalize } from "../matching.js";
import { nameOf } from "../names.js";
import { checkedState, isDisabled } from "../states.js";
import { visibleText } from "../text.js";
import { descendantsOf } from "../tree.js";
import { notReady } from "./actionability.js";

const MAX_LISTED = 200;

/** @param {Element} option a menu may say what is chosen only by the class that draws the tick */
export const isTicked = (option) => matches(option, ".checked, .is-checked");

/** @param {Element} option */
export const labelOf = (option) =>
  normalize(option instanceof HTMLOptionElement ? option.label || option.text : nameOf(option) || visibleText(option));

/** @param {Element} option */
export const valueOf = (option) =>
  option instanceof HTMLOptionElement ? option.value : (attr(option, "data-value") ?? attr(option, "value"));

/** @param {Element} option */
export const checkboxIn = (option) =>
  descendantsOf(option).find((part) => matches(part, "input[type=checkbox], [role=checkbox]"));

/** @param {Element} option */
export function isChosen(option) {
  if (option instanceof HTMLOptionElement) return option.selected;
  if (checkedState(option) === true || attr(option, "aria-selected") === "true" || isTicked(option)) return true;
  return checkedState(checkboxIn(option) ?? option) === true;
}

/** @param {Element} option */
function namesOf(option) {
  if (option instanceof HTMLOptionElement) return [labelOf(option)];
  return [labelOf(option), visibleText(option)];
}

/**
 * @param {Element[]} options
 * @param {string} choice
 */
export function matching(options, choice) {
  const named =
    normalize(choice) === "" ? options.filter((each) => labelOf(each) === "") : bestMatches(options, choice, namesOf);
  if (named.length > 0) return named;
  const valued = options.filter((option) => valueOf(option) === choice);
  if (valued.length > 0) return valued;
  const firstLine = (/** @type {Element} */ option) =>
    /** @type {HTMLElement} */ (option).innerText.trim().split("\n", 1);
  return bestMatches(options, choice, firstLine);
}

/**
 * Returns the one option for a choice, or why there is none.
 * @param {Element} control
 * @param {Element[]} options
 * @param {string} choice
 * @returns {{ option: Element } | ReturnType<typeof notReady>}
 */
export function pick(control, options, choice) {
  const found = matching(options, choice);
  const enabled = found.filter((option) => !isDisabled(option));
  const choices = options.slice(0, MAX_LISTED).map(labelOf).filter(Boolean);
  if (found.length === 0) return notReady("OPTION_NOT_FOUND", control, { expected: choice, choices });
  if (enabled.length === 0) return notReady("OPTION_DISABLED", control, { expected: choice });
  // Lists repeat their popular entries at the top; those are one choice.
  const values = [...new Set(enabled.map(valueOf))];
  if (values.length === 1 && (enabled.length === 1 || values[0] !== null)) return { option: enabled[0] };
  const reason = `${enabled.length} options have this name. Choose by value, or click the option by its position.`;
  return notReady("AMBIGUOUS", control, { expected: choice, choices: values.flatMap((value) => value || []), reason });
}
