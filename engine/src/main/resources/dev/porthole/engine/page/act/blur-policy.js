// A fill keeps the focus in its field, since suggestions may hang on that. A person leaves it sooner or later, and some
// pages take or refuse the text only then. This says when Porthole does so too.

import { focusedElement, isSelect, matches } from "../dom.js";
import { keyOf } from "../matching.js";
import { withPagePatches } from "../builtins.js";
import { hasPendingWork } from "../pending/work.js";
import { roleOf } from "../roles.js";
import { visibleText } from "../text.js";
import { closest, selectEverywhere } from "../tree.js";
import { isSeen } from "../visibility.js";
import { focus, isNativeField } from "./fields.js";
import { isControl } from "./hit.js";
import {
  focusedEntries,
  forgetEntries,
  hasEntries,
  isInDropdown,
  isSubmitButton,
  requireKept,
} from "./input-retention.js";
import { readingsOf } from "../widgets/dates.js";

const SEARCHING = "[role=combobox], [role=combobox] *, [role=searchbox], [type=search], [aria-autocomplete], [list]";
const SUGGESTIONS = "li, [role=option], [role^=menuitem]";
const GIVING_UP = "[type=reset], [formnovalidate], [command$=close], [popovertargetaction=hide]";

/** @type {Element | null} */
let left = null;

/** @param {Element} element @param {string} text */
const offers = (element, text) => keyOf(text) !== "" && keyOf(visibleText(element)).includes(keyOf(text));

/**
 * Returns what it means for a click on this target that its press took the focus from an entry.
 * @param {Element} target
 * @returns {Parameters<typeof import("./input-retention.js").lossAtRelease>[0]}
 */
export const meaningOfClickOn = (target) => (entry, field, loss) => {
  const { text = "" } = entry;
  const dropdown = isInDropdown(entry);
  const control = closest(target, isControl);
  const works = control !== null && /^(button|checkbox|radio|switch|textbox|combobox)$/.test(roleOf(control));
  if ((control && matches(control, GIVING_UP)) || offers(target, text)) return "forget";
  if (!works) {
    const picks = closest(target, (each) => matches(each, `${SUGGESTIONS}, a[href]`));
    return picks || (!dropdown && matches(field, SEARCHING)) ? "forget" : "watch";
  }
  // Any other button may be one that cancels. What follows shows whether the field was given up or is still there.
  const mayCancel = loss?.wiped && !dropdown && roleOf(control) === "button" && !isSubmitButton(control);
  if (!loss) return "watch";
  return mayCancel ? "watch-use" : "stop";
};

/** Leaves the field, unless its text may be only a means to get suggestions. */
function leaveFilledField() {
  const [entry] = focusedEntries();
  const field = entry?.control();
  if (!field || !(isSelect(field) || (isNativeField(field) && entry.text !== undefined))) return;
  const { text = "" } = entry;
  const searching =
    matches(field, SEARCHING) || selectEverywhere(SUGGESTIONS).some((item) => offers(item, text) && isSeen(item));
  // A date picker calls itself a combobox, but a whole date is meant as its value.
  if (searching && readingsOf(text).length === 0) return;
  left = field;
  withPagePatches(field.blur.bind(field));
}

/** Gives the focus back to a field that we left, for a key that is meant for wherever the focus is. */
export function returnToField() {
  if (left?.isConnected && focusedElement() === document.body) focus(left);
  left = null;
}

/** The test has pointed elsewhere, so the focus stays where that puts it. */
export function stayAway() {
  left = null;
}

/**
 * For a check.
 * @param {{ judge: boolean, stalled: boolean }} args `stalled` if it has been waiting, perhaps for a `change` event
 */
export function reviewEntries({ judge, stalled }) {
  if (stalled && !hasPendingWork("END_OF_TEST")) leaveFilledField();
  if (judge) requireKept();
  return { watching: hasEntries(), pending: false };
}

/**
 * For an action in another frame, whose input this document will not see.
 * @type {Api.PageApi["handOverEntries"]}
 */
export function handOverEntries({ leave }) {
  if (leave) leaveFilledField();
  requireKept();
  forgetEntries();
  return { watching: false, pending: false };
}

/** For the end of a test. */
export function concludeEntries() {
  requireKept();
  leaveFilledField();
  requireKept();
  const watching = hasEntries();
  return { watching, pending: watching && hasPendingWork("END_OF_TEST") };
}
