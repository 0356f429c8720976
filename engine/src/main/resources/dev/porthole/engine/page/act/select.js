// Chooses options. A native dropdown's list is the browser's own window, so it is set by script. A widget is worked as
// a person would: open it, search if the option is not shown, click the option. Java asks for each step in turn.

import { focusedElement, isInput, isSelect, matches } from "../dom.js";
import { handleOf } from "../handles.js";
import { fold, normalize } from "../matching.js";
import { isShown } from "../reachability.js";
import { withPagePatches } from "../builtins.js";
import { Gone } from "../engine-error.js";
import { report } from "../report.js";
import { roleOf } from "../roles.js";
import { standInOf } from "../proxy-element.js";
import { isReadOnly, takesText } from "../states.js";
import { visibleText } from "../text.js";
import { descendantsOf, drawnContains, lineage, parentOf } from "../tree.js";
import { isVisible } from "../visibility.js";
import { reach } from "./aim.js";
import { announceChange, focus } from "./fields.js";
import { departure, watchForLeaving } from "./guard.js";
import { beginEntry, requireKept } from "./input-retention.js";
import { acted, notReady, refusal, whyUnusable } from "./actionability.js";
import { drawnOptions, isChosen, labelOf, matching, pick, shownItems, valueOf } from "./options.js";
import { hasPendingTimers, resetTimers } from "./pending-timers.js";

const LIST = "[role=listbox], [role=radiogroup], [role=tree], [role=menu], fieldset";
const OPENER = "[role=combobox], [aria-haspopup], [aria-expanded], button, [role=button], input";
const ANSWER_MS = 500;

/**
 * @typedef {object} Choosing
 * @property {Element} control
 * @property {() => Element | null} find
 * @property {HTMLSelectElement | null} native the dropdown, or the hidden one behind the widget
 * @property {Element | null} widget
 * @property {string[]} choices
 * @property {boolean} add
 * @property {ReturnType<typeof beginEntry>} note
 * @property {Set<Element> | null} shownBefore
 * @property {{ choice: string, opened: boolean, searched: boolean, offered: string[], shown: string, option: Element | null,
 *   label: string, others: string[] }} [step]
 */

/** @type {Choosing | null} */
let choosing = null;

function current() {
  if (!choosing) throw new Gone();
  const found = choosing.control.isConnected ? null : choosing.find();
  return Object.assign(choosing, found && partsOf(found));
}

/** @param {Element} element */
function partsOf(element) {
  const labelled = element instanceof HTMLLabelElement ? (element.control ?? element) : element;
  const inner = matches(labelled, `select, ${LIST}, ${OPENER}`) ? [] : descendantsOf(labelled);
  const control = inner.find((each) => matches(each, "select, [role=combobox], [role=listbox]")) ?? labelled;
  const native = isSelect(control) ? /** @type {HTMLSelectElement} */ (control) : null;
  const standIn = standInOf(control);
  if (!native) return { control, native, widget: control };
  // A styled box around a transparent native dropdown is no widget.
  return { control, native, widget: standIn && !drawnContains(standIn, native) ? standIn : null };
}

/** @param {Choosing} state */
function nativeOptions({ native, widget }) {
  const isOffered = (/** @type {HTMLOptionElement} */ option) => widget || getComputedStyle(option).display !== "none";
  return [...(native?.options ?? [])].filter(isOffered);
}

