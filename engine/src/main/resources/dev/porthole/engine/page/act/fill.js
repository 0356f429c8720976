// Readies a field for new text, keeps that text out of every other field, and reads it back.

import { withBuiltIns } from "../builtins.js";
import { inputType, isFrame, isInput, isSelect, isTextArea, matches } from "../dom.js";
import { isDrawnDropdown } from "../drawn/dropdowns.js";
import { isDrawnRadioGroup } from "../drawn/radio-groups.js";
import { isCustomDropdown } from "../dropdown.js";
import { handleOf } from "../handles.js";
import { isPassword } from "../passwords.js";
import { Gone, Refusal } from "../engine-error.js";
import { report } from "../report.js";
import { checkedState, isReadOnly } from "../states.js";
import { descendantsOf } from "../tree.js";
import { FOCUS_REACTION, REACTION } from "../pending/budgets.js";
import { beginAction, hasPendingTimers, hasTimersOfLeaving } from "../pending/work.js";
import { reachForKeys } from "./aim.js";
import {
  announceChange,
  fieldOf,
  focus,
  hasFocus,
  isNativeField,
  moveCaretToEnd,
  selectContent,
  textIn,
} from "./fields.js";
import { alreadyShowing, entryOfFill } from "./fill-retention.js";
import { arm, departure, disarm } from "./guard.js";
import { hearsKeys, isBusyWithKey, strokeGate } from "./keystrokes.js";
import { isBlank, isDecoratedText, isSameText, keepsOldText, showsLastLines } from "./value-comparison.js";
import { beginEntry, focusedEntries, isInDropdown, lossAmong } from "./input-retention.js";
import { acted, notReady, refusal, whyUnusable } from "./actionability.js";
import { prepareWidget } from "./widgets.js";

/** No sequence of keys fills these in every locale. */
const FORMATS = new Map([
  ["date", "2031-03-04"],
  ["time", "14:30"],
  ["datetime-local", "2031-03-04T14:30"],
  ["month", "2031-03"],
  ["week", "2031-W10"],
  ["color", "#ff8800"],
  ["range", "50"],
]);
const CHOICE = "select, [role=combobox], [role=listbox], [role=radiogroup], [aria-haspopup], [aria-expanded], fieldset";
// After so many tries, a page that sets a timeout at every focus is no longer waited for.
const PATIENT_TRIES = 3;
const NOT_A_FIELD = { rich: false, empty: false, multiline: false, hearsKeys: false };

/**
 * @type {{ field: Element, find: () => Element | null, text: string, secret: boolean, before: string, erased: boolean, held: boolean,
 *   gate: ReturnType<typeof strokeGate>, note: ReturnType<typeof beginEntry>, left: ReturnType<typeof focusedEntries>,
 *   loss: ReturnType<typeof lossAmong>, shownBefore: Element[] } | null}
 */
let filling = null;

function current() {
  if (!filling) throw new Gone();
  if (!filling.field.isConnected) {
    const found = filling.find();
    filling.field = (found && fieldOf(found)) ?? filling.field;
  }
  return filling;
}

/**
 * Returns the field of an editor that lives in a frame of its own.
 */
export function editableRoot() {
  const field = document.designMode === "on" ? document.body : document.body && fieldOf(document.body);
  return field && handleOf(field);
}

