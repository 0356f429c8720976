// Whether the page has come to rest after an action: it changed at once, has drawn that, and has begun nothing else.
// Every doubt counts against it, since Java then only waits as it would have anyway.

import { framelessAfter, nextTask, ownTimers } from "../clock.js";
import { isLink } from "../dom.js";
import { withBuiltIns } from "../builtins.js";
import { EVERYTHING } from "../watch.js";

const ENDS_OF_INPUT = ["pointerup", "click", "keyup", "input"];
const MOST_TURNS = 32;

/**
 * @typedef {object} IdleTracker
 * @property {number} callbacks what `countCallbacks` gave at the action
 * @property {number} turns how many times input or a change has called for another frame
 * @property {boolean} answered whether the document or a control has changed since the input
 * @property {boolean} stirred whether there has been a sign of more to come
 * @property {Promise<number> | null} drawn gives the last turn, once its frame is drawn
 * @property {() => void} end
 */

/** Idle tracking starts at the first MCP snapshot, so tests do not pay for it. */
let wanted = false;
/** @type {IdleTracker | null} */
let tracker = null;
let probes = 0;

/** @param {EventTarget} target */
const leadsAway = (target) => target instanceof Element && isLink(target);

const hadNoErrands = () => !dispatchEvent(new Event("porthole-no-errands-since-asked", { cancelable: true }));

/**
 * Grows with each timeout, frame or idle callback that the page asks for, even through a function that it has kept from
 * before our wrappers. The browser numbers each kind in order, for all worlds alike.
 */
function countCallbacks() {
  const nothing = () => {};
  const timer = Number(setTimeout(nothing));
  clearTimeout(timer);
  const frame = requestAnimationFrame(nothing);
  cancelAnimationFrame(frame);
  const idle = globalThis.requestIdleCallback?.(nothing) ?? probes;
  globalThis.cancelIdleCallback?.(idle);
  return timer + frame + idle - ownTimers() - 3 * probes++;
}

/** Resolves when the next frame has been drawn, and its observers of sizes and intersections have all been told. */
function afterDrawing() {
  return new Promise((resolve) => {
    const observer = new IntersectionObserver(() => {
      observer.disconnect();
      resolve(nextTask());
    });
    observer.observe(document.documentElement);
  });
}

/** @returns {IdleTracker} */
function newIdleTracker() {
  const ended = new AbortController();
  const listening = { capture: true, signal: ended.signal };
  const stir = () => {
    kept.stirred = true;
    kept.end();
  };
  /** @param {boolean} isAnswer */
  const awaitFrame = (isAnswer) =>
    withBuiltIns(() => {
      const turn = ++kept.turns;
      if (turn > MOST_TURNS || !document.documentElement) return stir();
      kept.answered ||= isAnswer;
      kept.drawn = afterDrawing().then(() => turn);
    });
  const observer = new MutationObserver(() => awaitFrame(true));
  observer.observe(document, EVERYTHING);
  for (const type of ENDS_OF_INPUT) addEventListener(type, () => awaitFrame(type === "input"), listening);
  addEventListener("message", stir, listening);
  // A download or a popup is told of by the browser, a moment later.
  Reflect.get(globalThis, "navigation")?.addEventListener?.("navigate", stir, listening);
  addEventListener("click", (event) => event.composedPath().some(leadsAway) && stir(), listening);
  addEventListener("formdata", stir, listening);
  // It forgets those so far.
  hadNoErrands();
  /** @type {IdleTracker} */
  const kept = {
    callbacks: countCallbacks(),
    turns: 0,
    answered: false,
    stirred: false,
    drawn: null,
    end() {
      observer.disconnect();
      ended.abort();
    },
  };
  return kept;
}

/** Called before each input. The steps of one call, such as a form's fields, share a tracker, and the last must be answered. */
export function trackIdle() {
  if (!wanted) return;
  tracker ??= newIdleTracker();
  tracker.answered = false;
}

/** For when Java waits for the page the long way. */
export function dropIdleTracker() {
  tracker?.end();
  tracker = null;
}

/** @param {IdleTracker} kept */
function mayRest(kept) {
  kept.stirred ||= !hadNoErrands() || countCallbacks() !== kept.callbacks;
  return kept.answered && !kept.stirred;
}

/** Waits for the frame that shows the page's answer. A page that has given none, or goes on, is not waited for. */
export async function answerDrawn() {
  const kept = tracker;
  if (!kept || !mayRest(kept)) return;
  const turn = await Promise.race([kept.drawn, framelessAfter()]);
  kept.stirred ||= turn !== kept.turns;
}

/**
 * Ends the tracker, after `answerDrawn`.
 * @returns {{ rests: boolean, unwatched: boolean }} `unwatched`, once in a document, if Java should install async-api-hooks.js
 */
export function endIdleTracking() {
  const outcome = { rests: tracker !== null && mayRest(tracker), unwatched: !wanted };
  wanted = true;
  dropIdleTracker();
  return outcome;
}
