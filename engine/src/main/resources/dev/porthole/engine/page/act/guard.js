// The guard sees real input before the page does. An action arms it with a judge, which judges each event.

import { withBuiltIns } from "../builtins.js";
import { pathOf } from "../event-path.js";
import { beginAction } from "../pending/work.js";
import { restartSightings, watchSightings } from "../sightings.js";
import { listenForValidation } from "../validation-message.js";
import { listenToClipboard } from "./clipboard.js";
import { noteTap } from "./tap.js";

/**
 * @typedef {object} EventJudge
 * @property {(event: Event) => void} see gets each trusted event, before any listener of the page
 * @property {() => Api.GuardReport} [outcome] what it has seen so far
 * @property {() => void} [end]
 */

// prettier-ignore
const EVENTS = [
  "pointerover", "pointermove", "pointerdown", "mousedown", "pointerup", "mouseup", "click", "auxclick", "dblclick",
  "contextmenu", "keydown", "keypress", "keyup", "beforeinput", "input", "focusout", "dragstart", "dragend", "drop", "formdata",
  "submit", "touchstart", "touchend",
];

const SCRIPTED = Symbol.for("porthole.input");

/** @param {Event} event real input, or what a backend that has only scripted input sends in its place */
const isInput = (event) => event.isTrusted || SCRIPTED in event;

/** @type {{ judge: EventJudge, token: number, until: number } | null} */
let armed = null;
let leaving = /** @type {any} */ (null);
/** @type {Event | null} */
let dragStart = null;
let submitted = false;
/** @type {((event: Event) => void) | null} */
let observer = null;
let lastScroll = -Infinity;

/** @param {Event} event */
function onEvent(event) {
  if (event.isTrusted) {
    observer?.(event);
    noteTap(event);
  }
  submitted ||= event.type === "formdata";
  if (event.type === "dragstart") dragStart = event;
  else if (event.type === "dragend" || event.type === "pointerdown") dragStart = null;
  const current = armed;
  if (!current || !isInput(event)) return;
  // The expiry keeps a guard that Java could not disarm from swallowing a person's input.
  withBuiltIns(() => performance.now() < current.until && current.judge.see(event));
}

/** @param {Event} event */
function onScroll(event) {
  lastScroll = event.timeStamp;
}

/** @param {Event} event */
function onNavigate(event) {
  leaving = event;
}

/** Starts afresh what `leavingFor` tells of, and what has been seen since the action began. */
export function watchForLeaving() {
  restartSightings();
  Reflect.get(globalThis, "navigation")?.addEventListener?.("navigate", onNavigate);
  leaving = null;
  submitted = false;
}

/** @param {(event: Event) => void} listener the recorder's, which so hears real input ahead of the page */
export function observe(listener) {
  observer = listener;
  listen();
}

/** Also repeated at each arming, because `document.open()` removes every listener. */
export function listen() {
  for (const type of EVENTS) addEventListener(type, onEvent, { capture: true, passive: false });
  addEventListener("scroll", onScroll, { capture: true, passive: true });
  listenToClipboard();
  listenForValidation();
  watchSightings();
  switchCapturingOn();
}

/**
 * Chromium skips the capture phase in a document until a capturing listener is added while it is shown. The first, blank
 * document of a frame or popup hands its window to the next with our listeners on it, so adding those again adds nothing.
 */
function switchCapturingOn() {
  addEventListener("porthole-capturing", onEvent, true);
  removeEventListener("porthole-capturing", onEvent, true);
}

/**
 * @param {Api.Guard} args
 * @param {EventJudge} judge
 */
export function arm({ token, lifetime }, judge) {
  armed?.judge.end?.();
  listen();
  watchForLeaving();
  beginAction();
  armed = { judge, token, until: performance.now() + lifetime };
}

/**
 * Ends the guard, and returns what it saw; null if it was not armed with this token.
 * @param {{ token: number }} args
 */
export function disarm({ token }) {
  if (armed?.token !== token) return null;
  const { judge } = armed;
  armed = null;
  const outcome = { departure: departure(), ...judge.outcome?.() };
  judge.end?.();
  return outcome;
}

/** Returns the address of the document that this one has begun to leave for since the arming, or null. */
export function leavingFor() {
  if (!leaving || leaving.defaultPrevented || leaving.signal.aborted || leaving.downloadRequest !== null) return null;
  const { url, sameDocument } = leaving.destination;
  const { transition, currentEntry } = Reflect.get(globalThis, "navigation");
  const intercepted = transition || (currentEntry?.url === url && leaving.navigationType === "push");
  return !sameDocument && !intercepted && /^https?:/.test(url) ? url : null;
}

/** Tells of a navigation begun since the arming. That of a form which was sent begins in a later task. */
export function departure() {
  return { leavingFor: leavingFor(), mayLeaveLater: submitted };
}

export function isInHtml5Drag() {
  return dragStart !== null && isInput(dragStart) && !dragStart.defaultPrevented;
}

export function millisSinceScroll() {
  return performance.now() - lastScroll;
}

/**
 * Keeps an event from the page, and from the browser's default action.
 * @param {Event} event
 */
export function swallow(event) {
  event.stopImmediatePropagation();
  // Cancelling pointerdown would suppress the mousedown whose cancelling is what keeps the focus in place.
  if (event.type !== "pointerdown") event.preventDefault();
}

/**
 * Returns the innermost element that an event went to.
 * @param {Event} event
 */
export function receiverOf(event) {
  return pathOf(event).find((target) => target instanceof Element) ?? document.documentElement;
}