/** @type {Api.ElementApi["prepareFill"]} */
export function prepareFill(element, args, find) {
  const field = isSelect(element) ? null : fieldOf(element);
  const widget = prepareWidget(element, field, args, find);
  if (widget) return "notReady" in widget ? widget : { is: "Control", how: "WIDGET", acted: widget, ...NOT_A_FIELD };
  if (!field || (args.anyControl && isChosenFrom(element, field, args))) {
    return { is: "Control", how: otherControl(element, args.anyControl), ...NOT_A_FIELD };
  }
  if (isFrame(field)) return { is: "InFrame", frame: handleOf(field) };
  const secret = args.secret || isPassword(field);
  const reached = whyUnusable(element) ?? whyUnusable(field) ?? reachForKeys(field);
  if ("notReady" in reached) return { notReady: { ...reached.notReady, secret } };
  // What the page schedules when the field gets the focus is this action's work too.
  if (!args.again && args.tries === 1) beginAction();
  const patient = args.tries <= PATIENT_TRIES;
  const focused = hasFocus(field);
  const scripted = FORMATS.has(inputType(field));
  if (scripted && !args.unverified) requireFormat(/** @type {HTMLInputElement} */ (field), args.text);
  const left = args.again || focused ? [] : focusedEntries();
  // Some fields are read-only until they have the focus, to keep the browser from filling them.
  if (!isReadOnly(field) || !matches(field, "[aria-readonly=true]")) focus(field);
  // A dropdown may drop its text in a later rendering, which must not pass for a reaction to this fill.
  const frames = left.some(isInDropdown);
  if (left.length > 0 && patient && (frames || hasTimersOfLeaving(REACTION)))
    return { is: "AwaitTimers", within: REACTION, frames };
  if (!field.isConnected || (!focused && patient && hasPendingTimers(FOCUS_REACTION))) {
    return { is: "AwaitTimers", within: FOCUS_REACTION, frames: false };
  }
  if (isReadOnly(field)) return notReady("READ_ONLY", field, { secret });
  if (!hasFocus(field)) return notReady("NO_EFFECT", field, { secret, reason: "It does not take or keep the focus." });
  const note = args.again && filling ? filling.note : beginEntry(field);
  const before = args.again && filling ? filling.before : textIn(field);
  const { text } = args;
  filling = {
    field,
    find,
    text,
    secret,
    before,
    erased: args.again,
    held: false,
    gate: strokeGate(),
    note,
    left,
    loss: null,
    shownBefore: args.again && filling ? filling.shownBefore : alreadyShowing(field, text),
  };
  arm(args, textJudge(args.token));
  const facts = {
    acted: acted(field),
    multiline: !isInput(field),
    hearsKeys: hearsKeys(field),
    rich: !isNativeField(field),
    empty: textIn(field) === "" && !hasBadInput(field),
  };
  if (scripted) return { is: "Control", how: "SCRIPT", ...facts };
  selectContent(field);
  return { is: "Control", how: isNativeField(field) ? "FIELD" : "EDITOR", ...facts };
}

/** @type {(target: Element, field: Element, args: { text: string, secret: boolean }) => boolean} */
const isChosenFrom = (target, field, { text, secret }) =>
  isReadOnly(field) ? isCustomDropdown(field) : isCustomDropdown(target) && text !== "" && !secret;

/** @param {Element} field */
const hasBadInput = (field) => isInput(field) && /** @type {HTMLInputElement} */ (field).validity.badInput;

/** @type {(element: Element, anyControl: boolean) => Api.How} */
function otherControl(element, anyControl) {
  if (anyControl && checkedState(element) !== null) return "TOGGLE";
  const isChoice =
    matches(element, CHOICE) ||
    descendantsOf(element).some(isSelect) ||
    isDrawnDropdown(element) ||
    isDrawnRadioGroup(element);
  if (isChoice && (anyControl || matches(element, "[role=combobox]"))) return "CHOICE";
  throw refusal("WRONG_KIND", element, { expected: "a field" });
}

/** @param {HTMLInputElement} field @param {string} text */
function requireFormat(field, text) {
  const trial = /** @type {HTMLInputElement} */ (field.cloneNode());
  trial.value = text;
  if (isScriptedValue(trial, text)) return;
  const reason =
    field.type === "range"
      ? `It goes from ${field.min || 0} to ${field.max || 100} in steps of ${field.step || 1}.`
      : `A ${field.type} field takes a value such as ${FORMATS.get(field.type)}.`;
  throw refusal("VALUE_REJECTED", field, { expected: text, actual: field.value, reason });
}

