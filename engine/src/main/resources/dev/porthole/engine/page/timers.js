// Runs in the page's own world, apart from the engine. It notes the timeouts that the page sets in answer to input, so
// that an action can wait for exactly those (a debounced format, a late reset) and for no fixed time.
// The worlds share only DOM events, so that is how act/pending-timers.js asks.

import { intercept } from "./intercept.js";

// A timeout that keeps setting itself again is a loop, not an answer.
const MAX_DEPTH = 3;
const REMEMBERED = 256;
// A page reads a response a little before or after the browser notes its end.
const BEFORE_RESPONSE_MS = 100;
const AFTER_RESPONSE_MS = 250;
const LONGEST_SEQUEL_MS = 1000;
const LATENESS_MS = 20;
const LEAVING = /^(change|blur|focusout)$/;
const INPUT =
  /^(key|pointer(down|up)|mouse(down|up)|click|dblclick|beforeinput|input|change|submit|focus|blur|drag|drop)/;

/** @typedef {{ since: number, depth: number, leaving: boolean }} Cause */

export function start() {
  const now = performance.now.bind(performance);
  const { apply } = Reflect;
  const isInput = INPUT.test.bind(INPUT);
  const isLeaving = LEAVING.test.bind(LEAVING);
  const announce = dispatchEvent.bind(globalThis);
  /** @type {Record<string, number>} for each pending timeout, how long after the input it is due */
  let pending = Object.create(null);
  /** @type {Record<string, boolean>} those of them that the leaving of a field caused */
  let atLeaving = Object.create(null);
  /** @type {Record<number, { at: number, delay: number }>} the latest timeouts that no input is known to have caused */
  let unexplained = Object.create(null);
  /** @type {Cause | null} */
  let running = null;

  /** @returns {Cause | null} */
  function cause() {
    if (running) return running.depth < MAX_DEPTH ? { ...running, depth: running.depth + 1 } : null;
    const type = Reflect.get(globalThis, "event")?.type;
    return typeof type === "string" && isInput(type) ? { since: now(), depth: 1, leaving: isLeaving(type) } : null;
  }

  /**
   * @param {"setTimeout" | "setInterval" | "requestAnimationFrame"} starter
   * @param {"clearTimeout" | "clearInterval" | "cancelAnimationFrame"} stopper
   * @param {string} pool timeouts and intervals share their ids, and either function cancels both
   */
  function follow(starter, stopper, pool) {
    intercept(globalThis, starter, (original, self, args) => {
      const callback = args[0];
      const why = typeof callback === "function" && cause();
      if (!why) {
        const other = apply(original, self, args);
        if (starter === "setTimeout" && typeof other === "number")
          unexplained[other % REMEMBERED] = { at: now(), delay: +args[1] || 0 };
        return other;
      }
      let ran = false;
      /** @this {unknown} @param {unknown[]} given */
      args[0] = function (...given) {
        // Some libraries debounce with an interval that they cancel at its first tick. Later ticks are a loop.
        if (ran) return apply(callback, this, given);
        ran = true;
        running = why;
        try {
          return apply(callback, this, given);
        } finally {
          running = null;
          delete pending[pool + id];
          announce(new Event("porthole-timer"));
        }
      };
      const id = apply(original, self, args);
      pending[pool + id] = (why.depth > 1 ? now() - why.since : 0) + (+args[1] || 0);
      if (why.leaving) atLeaving[pool + id] = true;
      return id;
    });
    intercept(globalThis, stopper, (original, self, args) => {
      if (typeof args[0] === "number") delete pending[pool + args[0]];
      return apply(original, self, args);
    });
  }

  follow("setTimeout", "clearTimeout", "timer");
  follow("setInterval", "clearInterval", "timer");
  follow("requestAnimationFrame", "cancelAnimationFrame", "frame");
  addEventListener("porthole-forget-timers", (event) => {
    pending = Object.create(null);
    atLeaving = Object.create(null);
    unexplained = Object.create(null);
    event.preventDefault();
  });
  addEventListener("porthole-any-timers", (event) => {
    const within = /** @type {CustomEvent<number>} */ (event).detail;
    for (const id in pending) if (pending[id] <= within) event.preventDefault();
  });
  addEventListener("porthole-any-timers-at-leaving", (event) => {
    const within = /** @type {CustomEvent<number>} */ (event).detail;
    for (const id in atLeaving) if (pending[id] <= within) event.preventDefault();
  });
  addEventListener("porthole-any-timers-at-response", (event) => {
    const ended = /** @type {CustomEvent<number>} */ (event).detail;
    for (const slot in unexplained) {
      const { at, delay } = unexplained[slot];
      const follows = at > ended - BEFORE_RESPONSE_MS && at < ended + AFTER_RESPONSE_MS;
      if (follows && delay <= LONGEST_SEQUEL_MS && now() < at + delay + LATENESS_MS) event.preventDefault();
    }
  });
  return "";
}
