// A page can undo an entry (a fill, a tick, a choice, a file) long after it was verified: when the field is left, when a
// slow answer comes, or when a framework starts late. So the entries made since the last click or key are looked at
// again by each step that follows. A click or a key ends that, since it may well be meant to change them.

import { matches } from "../dom.js";
import { shortestQuery } from "../query.js";
import { withBuiltIns } from "../builtins.js";
import { pathOf } from "../event-path.js";
import { Refusal } from "../engine-error.js";
import { drawnContains } from "../tree.js";
import { hasHadResponseSince, hasPendingTimers, hasTimersOfLeaving } from "../pending/work.js";
import { REACTION } from "../pending/budgets.js";
import { watchUseOf } from "./field-use.js";
import { hasFocus } from "./fields.js";
import { notReady } from "./actionability.js";

/**
 * @typedef {object} Loss
 * @property {string} code
 * @property {Partial<Api.PageProblem>} details
 * @property {boolean} [wiped] whether a field is back at the text that it had before
 */
/**
 * @typedef {object} Entry
 * @property {() => Element | null} control null once it is gone
 * @property {(control: any) => Loss | null} loss
 * @property {string} [text] what was filled in
 */
/**
 * @typedef {Entry & { address: string, begunAt: number, supersededAt: number, doubtful: boolean }} Watched
 * `supersededAt` is when the next entry was begun, or Infinity.
 * `doubtful` if a change may be the page's late answer to a later entry, as when a postcode fills in the town
 */

const ENDINGS = ["pointerup", "keydown", "beforeinput", "drop", "wheel", "pagehide", "popstate"];
const HARMLESS_KEYS = /^(Tab|Shift)$/;
const LATE_ANSWER_MS = 5000;

/** @type {Watched[]} */
let entries = [];
/** @type {Watched[]} those that had the focus, and were whole, when the page had seen the press */
let focusedAtPress = [];
/** @type {Watched[]} those that outlive the click under way */
let keptPastClick = [];
/** @type {Watched[]} those that were whole when the field of a later entry began to be left */
let intactBeforeBlur = [];
/** @type {Watched[]} those that were whole when a script of the test began */
let intactBeforeScript = [];
let latestBegunAt = 0;
/** @type {{ problem: ReturnType<typeof problemOf>, isUsed: () => boolean } | null} the field that the click under way has wiped */
let wipedAtPress = null;

/** @param {Element} element */
export const isSubmitButton = (element) =>
  matches(element, "button:not([type=button], [type=reset]), input[type=submit], input[type=image]") &&
  !!formOf(element);

/** @param {Element} element */
const formOf = (element) => /** @type {HTMLInputElement} */ (element).form;

/** @param {Watched} entry */
function lossOf(entry) {
  const control = entry.address === location.href ? entry.control() : null;
  const loss = control && entry.loss(control);
  return loss ? { ...loss, control, entry } : null;
}

/** @param {Watched} entry */
export const isWhole = (entry) => lossOf(entry) === null;

/** @typedef {NonNullable<ReturnType<typeof lossOf>>} Found */

/** @param {Found} found @param {string} reason */
function problemOf({ code, control, details }, reason) {
  return notReady(code, control, { ...details, sought: shortestQuery(control), reason });
}

/** @param {Event} event */
function onEnding(event) {
  if (event.type === "keydown" && HARMLESS_KEYS.test(/** @type {KeyboardEvent} */ (event).key)) return;
  entries = keptPastClick;
  keptPastClick = focusedAtPress = [];
}

/** @param {Entry} entry whether its text may be only a search, which the control drops when it is left */
export function isInDropdown(entry) {
  const control = entry.text === undefined ? null : entry.control();
  return control !== null && matches(control, "[role=combobox], [role=combobox] *");
}

/** Some controls take the focus themselves, before the browser would move it. */
function beforePress() {
  if (entries.length > 0) withBuiltIns(() => (focusedAtPress = focusedEntries().filter(isInDropdown)));
}