/** @param {HTMLInputElement} field @param {string} text */
function isScriptedValue({ type, value }, text) {
  if (type === "range") return text.trim() !== "" && Number(text) === Number(value);
  const canonical = (/** @type {string} */ each) =>
    each
      .toLowerCase()
      .replace(" ", "t")
      .replace(/(:\d\d):00$/, "$1");
  return canonical(value) === canonical(text);
}

/**
 * Puts the start of the text into a text area with no event, so that inserting the rest raises the only one. A browser
 * inserts line by line, and lays out all earlier lines each time.
 * @type {Api.PageApi["preloadText"]}
 */
export function preloadText({ length }) {
  const fill = current();
  const field = /** @type {HTMLTextAreaElement} */ (fill.field);
  // A script is not held to the length limit.
  if (!isTextArea(field) || (field.maxLength >= 0 && fill.text.length > field.maxLength)) return false;
  field.setRangeText(fill.text.slice(0, length), 0, field.value.length, "end");
  fill.erased = true;
  return true;
}

/** @param {{ token: number }} args */
export function commitValue({ token }) {
  const { field, text } = current();
  report({ token, verdict: "HIT" });
  // Through the prototype: a framework that wraps the element's own property would take this for its own write.
  Reflect.set(HTMLInputElement.prototype, "value", text, field);
  announceChange(field);
}

/**
 * @param {number} token
 * @returns {import("./guard.js").EventJudge}
 */
function textJudge(token) {
  let reclaimedAt = -1;
  // No guard would block the keys that are on their way, if they went to a frame that has taken the focus.
  const reclaimFocus = () => {
    const { field, gate, held } = current();
    if (held || reclaimedAt === gate.taken) return;
    reclaimedAt = gate.taken;
    focus(field);
  };
  const onBlur = () => withBuiltIns(() => queueMicrotask(() => withBuiltIns(reclaimFocus)));
  addEventListener("blur", onBlur);
  return {
    end: () => removeEventListener("blur", onBlur),
    see(event) {
      const fill = current();
      if (event.type === "input" && !fill.held && !isUnfinished(fill) && holdsText(fill)) {
        fill.held = true;
        report({ token, verdict: "HIT" });
      }
      fill.gate.see(event, fill.field, () => {
        // A framework answers the leaving of the last field only after the call that moved the focus.
        fill.loss ??= lossAmong(fill.left.splice(0), "The page undid this when the field was left.");
        return fill.loss !== null || ignoredSelection(fill);
      });
    },
  };
}

/**
 * Whether the field holds just the start of its text, with a letter or digit to come. That spares most keys the comparison.
 * @param {NonNullable<typeof filling>} fill
 */
function isUnfinished({ field, text }) {
  return isNativeField(field) && text.startsWith(field.value) && /[a-z1-9]/i.test(text.slice(field.value.length));
}

/**
 * Whether the first key has left the old text in place, as in a mask that keeps its own copy.
 * @param {NonNullable<typeof filling>} fill
 */
function ignoredSelection({ field, text, before, erased, gate }) {
  if (erased || before === "" || !gate.hasTakenOneKey() || !isInput(field)) return false;
  return keepsOldText(withoutSuggestion(field), text.slice(0, 1), before);
}

/**
 * Readies the field, or what has replaced it, for the strokes that it has not had. `paced` says whether each key should
 * still wait for the page's reaction to the last one; with `wait`, this gives null while that is pending.
 * @type {Api.PageApi["resumeFill"]}
 */
