// Begins a select action. A native dropdown's list is the browser's own window, so it is set by script here. A widget
// is worked by the steps in select-steps.js.

import { withPagePatches } from "../builtins.js";
import { isInput, matches } from "../dom.js";
import { isDrawnDropdown } from "../drawn/dropdowns.js";
import { isDrawnRadioGroup } from "../drawn/radio-groups.js";
import { tagsOf } from "../dropdown.js";
import { reading } from "../memo.js";
import { report } from "../report.js";
import { beginAction } from "../pending/work.js";
import { acted, notReady, refusal, whyUnusable } from "./actionability.js";
import { reach } from "./aim.js";
import { CHOOSER, beginChoosing, current, nativeOptions, partsOf, wantedOptions } from "./choosing.js";
import { drawnOptions } from "./drawn-options.js";
import { announceChange, focus } from "./fields.js";
import { watchForLeaving } from "./guard.js";
import { beginEntry, requireKept } from "./input-retention.js";
import { pick } from "./options.js";

/** @type {Api.ElementApi["prepareSelect"]} */
export function prepareSelect(element, { choices, add, orText }, find) {
  const parts = reading(() => partsOf(element));
  const { control, native, widget } = parts;
  const note = beginEntry(control);
  if (isInput(control) && control.hasAttribute("list")) return suggestion(control, choices);
  if (!matches(control, CHOOSER) && !isDrawnDropdown(control) && !isDrawnRadioGroup(control)) {
    throw refusal("WRONG_KIND", control, { expected: "a dropdown" });
  }
  if (native && !native.multiple && (choices.length !== 1 || add)) {
    throw refusal("WRONG_KIND", control, { reason: "It takes exactly one choice." });
  }
  const isOpen = widget !== null && reading(() => drawnOptions(widget, null)).length > 0;
  const reached = whyUnusable(control) ?? (isOpen ? null : reach(widget ?? control, {}));
  if (reached && "notReady" in reached) return reached;
  // An input is read-only also where it only takes no search text.
  if (matches(control, "[aria-readonly=true]:not(input:not([readonly]))")) return notReady("READ_ONLY", control);
  const tagsBefore = widget ? tagsOf(widget).map(({ label }) => label) : [];
  const state = { ...parts, find, choices, add, orText, note, opening: null, tagsBefore, chosenBefore: [], labels: [] };
  if (native && !widget && native.options.length <= 1 && wantedOptions(state).length === 0) knock(native);
  for (const choice of native ? choices : []) {
    const picked = pick(control, nativeOptions(state), choice);
    // A widget may fetch more options as one searches.
    if ("notReady" in picked && !(widget && picked.notReady.code === "OPTION_NOT_FOUND")) return picked;
  }
  beginChoosing(state);
  watchForLeaving();
  beginAction();
  return { is: "Dropdown", widget: widget !== null, acted: acted(control) };
}

/** @type {WeakSet<Element>} */
const knocked = new WeakSet();

/** @param {HTMLSelectElement} dropdown an empty one may fetch its options when a person comes to open it */
function knock(dropdown) {
  if (knocked.has(dropdown)) return;
  knocked.add(dropdown);
  focus(dropdown);
  for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click"]) {
    withPagePatches(dropdown.dispatchEvent.bind(dropdown, new PointerEvent(type, { bubbles: true, composed: true })));
  }
}

/** @type {(field: HTMLInputElement, choices: string[]) => Api.Outcome<Api.Suggestion>} */
function suggestion(field, choices) {
  const picked = pick(field, [...(field.list?.options ?? [])], choices[0] ?? "");
  return "option" in picked
    ? { is: "Suggestion", text: /** @type {HTMLOptionElement} */ (picked.option).value }
    : picked;
}

/** @param {{ token: number }} args */
export function commitChoices({ token }) {
  const state = current();
  const native = /** @type {HTMLSelectElement} */ (state.native);
  report({ token, verdict: "HIT" });
  focus(native);
  requireKept();
  const wanted = wantedOptions(state);
  const before = [...native.selectedOptions];
  for (const option of native.options) {
    if (wanted.includes(option)) option.selected = true;
    else if (native.multiple && !state.add) option.selected = false;
  }
  const after = [...native.selectedOptions];
  if (before.length !== after.length || after.some((option) => !before.includes(option))) announceChange(native);
}
