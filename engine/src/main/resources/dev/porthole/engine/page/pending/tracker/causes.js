// What caused the code that is running now: the load, an action, or work that goes on by itself.
// A callback that the tracker calls has the cause of the code that set it up, and so do the promise reactions that follow
// it. Code of unknown cause counts as the current action's, so that a step waits too long rather than too little.

import { LOOP, POLL, RETRY } from "../budgets.js";
import { now, realNow } from "./page-clock.js";

/**
 * @typedef {object} Action the load, or one of the test's actions
 * @property {boolean} isLoad
 * @property {boolean} usedNetwork whether it has sent a request or written to a socket
 * @property {number} answers how many answers it has had from outside the page
 */
/** @typedef {{ sign: string, identity: unknown, at: number, earlier: Link | null }} Link one piece of work in a chain */
/** @typedef {{ polls: boolean }} Loop what all rounds of a loop share: whether any of them has used the network */
/**
 * @typedef {object} Cause
 * @property {Action} action
 * @property {number} inputAt when the input came that began the chain, or NO_INPUT
 * @property {boolean} leaving whether that input was the leaving of a field
 * @property {Link | null} chain the distinct pieces of work since then, latest first
 * @property {number} depth how many those are
 * @property {number} repeats how many pieces in a row have repeated an earlier one
 * @property {number} loopAt when that began
 * @property {Loop | null} loop the loop that the chain has led into
 * @property {string} [answered] the chain's last request
 * @property {boolean} retrying whether that failed
 * @property {boolean} [unlessPolling] whether it is standing as soon as its loop has used the network
 * @property {boolean} standing whether it goes on by itself, as a clock does
 * @property {boolean} startsPage whether it is of the page's start-up, and no request has come between
 */

const NO_INPUT = -1e9;
const LONGEST_CHAIN = 32;
// Browsers cannot carry a cause through promises, so it stays current for this many rounds of their reactions.
const PROMISE_ROUNDS = 100;
// Code of unknown cause that runs this soon after the action's last work is taken to continue that work.
const RECENT_MS = 250;
// prettier-ignore
const INPUT = [
  "keydown", "keypress", "keyup", "pointerdown", "pointerup", "mousedown", "mouseup", "click", "dblclick", "beforeinput",
  "input", "submit", "focus", "focusin", "dragstart", "dragover", "dragend", "drop",
];
const LEAVING = ["change", "blur", "focusout"];

const currentEvent = Reflect.getOwnPropertyDescriptor(globalThis, "event")?.get?.bind(globalThis);
/** @type {WeakMap<object, Cause | null>} */
const causesOfEvents = new WeakMap();
const causeOfEventsAt = causesOfEvents.get.bind(causesOfEvents);
/** Gives the cause to the code that this target's events run. */
export const attribute = causesOfEvents.set.bind(causesOfEvents);

/** @type {Action} */
let action = { isLoad: true, usedNetwork: false, answers: 0 };
/** @type {Cause | null} */
let running = null;
/** @type {Cause | null} */
let recent = null;
let recentAt = 0;
let loadActiveAt = 0;
let entries = 0;
let loaded = document.readyState === "complete";

export const currentAction = () => action;

/** When the current action's work last ran. */
export const lastActiveAt = () => recentAt;

/** When the load last did something that was no round of a loop, in real time. */
export const lastLoadActivityAt = () => loadActiveAt;

export function noteLoadActivity() {
  loadActiveAt = realNow();
}

/** @param {boolean} isLoad */
export function beginAction(isLoad) {
  action = { isLoad, usedNetwork: false, answers: 0 };
  recent = null;
  recentAt = now();
}

/** @returns {Cause} */
function rootCause(inputAt = NO_INPUT, leaving = false) {
  const startsPage = action.isLoad && !loaded;
  const noLoop = { repeats: 0, loopAt: 0, loop: null, retrying: false, standing: false };
  return { action, inputAt, leaving, chain: null, depth: 0, ...noLoop, startsPage };
}