export function resumeFill({ strokes, paced, wait }) {
  const fill = current();
  const { gate } = fill;
  if (wait && isBusyWithKey()) return null;
  const erase = ignoredSelection(fill);
  if (fill.loss || (gate.taken >= strokes && !erase)) return { taken: strokes, next: "DONE" };
  const wasFocused = hasFocus(fill.field);
  focus(fill.field);
  const { field } = current();
  focus(field);
  gate.open(paced);
  // Until a stroke has replaced the old text, that is still to be got rid of.
  if (erase || (gate.taken === 0 && !fill.erased && textIn(field) !== "")) {
    fill.erased = true;
    gate.taken = 0;
    return { taken: 0, next: "ERASE" };
  }
  const atStart = isNativeField(field) && field.selectionEnd === 0;
  return { taken: gate.taken, next: (!wasFocused || atStart) && !moveCaretToEnd(field) ? "END" : "KEYS" };
}

/** @param {NonNullable<typeof filling>} fill */
function holdsText({ field, text, before }) {
  const actual = textIn(field);
  if (FORMATS.has(inputType(field))) return isScriptedValue(/** @type {HTMLInputElement} */ (field), text);
  if (actual === text) return !hasBadInput(field);
  if (isPassword(field) || isCut(field, text)) return false;
  if (!isNativeField(field) && field.hasAttribute("aria-valuenow"))
    return Number(field.getAttribute("aria-valuenow")) === Number(text);
  const partial = text.split("\n").length > 12;
  if (!isInput(field) && !partial && lineCount(actual) < lineCount(text)) return false;
  const markup = !isNativeField(field);
  if (isSameText(actual, text, markup) || isSameText(withoutSuggestion(field), text, markup)) return true;
  if (!isNativeField(field) && partial) return showsLastLines(actual, text);
  return isDecoratedText(actual, text, before);
}

/** @param {string} text */
const lineCount = (text) => text.split("\n").filter((line) => line.trim() !== "").length;

/** @param {Element} field @param {string} text */
function isCut(field, text) {
  return (
    isNativeField(field) &&
    field.value.length === field.maxLength &&
    text.trimEnd().length > field.maxLength &&
    text.startsWith(field.value)
  );
}

/** @param {Element} field an autocomplete may add the rest of a word, selected so that the next key replaces it */
function withoutSuggestion(field) {
  const actual = textIn(field);
  const start = isNativeField(field) && field.selectionEnd === actual.length ? field.selectionStart : null;
  return start ? actual.slice(0, start) : actual;
}

/**
 * As `fillOutcome`, unless some of the strokes must be sent again. The guard then stays armed.
 * @type {Api.PageApi["fillOutcomeIfTaken"]}
 */
export function fillOutcomeIfTaken(args) {
  const fill = current();
  const interrupted = fill.gate.taken < args.strokes && (fill.gate.isShut() || !hasKeyboard(fill.field));
  return !fill.loss && (interrupted || ignoredSelection(fill)) ? null : fillOutcome(args);
}

/** @param {Element} field keys that went to another frame were not seen here */
const hasKeyboard = (field) => hasFocus(field) && (window === top || document.hasFocus());

/** @type {Api.PageApi["fillOutcome"]} */
export function fillOutcome(args) {
  disarm(args);
  const fill = current();
  if (fill.loss) throw new Refusal(fill.loss.notReady.code, fill.loss.notReady);
  const { field, text, secret, before, held } = fill;
  const actual = textIn(field);
  // A field that goes away once it has its text, as a code's last box does, has taken it.
  const holds = field.isConnected ? holdsText(fill) : held;
  const pending = hasPendingTimers(REACTION);
  fill.note(holds ? entryOfFill(fill) : null);
  const kept = secret && actual !== before && actual !== text && !isBlank(actual) ? actual : undefined;
  if (holds) return { pending, kept, conclusive: false, departure: departure() };
  const values = secret
    ? { reason: actual === "" ? "It holds nothing." : "It holds other text, or a part." }
    : { expected: text, actual };
  return {
    pending,
    kept,
    // A page that saw the whole text and then took it out has given its answer, and may have acted on it.
    conclusive: isCut(field, text) || !field.isConnected || (held && (actual === "" || actual === before)),
    ...notReady("VALUE_REJECTED", field, values),
  };
}
