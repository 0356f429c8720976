// The options of a dropdown: a native one's, or those that a widget draws.

import { attr, firstElement, focusedElement, hasBox, matches, referencedBy } from "../dom.js";
import { bestMatches, normalize } from "../matching.js";
import { nameOf } from "../names.js";
import { surfaceOf } from "../reachability.js";
import { roleOf } from "../roles.js";
import { checkedState, isDisabled } from "../states.js";
import { visibleText } from "../text.js";
import { descendantsOf, drawnContains, innermost, selectEverywhere } from "../tree.js";
import { isVisible } from "../visibility.js";
import { notReady } from "./actionability.js";

const MAX_LISTED = 200;
const OPTION_ROLES = /^(option|menuitem|menuitemradio|menuitemcheckbox|treeitem|radio)$/;
// What menus without roles are made of.
const ITEMS = "[role], li, a, button";
const BARE_ITEMS = "div, span, p";
const DRAWN = { opacityProperty: true, visibilityProperty: true };

/** @param {Element} option */
export const labelOf = (option) =>
  normalize(option instanceof HTMLOptionElement ? option.label || option.text : nameOf(option) || visibleText(option));

/** @param {Element} option */
export const valueOf = (option) =>
  option instanceof HTMLOptionElement ? option.value : (attr(option, "data-value") ?? attr(option, "value"));

/** @param {Element} option */
export function isChosen(option) {
  if (option instanceof HTMLOptionElement) return option.selected;
  return checkedState(option) === true || attr(option, "aria-selected") === "true";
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

/** @param {Element} element */
const isShownOption = (element) => OPTION_ROLES.test(roleOf(element)) && isVisible(surfaceOf(element));

/** Returns what could be an option anywhere in the page, to tell later what opening a dropdown has added. */
export function shownItems() {
  const isBare = (/** @type {Element} */ each) => firstElement(each) === null && hasBox(each, DRAWN);
  return [...selectEverywhere(ITEMS).filter(isVisible), ...selectEverywhere(BARE_ITEMS).filter(isBare)];
}

/**
 * @param {Element} widget
 * @param {Set<Element> | null} shownBefore what was shown before the widget was opened, or null if it has not been
 */
export function drawnOptions(widget, shownBefore) {
  const focused = shownBefore && focusedElement();
  const parts = [widget, ...descendantsOf(widget).filter((each) => matches(each, "[aria-controls], [aria-owns]"))];
  const lists = [...parts, ...(focused ? [focused] : [])].flatMap((part) => [
    ...referencedBy(part, "aria-controls"),
    ...referencedBy(part, "aria-owns"),
  ]);
  // A closed dropdown may draw its chosen values as options of its own.
  const scopes = lists.length > 0 && matches(widget, "[role=combobox]") ? lists : [widget, ...lists];
  const own = [...new Set(scopes.flatMap(descendantsOf))].filter(isShownOption);
  if (own.length > 0 || !shownBefore) return own;
  const fresh = shownItems().filter((item) => !shownBefore.has(item));
  // What is new in the widget itself is the tag of a value that has been chosen.
  const isPlainItem = (/** @type {Element} */ item) => matches(item, "li, a, button") && !drawnContains(widget, item);
  const withRoles = [...new Set(fresh)].filter(isShownOption);
  const plain = withRoles.length > 0 ? withRoles : innermost(fresh.filter(isPlainItem));
  // One bare line is more likely a notice, such as "Searching", than a list.
  const bare = fresh.filter(
    (item) => matches(item, BARE_ITEMS) && !matches(item, ITEMS) && !drawnContains(widget, item),
  );
  const named = plain.length > 0 ? [] : bare.filter((item) => visibleText(item) !== "");
  return named.length > 1 ? named : plain;
}