/** @type {Api.ElementApi["prepareSelect"]} */
export function prepareSelect(element, args, find) {
  const { choices, add } = args;
  const parts = partsOf(element);
  const state = { ...parts, find, choices, add, shownBefore: null, note: beginEntry(parts.control) };
  const { control, native, widget } = state;
  if (isInput(control) && control.hasAttribute("list"))
    return suggestion(/** @type {HTMLInputElement} */ (control), choices);
  if (!native && !matches(control, `${LIST}, ${OPENER}`))
    throw refusal("WRONG_KIND", control, { expected: "a dropdown" });
  if (native && !native.multiple && (choices.length !== 1 || add)) {
    throw refusal("WRONG_KIND", control, { reason: "It takes exactly one choice." });
  }
  const isOpen = widget !== null && drawnOptions(widget, null).length > 0;
  const reached = whyUnusable(control) ?? (isOpen ? null : reach(widget ?? control, {}));
  if (reached && "notReady" in reached) return reached;
  if (matches(control, "[aria-readonly=true]")) return notReady("READ_ONLY", control);
  if (native && !widget && native.options.length <= 1 && wantedOptions(state).length === 0) knock(native);
  for (const choice of native ? choices : []) {
    const picked = pick(control, nativeOptions(state), choice);
    // A widget may fetch more options as one searches.
    if ("notReady" in picked && !(widget && picked.notReady.code === "OPTION_NOT_FOUND")) return picked;
  }
  choosing = state;
  watchForLeaving();
  return { is: "Dropdown", widget: widget !== null, acted: acted(control, resetTimers()) };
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

/** @param {Choosing} state */
function wantedOptions(state) {
  const picks = state.choices.map((choice) => pick(state.control, nativeOptions(state), choice));
  return picks.flatMap((picked) => ("option" in picked ? [picked.option] : []));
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

/** @param {Choosing} state @param {Element[]} options */
function takesSeveral({ native }, options) {
  if (native) return native.multiple;
  return options
    .slice(0, 1)
    .flatMap(lineage)
    .some((each) => matches(each, "[aria-multiselectable=true], [role=menuitemcheckbox]"));
}

/** Returns the names of what is chosen and was not asked for, in a widget that takes several choices. */
export function surplusChoices() {
  const state = current();
  const options = state.native ? nativeOptions(state) : drawnOptions(state.widget ?? state.control, state.shownBefore);
  if (state.add || !takesSeveral(state, options)) return [];
  const wanted = state.choices.flatMap((choice) => matching(options, choice));
  return options.filter((option) => isChosen(option) && !wanted.includes(option)).map(labelOf);
}

/** @param {Element} element */
const isSearchBox = (element) => matches(element, "input, textarea") && takesText(element) && !isReadOnly(element);

/** @param {Choosing} state what the widget shows as its value, in itself or in the box drawn around it */
function shownValue({ widget, control }) {
  const own = widget ?? control;
  const fields = [own, ...descendantsOf(own)].filter((each) => matches(each, "input, textarea"));
  const values = fields.map((field) => /** @type {HTMLInputElement} */ (field).value);
  const box = fields.includes(own) ? (lineage(own).slice(1, 4).find(visibleText) ?? parentOf(own) ?? own) : own;
  return normalize([...values, visibleText(box)].join(" "));
}

/**
 * `wanted` is false to take a choice back.
 * @type {Api.PageApi["nextStepFor"]}
 */
export function nextStepFor({ choice, wanted }) {
  const state = current();
  const widget = state.widget ?? state.control;
  if (state.step?.choice !== choice) {
    if (matches(widget, "[aria-expanded=false]")) state.shownBefore = null;
    state.step = {
      choice,
      opened: false,
      searched: false,
      offered: [],
      shown: shownValue(state),
      option: null,
      label: "",
      others: [],
    };
  }
  const { step } = state;
  if (state.native && matching(nativeOptions(state), choice).some(isChosen) === wanted) return { is: "NoStep" };
  const options = drawnOptions(widget, state.shownBefore);
  const isOpen = options.length > 0 || matches(widget, `${LIST}, [aria-expanded=true]`);
  if (!isOpen && !step.opened) {
    const box = descendantsOf(widget).find((each) => isSearchBox(each) && isVisible(each));
    state.shownBefore = new Set(shownItems());
    return { is: "OpenList", handle: handleOf(box ?? widget) };
  }
  state.shownBefore ??= new Set(shownItems());
  const picked = pick(state.control, options, choice);
  const focused = focusedElement();
  const box = [widget, ...descendantsOf(widget), ...(focused && step.opened ? [focused] : [])].find(isSearchBox);
  if ("option" in picked) {
    const missing = box || scrollerOf(options) ? [] : state.choices.map((each) => pick(state.control, options, each));
    return (
      (!state.add && takesSeveral(state, options) && missing.find((each) => "notReady" in each)) ||
      clickStep(state, picked.option, wanted, options)
    );
  }
  if (picked.notReady.code !== "OPTION_NOT_FOUND") return picked;
  step.offered = [...new Set([...step.offered, ...(step.searched ? [] : options.map(labelOf))])];
  if (box && !step.searched) return { is: "SearchList", handle: handleOf(box) };
  if (scrollOn(scrollerOf(options))) return { is: "LookAgain" };
  const choices = state.native && step.offered.length === 0 ? nativeOptions(state).map(labelOf) : step.offered;
  return notReady("OPTION_NOT_FOUND", state.control, { expected: choice, choices });
}

/** @type {(state: Choosing, option: Element, wanted: boolean, options: Element[]) => Api.SelectStep} */
function clickStep(state, option, wanted, options) {
  const several = takesSeveral(state, options);
  const isList = matches(state.widget ?? state.control, LIST);
  if (!state.native && (several || isList) && isChosen(option) === wanted) return { is: "NoStep" };
  const label = labelOf(option);
  const others = options.map((each) => fold(labelOf(each))).filter((other) => other !== "" && other !== fold(label));
  Object.assign(state.step ?? {}, { option, label, others });
  // In an open list a plain click often replaces the selection, where one with Control adds to it.
  return { is: "ClickOption", handle: handleOf(option), extend: several && isList && options.some(isChosen) };
}

/** @param {Element[]} options a long list may draw only the options that are scrolled to */
function scrollerOf(options) {
  const around = options.length > 0 ? lineage(options[0]).slice(1, 5) : [];
  return around.find(
    (each) =>
      !matches(each, "html, body") &&
      each.scrollHeight > each.clientHeight + 1 &&
      getComputedStyle(each).overflowY !== "visible",
  );
}

/** @param {Element | undefined} scroller */
function scrollOn(scroller) {
  const before = scroller?.scrollTop;
  scroller?.scrollBy({ top: scroller.clientHeight * 0.9, behavior: "instant" });
  return scroller?.scrollTop !== before;
}

export function searchOutcome() {
  return { pending: hasPendingTimers(ANSWER_MS) };
}

/** @param {{ done: string }} args "opened" or "searched" */
export function stepDone({ done }) {
  Object.assign(current().step ?? {}, { [done]: true });
}

/** @param {Choosing} state @param {boolean} wanted */
function widgetShowsChoice(state, wanted) {
  const { option, label, others, shown, searched, choice } = /** @type {NonNullable<Choosing["step"]>} */ (state.step);
  if (state.native) return matching(nativeOptions(state), choice).some(isChosen) === wanted;
  const widget = state.widget ?? state.control;
  const options = drawnOptions(widget, state.shownBefore);
  const drawn = option?.isConnected && isVisible(option) ? option : matching(options, choice)[0];
  if (drawn && (matches(widget, LIST) || takesSeveral(state, options))) return isChosen(drawn) === wanted;
  const now = shownValue(state);
  // "Extra large" is no sign that "Large" was taken.
  const longer = others.filter((other) => other.includes(fold(label)));
  const rest = longer.reduce((text, other) => text.replaceAll(other, "\n"), fold(now));
  const named = rest.includes(fold(label)) || rest.includes(fold(normalize(choice)));
  if (!wanted) return !named;
  // While the list is open, the name may be only what we typed, or the option itself.
  if (drawn) return named && (!searched || drawn !== option) && !drawnContains(widget, drawn);
  // A menu shows no value, and a dropdown may show a short form of it.
  if (!named && others.includes(fold(now)) && roleOf(option ?? widget) === "option") return false;
  const changed = now !== shown && !others.includes(fold(now));
  return named || changed || !matches(widget, "[role=combobox], [aria-haspopup=listbox]");
}

/**
 * @param {Choosing} choice
 * @returns {import("./input-retention.js").Entry}
 */
function entryOf(choice) {
  const state = { ...choice };
  const selected = () => [...(state.native?.selectedOptions ?? [])];
  const shownBefore = state.step?.shown;
  const shown = () => (state.native ? selected().map(labelOf).join(", ") : shownValue(state));
  const chosen = selected().map(valueOf);
  const held = shown();
  let gone = false;
  return {
    control() {
      const found = gone || state.control.isConnected ? null : state.find();
      Object.assign(state, found && partsOf(found));
      gone = !state.control.isConnected;
      return gone ? null : state.control;
    },
    loss(control) {
      const actual = shown();
      const now = selected().map(valueOf);
      const lost = state.native ? !chosen.every((value) => now.includes(value)) : actual === shownBefore;
      if (actual === held || !lost || !isShown(control)) return null;
      return { code: "NO_EFFECT", details: { expected: state.choices.join(", "), actual } };
    },
  };
}

/** @param {{ wanted: boolean }} args */
export function choiceOutcome({ wanted }) {
  const state = current();
  const chosen = nativeOptions(state).filter(isChosen);
  const expected = wantedOptions(state);
  const holds = state.widget
    ? widgetShowsChoice(state, wanted)
    : expected.length === state.choices.length &&
      expected.every(isChosen) &&
      (state.add || chosen.every((each) => expected.includes(each)));
  state.note(holds ? entryOf(state) : null);
  if (holds) return { departure: departure(), pending: hasPendingTimers(ANSWER_MS) };
  const actual = state.native ? chosen.map(labelOf).join(", ") : shownValue(state);
  return notReady("NO_EFFECT", state.control, { expected: state.choices.join(", "), actual });
}

/** Says whether a list that we opened is still open, and would be in the next action's way. */
export function isListLeftOpen() {
  const { widget, shownBefore } = current();
  return widget !== null && shownBefore !== null && matches(widget, "[aria-expanded=true]");
}
