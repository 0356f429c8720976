// Whether a native checkbox or radio is on, as a person sees it.
import { style } from "./clipping.js";
import { attr, matches, rootOf, selectAll } from "./dom.js";
import { descendantsOf, lineage } from "./tree.js";
import { isSeen } from "./visibility.js";

const WRAPPER = "[role=checkbox], [role=radio], [role=switch]";

/** @type {(holder: CSSStyleSheet | CSSRule) => string[]} */
function selectorsIn(holder) {
  try {
    const rules = Array.from(/** @type {CSSStyleSheet} */ (holder).cssRules ?? []);
    return rules.flatMap((rule) => [/** @type {CSSStyleRule} */ (rule).selectorText ?? "", ...selectorsIn(rule)]);
  } catch {
    // A style sheet from another origin cannot be read.
    return [];
  }
}

/** @type {(input: Element) => boolean} whether a style rule draws something around it by its `:checked` state */
function isDrawnByOwnState(input) {
  const { styleSheets, adoptedStyleSheets } = rootOf(input);
  const wrapper =
    lineage(input)
      .slice(0, 3)
      .findLast((up) => selectAll(up, "input").length <= 1) ?? input;
  const parts = [wrapper, ...descendantsOf(wrapper)].filter((part) => part !== input);
  return [...styleSheets, ...adoptedStyleSheets]
    .flatMap(selectorsIn)
    .flatMap((list) => list.split(/,(?![^(]*\))/))
    .filter((selector) => selector.includes(":checked"))
    .map((selector) => selector.replace(/:not\(:checked\)|:checked/g, ":is(input)").replace(/::(before|after)/g, ""))
    .some(
      (selector) =>
        CSS.supports(`selector(:is(${selector}))`) && parts.some((part) => matches(part, `:is(${selector})`)),
    );
}

/**
 * A widget that hides its input and cancels the click on it leaves the input's own state behind. Its `aria-checked` then
 * goes with the drawing, unless the drawing is styled from the input.
 * @param {HTMLInputElement} input
 * @returns {boolean | "mixed"}
 */
export function stateOfToggle(input) {
  const own = input.indeterminate && input.type === "checkbox" ? "mixed" : input.checked;
  const wrapper = lineage(input)
    .slice(1, 3)
    .find((up) => matches(up, WRAPPER));
  const stated = attr(input, "aria-checked") ?? (wrapper ? attr(wrapper, "aria-checked") : null);
  if (stated === null || stated === String(own) || !/^(true|false|mixed)$/.test(stated)) return own;
  if ((isSeen(input) && style(input).opacity !== "0") || isDrawnByOwnState(input)) return own;
  return stated === "mixed" ? stated : stated === "true";
}