function onPress() {
  if (entries.length === 0) return;
  // A dropdown may also close, and drop its text, at any press outside it.
  const wasGivenUp = (/** @type {Watched} */ entry) => !isFocused(entry) || lossOf(entry)?.wiped;
  withBuiltIns(() => (focusedAtPress = [...focusedEntries(), ...focusedAtPress.filter(wasGivenUp)]));
}

/** @param {Entry} entry */
function isFocused(entry) {
  const control = entry.control();
  return control !== null && hasFocus(control);
}

/**
 * Watches a dropdown past a click that picks nothing from it, in case it drops its text once it has been left.
 * @param {Watched} entry
 */
function watchUntilDropped(entry) {
  const wasLeft = !isFocused(entry);
  /** @type {Watched} A change that follows a response may be the click's own work. */
  const watched = {
    ...entry,
    supersededAt: performance.now(),
    loss(control) {
      const loss = entry.loss(control);
      return loss?.wiped ? loss : null;
    },
  };
  keptPastClick = [watched];
  const afterClick = () => {
    const clickMayChangeIt = isWhole(entry) ? hasPendingTimers(REACTION) && !hasTimersOfLeaving(REACTION) : wasLeft;
    if (isFocused(entry) || clickMayChangeIt) entries = entries.filter((other) => other !== watched);
  };
  addEventListener("click", () => withBuiltIns(afterClick), { once: true });
}

/** @param {Event} event a page may take a field's text only when that is left, and then change other controls */
function beforeLeaving(event) {
  withBuiltIns(() => {
    const path = pathOf(event);
    const left = entries.findIndex((entry) => path.includes(/** @type {Element} */ (entry.control())));
    intactBeforeBlur = [...intactBeforeBlur, ...entries.slice(0, Math.max(left, 0)).filter(isWhole)];
  });
}

function afterLeaving() {
  withBuiltIns(() => {
    for (const entry of intactBeforeBlur.splice(0)) entry.doubtful ||= !isWhole(entry);
  });
}

/** @param {Event} event text that a page sends by itself has arrived, as it has after Enter */
function onSubmit({ target }) {
  withBuiltIns(() => {
    entries = entries.filter((entry) => {
      const control = entry.control();
      return entry.text === undefined || !control || formOf(control) !== target || !isWhole(entry);
    });
  });
}

function listen() {
  for (const type of ENDINGS) addEventListener(type, onEnding, { capture: true, passive: true });
  addEventListener("pointerdown", beforePress, true);
  addEventListener("mousedown", onPress);
  for (const type of ["change", "blur"]) addEventListener(type, beforeLeaving, true);
  addEventListener("focusout", afterLeaving);
  addEventListener("submit", onSubmit, true);
}

export function forgetEntries() {
  entries = keptPastClick = focusedAtPress = [];
}

/** Looks at no element, so every reply can tell it. */
export const hasNoEntries = () => entries.length === 0;

/** Whether anything is still being watched. */
export function hasEntries() {
  entries = entries.filter((entry) => entry.address === location.href && entry.control() !== null);
  return entries.length > 0;
}

/** Whether something is being watched, and none of it has been lost. */
export const areEntriesWhole = () => hasEntries() && entries.every(isWhole);

/** Returns the entries that are whole, and whose control has the focus. */
export function focusedEntries() {
  return entries.filter((entry) => isFocused(entry) && isWhole(entry));
}

/**
 * Begins an action on a control. What the page undoes until that is verified is its answer to that action.
 * @param {Element} control
 * @returns {(entry: Entry | null) => void} notes the entry once it is verified, or takes that back
 */
export function beginEntry(control) {
  entries = entries.filter((entry) => entry.control() !== control);
  requireKept();
  const earlier = entries;
  // The clock may be too coarse to tell two entries apart.
  const begunAt = (latestBegunAt = Math.max(performance.now(), latestBegunAt + 0.001));
  const lostEarlier = earlier.filter((entry) => entry.doubtful && lossOf(entry));
  return (entry) => {
    const others = earlier.filter((other) => lostEarlier.includes(other) || !lossOf(other));
    const doubtful = others.length > 0 && hasPendingTimers(LATE_ANSWER_MS);
    entries = [
      ...others.map((other) => ({
        ...other,
        supersededAt: Math.min(other.supersededAt, begunAt),
        doubtful: other.doubtful || doubtful,
      })),
      ...(entry ? [{ ...entry, address: location.href, begunAt, supersededAt: Infinity, doubtful: false }] : []),
    ];
    intactBeforeBlur = [];
    listen();
  };
}

