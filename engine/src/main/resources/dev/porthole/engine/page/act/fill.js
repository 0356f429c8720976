// Readies a field for new text, keeps that text out of every other field, and reads it back.

import { inputType, isFrame, isInput, isSelect, matches } from "../dom.js";
import { handleOf } from "../handles.js";
import { isPassword } from "../passwords.js";
import { Gone } from "../engine-error.js";
import { report } from "../report.js";
import { checkedState, isReadOnly } from "../states.js";
import { descendantsOf, drawnContains } from "../tree.js";
import { reachForKeys } from "./aim.js";
import {
  announceChange,
  editorSurfaceOf,
  fieldOf,
  focus,
  hasFocus,
  isNativeField,
  moveCaretToEnd,
  selectContent,
  textIn,
} from "./fields.js";
import { entryOfFill } from "./fill-retention.js";
import { arm, departure, disarm, receiverOf, swallow } from "./guard.js";
import { isBlank, isDecoratedText, isSameText, showsLines } from "./value-comparison.js";
import { beginEntry, focusedEntries, lossAmong } from "./input-retention.js";
import { acted, notReady, refusal, whyUnusable } from "./actionability.js";
import { hasPendingTimers, hasTimersOfLeaving, resetTimers } from "./pending-timers.js";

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
const TEXT_EVENTS = /^(keydown|keypress|beforeinput)$/;
const FOCUS_TIMERS_MS = 100;
const DEBOUNCE_MS = 500;

/**
 * @type {{ field: Element, find: () => Element | null, text: string, secret: boolean, before: string, cleared: boolean, held: boolean,
 *   disturbed: boolean, note: ReturnType<typeof beginEntry>, left: ReturnType<typeof focusedEntries>,
 *   loss: ReturnType<typeof lossAmong> } | null}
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
  if (!field || (args.anyControl && isReadOnly(field) && matches(field, "[role=combobox]"))) {
    return { is: "Control", how: otherControl(element, args.anyControl), rich: false, empty: false };
  }
  if (isFrame(field)) return { is: "InFrame", frame: handleOf(field) };
  const surface = editorSurfaceOf(field);
  const secret = args.secret || isPassword(field);
  const reached = whyUnusable(element) ?? whyUnusable(field) ?? reachForKeys(surface ?? field);
  if ("notReady" in reached) return { notReady: { ...reached.notReady, secret } };
  if (!args.again && !hasFocus(field) && resetTimers()) return { is: "InstallTimers" };
  const focused = hasFocus(field);
  const scripted = FORMATS.has(inputType(field));
  if (scripted) requireFormat(/** @type {HTMLInputElement} */ (field), args.text);
  const left = args.again || focused ? [] : focusedEntries();
  // Some fields are read-only until they have the focus, to keep the browser from filling them.
  if (!isReadOnly(field) || !matches(field, "[aria-readonly=true]")) focus(field);
  if (left.length > 0 && !args.skipTimerWait && hasTimersOfLeaving(DEBOUNCE_MS))
    return { is: "AwaitTimers", within: DEBOUNCE_MS };
  if (!field.isConnected || (!focused && !args.skipTimerWait && hasPendingTimers(FOCUS_TIMERS_MS))) {
    return { is: "AwaitTimers", within: FOCUS_TIMERS_MS };
  }
  if (isReadOnly(field)) return notReady("READ_ONLY", field, { secret });
  if (!hasFocus(field)) return notReady("NO_EFFECT", field, { secret, reason: "It does not take or keep the focus." });
  const note = args.again && filling ? filling.note : beginEntry(field);
  const untimed = resetTimers();
  const before = args.again && filling ? filling.before : textIn(field);
  const { text } = args;
  filling = {
    field,
    find,
    text,
    secret,
    before,
    cleared: args.again,
    held: false,
    disturbed: false,
    note,
    left,
    loss: null,
  };
  arm(args, textJudge(args.token));
  const facts = {
    acted: acted(field, untimed),
    rich: !isNativeField(field),
    empty: textIn(field) === "" && !hasBadInput(field),
  };
  if (scripted) return { is: "Control", how: "SCRIPT", ...facts };
  if (!isNativeField(field) && matches(field, "[role=slider]")) return { is: "Control", how: "SLIDER", ...facts };
  if (!surface) selectContent(field);
  return { is: "Control", how: isNativeField(field) && !surface ? "FIELD" : "EDITOR", ...facts };
}

/** @param {Element} field */
const hasBadInput = (field) => isInput(field) && /** @type {HTMLInputElement} */ (field).validity.badInput;