/** Notes that work of this cause goes to a server, and returns the cause of what follows from it. */
export function usingNetwork(/** @type {Cause} */ cause) {
  if (!isStanding(cause)) cause.action.usedNetwork = true;
  if (cause.loop) cause.loop.polls = true;
  return { ...cause, startsPage: false };
}

/** @type {(cause?: Cause) => Cause} */
export const standingCause = (cause = rootCause()) => ({ ...cause, repeats: 2, standing: true });

/** @param {Cause} cause a loop that an earlier action began is not this one's */
export const isStanding = (cause) =>
  cause.standing || (cause.repeats > 0 && cause.action !== action) || !!(cause.unlessPolling && cause.loop?.polls);

export function currentCause() {
  const target = running ? null : currentEvent?.()?.target;
  const known = running ?? (target && causeOfEventsAt(target));
  return known || (recent && now() - recentAt < RECENT_MS ? recent : rootCause());
}

/** Notes that work of this cause runs now. */
export function noteActivity(/** @type {Cause} */ cause) {
  if (isStanding(cause)) return;
  recentAt = now();
  if (cause.action === action) recent = cause;
  if (cause.action.isLoad && !cause.loop) noteLoadActivity();
}

/** Makes the cause current for the rest of this task. */
export async function enter(/** @type {Cause} */ cause) {
  const entry = ++entries;
  running = cause;
  noteActivity(cause);
  for (let round = 0; round < PROMISE_ROUNDS && entry === entries; round++) await null;
  if (entry === entries) running = null;
}

/**
 * Returns the cause of a piece of work that begins now. It repeats an earlier piece of its chain that has the same sign
 * or the same identity.
 * @param {string} sign
 * @param {{ identity?: unknown, delay?: number, isRequest?: boolean }} [work] requests are alike so often that the
 *   current action's repeat only by identity
 * @returns {Cause}
 */
export function deriveCause(sign, { identity = null, delay = 0, isRequest = false } = {}) {
  const current = currentCause();
  if (isStanding(current) && current.repeats > 1) return standingCause(current);
  const parent = { ...current, unlessPolling: false };
  const bySign = !isRequest || parent.action !== action;
  let twin = parent.chain;
  while (twin && !(bySign && twin.sign === sign) && !(identity && twin.identity === identity)) twin = twin.earlier;
  const at = now();
  if (!twin && parent.depth < LONGEST_CHAIN) {
    const chain = { sign, identity, at, earlier: parent.chain };
    return { ...parent, chain, depth: parent.depth + 1, repeats: 0, standing: false };
  }
  const loopAt = isRequest && twin ? twin.at : parent.repeats > 0 ? parent.loopAt : at;
  const isRetry = parent.retrying && (isRequest || parent.loop?.polls);
  const budget = isRetry ? RETRY : parent.action.isLoad ? POLL : LOOP;
  const loop = parent.loop ?? { polls: false };
  return { ...parent, repeats: parent.repeats + 1, loopAt, loop, standing: at - loopAt + delay >= budget };
}

/** @type {(leaving: boolean) => () => void} */
const onInput = (leaving) => () => noteActivity(rootCause(now(), leaving));
const onEntering = onInput(false);
const onLeaving = onInput(true);
const listen = addEventListener.bind(globalThis);
const { apply } = Reflect;
const { addEventListener: listenTo } = EventTarget.prototype;
const Script = HTMLScriptElement;

function onShown() {
  loaded = true;
  noteLoadActivity();
}

/** @param {Event} event */
const onLoaded = ({ target }) => target instanceof Script && noteLoadActivity();

/** Also repeated at each action, because `document.open()` removes every listener. */
export function listenToInput() {
  for (let i = 0; i < INPUT.length; i++) listen(INPUT[i], onEntering, true);
  for (let i = 0; i < LEAVING.length; i++) listen(LEAVING[i], onLeaving, true);
  listen("pageshow", onShown, true);
  apply(listenTo, document, ["load", onLoaded, true]);
}