/** Ends an action whose effect the test checks itself: neither its control nor what it has changed is watched. */
export function releaseLatestEntry() {
  entries = entries
    .filter((entry) => entry.begunAt !== latestBegunAt && isWhole(entry))
    .map((entry) => ({ ...entry, supersededAt: Math.min(entry.supersededAt, latestBegunAt) }));
}

export function beginScript() {
  intactBeforeScript = entries.filter(isWhole);
  return { watching: hasEntries(), pending: false };
}

/** What the test's own script has changed is no loss. */
export function endScript() {
  entries = entries.filter((entry) => !intactBeforeScript.includes(entry) || isWhole(entry));
  intactBeforeScript = [];
  return { watching: hasEntries(), pending: false };
}

/** @param {Element | null} [sender] what is about to send its form, if this input will */
export function requireKept(sender = null) {
  const form = sender && formOf(sender);
  for (const entry of entries) {
    entry.doubtful ||= hasHadResponseSince(entry.supersededAt);
    const found = lossOf(entry);
    const unsent = found && form && formOf(found.control) === form;
    if (!found || (entry.doubtful && !(unsent && found.wiped))) continue;
    forgetEntries();
    const reason = `The page undid this after the step that set it${unsent ? ", so the form was not sent" : ""}.`;
    throw new Refusal(found.code, problemOf(found, reason).notReady);
  }
}

/**
 * A test that reads a control which the page has changed gets the truth from that, and may well expect it.
 * @param {Element} element
 */
export function acknowledge(element) {
  entries = entries.filter((entry) => {
    const control = lossOf(entry)?.control;
    return !control || !(drawnContains(element, control) || drawnContains(control, element));
  });
}

/**
 * Looks at the field that a press has taken the focus from, before the page sees the click.
 * @param {(entry: Entry, field: Element, loss: Loss | null) => "stop" | "watch" | "watch-use" | "forget"} decide what that
 *   means for this click. A dropdown may drop its text only later, so for that there may be no loss yet.
 * @returns the problem, if the click must not go through
 */
export function lossAtRelease(decide) {
  wipedAtPress = null;
  const [entry] = focusedAtPress.splice(0);
  const field = entry?.control();
  // A press that changes the field and leaves the focus in it was on a part of it, such as its clear button.
  if (!field || (hasFocus(field) && !isWhole(entry))) return null;
  const found = hasFocus(field) ? null : lossOf(entry);
  const decision = found || isInDropdown(entry) ? decide(entry, field, found) : "forget";
  if (decision === "watch-use" && found) {
    const reason = "The page undid this when the field was left, and the click then did more than cancel the edit.";
    wipedAtPress = { problem: problemOf(found, reason), isUsed: watchUseOf(field) };
  }
  if (decision.startsWith("watch") && found) keptPastClick = [entry];
  else if (decision === "watch") watchUntilDropped(entry);
  if (decision !== "stop" || !found) return null;
  forgetEntries();
  return problemOf(found, "The page undid this when the field was left, so the click was held back.");
}

/** Returns the problem if the click that has just ended went on to use the field that its press had wiped. */
export function lossAfterClick() {
  const problem = wipedAtPress?.isUsed() ? wipedAtPress.problem : null;
  wipedAtPress = null;
  if (problem) forgetEntries();
  return problem;
}

/**
 * Returns the problem if one of these has been lost.
 * @param {Watched[]} watched
 * @param {string} reason
 */
export function lossAmong(watched, reason) {
  const [found] = watched.flatMap((entry) => lossOf(entry) ?? []);
  if (found) forgetEntries();
  return found ? problemOf(found, reason) : null;
}