/** @type {(element: Element, anyControl: boolean) => Api.How} */
function otherControl(element, anyControl) {
  if (anyControl && checkedState(element) !== null) return "TOGGLE";
  const isChoice = matches(element, CHOICE) || descendantsOf(element).some(isSelect);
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

/** @param {{ token: number }} args */
export function commitValue({ token }) {
  const { field, text } = current();
  report({ token, verdict: "HIT" });
  // Through the prototype: a framework that wraps the element's own property would take this for its own write.
  Reflect.set(HTMLInputElement.prototype, "value", text, field);
  announceChange(field);
}

/**
 * Swallows text from the moment that it would go astray, or that the page shows that it works from the keys.
 * @param {number} token
 * @returns {import("./guard.js").EventJudge}
 */
function textJudge(token) {
  /** @type {Event[]} */
  let lastKey = [];
  return {
    see(event) {
      const fill = current();
      if (event.type === "input" && !fill.held && holdsText(fill)) {
        fill.held = true;
        report({ token, verdict: "HIT" });
      }
      if (!TEXT_EVENTS.test(event.type)) {
        if (event.type === "keyup") lastKey = lastKey.filter((each) => each.defaultPrevented);
        return;
      }
      // A framework answers the leaving of the last field only after the call that moved the focus.
      fill.loss ??= lossAmong(fill.left.splice(0), "The page undid this when the field was left.");
      const bypassesKeys = event.type === "beforeinput" && lastKey.some((each) => each.defaultPrevented);
      fill.disturbed ||= bypassesKeys || fill.loss !== null || !drawnContains(fill.field, receiverOf(event));
      if (fill.disturbed) swallow(event);
      else if (event.type === "keydown") lastKey = isInput(fill.field) ? [event] : [];
      else if (event.type === "keypress" && isInput(fill.field)) lastKey.push(event);
    },
  };
}

/** Before each key of a careful fill: gives the field, or what has replaced it, the focus back. True if End must follow. */
export function refocus() {
  const fill = current();
  fill.disturbed = false;
  const wasFocused = hasFocus(fill.field);
  focus(fill.field);
  const { field } = current();
  focus(field);
  const atStart = isNativeField(field) && field.selectionEnd === 0;
  return (!wasFocused || atStart) && !moveCaretToEnd(field);
}

export function wasKeyMissed() {
  return current().disturbed;
}

/** @param {NonNullable<typeof filling>} fill */
function holdsText({ field, text, before, cleared }) {
  const actual = textIn(field);
  if (FORMATS.has(inputType(field))) return isScriptedValue(/** @type {HTMLInputElement} */ (field), text);
  if (actual === text) return !hasBadInput(field);
  if (isPassword(field) || isCut(field, text)) return false;
  if (!isNativeField(field) && field.hasAttribute("aria-valuenow"))
    return Number(field.getAttribute("aria-valuenow")) === Number(text);
  const partial = text.split("\n").length > 12;
  if (editorSurfaceOf(field))
    return text === "" ? !/\p{L}/u.test(actual) || actual !== before : showsLines(actual, text, partial);
  if (!isInput(field) && !partial && lineCount(actual) < lineCount(text)) return false;
  if (isSameText(actual, text) || isSameText(withoutSuggestion(field), text)) return true;
  if (!isNativeField(field) && partial) return showsLines(actual, text, true);
  // Until the field has been emptied, what stands around the text may be what was there before.
  return (cleared || before.trim() === "") && isDecoratedText(actual, text);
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

/** @type {Api.PageApi["fillOutcome"]} */
export function fillOutcome(args) {
  disarm(args);
  const fill = current();
  if (fill.loss) return { pending: false, disturbed: false, conclusive: true, distance: 0, ...fill.loss };
  const { field, text, secret, before, held, disturbed } = fill;
  const actual = textIn(field);
  // A field that goes away once it has its text, as a code's last box does, has taken it.
  const holds = field.isConnected ? holdsText(fill) : held;
  const pending = hasPendingTimers(DEBOUNCE_MS);
  fill.note(holds ? entryOfFill(fill) : null);
  const kept = secret && actual !== before && actual !== text && !isBlank(actual) ? actual : undefined;
  if (holds) return { pending, disturbed, kept, conclusive: false, distance: 0, departure: departure() };
  const distance = Number(text) - Number(field.getAttribute("aria-valuenow"));
  const values = secret
    ? { reason: actual === "" ? "It holds nothing." : "It holds other text, or a part." }
    : { expected: text, actual };
  return {
    pending,
    disturbed,
    kept,
    // A page that saw the whole text and then took it out has given its answer, and may have acted on it.
    conclusive: isCut(field, text) || !field.isConnected || (held && (actual === "" || actual === before)),
    distance: Number.isFinite(distance) ? distance : 0,
    ...notReady("VALUE_REJECTED", field, values),
  };
}
