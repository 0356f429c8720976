// A verified fill, as an entry to watch.

import { holdersOfText } from "../prefilters.js";
import { matches, rectOf } from "../dom.js";
import { keyOf } from "../matching.js";
import { closest, drawnContains, selectEverywhere } from "../tree.js";
import { isRendered, isSeen, isVisible } from "../visibility.js";
import { fieldOf, isNativeField, textIn } from "./fields.js";
import { isBlank, isLostLater } from "./value-comparison.js";

// Such a field is emptied when its code has been tried, and the test goes on to check the page's verdict.
const ONE_TIME_CODE = "[autocomplete~=one-time-code i]";

/** @param {Element} element a dropdown that only offers the text has not taken it */
const isUnchosenOption = (element) => matches(element, "[role=option]:not([aria-selected=true])");

/** @param {Element} holder */
const showsAsTaken = (holder) => isSeen(holder) && !closest(holder, isUnchosenOption);

/**
 * Returns the elements that show a text before it is filled in, and so are no sign that the page took it. One on the field's
 * own line is left out, since it may be a dropdown's value.
 * @param {Element} field
 * @param {string} text
 * @returns {Element[]}
 */
export function alreadyShowing(field, text) {
  const key = keyOf(text);
  if (key === "" || !document.body?.textContent?.includes(text.trim())) return [];
  const { top, bottom } = rectOf(field);
  return holdersOfText(document.body, (piece) => piece === key).filter(
    (holder) => showsAsTaken(holder) && (rectOf(holder).top >= bottom || rectOf(holder).bottom <= top),
  );
}

/**
 * Whether the page has made a tag, an item or a hidden value of the text.
 * @param {Element} field
 * @param {string} text
 * @param {Element[]} shownBefore
 */
function isTakenElsewhere(field, text, shownBefore) {
  const isShown = (/** @type {string} */ key) =>
    key !== "" &&
    holdersOfText(document.documentElement, (piece) => piece === key).some(
      (holder) => showsAsTaken(holder) && !drawnContains(field, holder) && !shownBefore.includes(holder),
    );
  const hidden = /** @type {HTMLInputElement[]} */ (selectEverywhere("input[type=hidden]"));
  return (
    isShown(keyOf(text)) ||
    text.split(/[,;]/).map(keyOf).every(isShown) ||
    (text !== "" && hidden.some(({ value }) => value === text))
  );
}

/**
 * @param {{ field: Element, find: () => Element | null, text: string, before: string, secret: boolean,
 *   shownBefore?: Element[] }} fill
 * @returns {import("./input-retention.js").Entry}
 */
export function entryOfFill({ field, find, text, before, secret, shownBefore = [] }) {
  const held = textIn(field);
  /** @type {Element | null} */
  let current = field;
  return {
    text,
    control() {
      if (current && !current.isConnected) {
        const found = find();
        current = found && fieldOf(found);
      }
      return current;
    },
    loss(control) {
      const actual = textIn(control);
      // A dropdown may hide the field for its search text once that is left.
      const shown = matches(control, "[role=combobox]") ? isRendered(control) : isVisible(control);
      if (actual === held || !shown) return null;
      // An editor converts markup, and a page may hash a password.
      const opaque = secret || !isNativeField(control);
      const emptied = (isBlank(actual) && !isBlank(text)) || actual === before;
      const lost = opaque ? emptied || (actual !== text && text.startsWith(actual)) : isLostLater(actual, text, before);
      if (!lost || (emptied && (matches(control, ONE_TIME_CODE) || isTakenElsewhere(control, text, shownBefore))))
        return null;
      const details = secret ? { kept: emptied ? undefined : actual } : { expected: text, actual };
      return { code: "VALUE_REJECTED", details, wiped: actual === before };
    },
  };
}
