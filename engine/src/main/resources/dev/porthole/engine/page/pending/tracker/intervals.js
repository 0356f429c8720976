// Which ticks of an interval are the work of what started it. It may be a countdown or a wait for something to be ready,
// which end, or a clock or a poll, which do not.

import { LOOP } from "../budgets.js";
import { isStanding, standingCause } from "./causes.js";
import { now } from "./page-clock.js";

/** @typedef {import("./causes.js").Cause} Cause */

const { apply } = Reflect;
const { toString: sourceOf } = Function.prototype;
const namesCanceller = RegExp.prototype.test.bind(/\bclearInterval\b/);

/**
 * @param {Cause} cause of the interval
 * @param {unknown} handler
 * @param {number} delay
 * @returns {{ mayEnd: boolean, causeOfTick: (tick: number) => Cause }} `mayEnd` if the handler can cancel the interval.
 *   Ticks count from 1
 */
export function beginInterval(cause, handler, delay) {
  const mayEnd = namesCanceller(typeof handler === "function" ? apply(sourceOf, handler, []) : `${handler}`);
  const startedAt = now();
  const loop = { polls: false };
  const first = { ...cause, loop };

  /** @param {number} tick */
  function isAwaited(tick) {
    if (isStanding(cause)) return false;
    if (mayEnd) return tick === 1 || tick * delay <= LOOP;
    // Some libraries debounce with an interval that they cancel at its first tick.
    return !cause.action.isLoad && (tick === 1 || tick * delay < LOOP);
  }

  return {
    mayEnd,
    causeOfTick(tick) {
      if (!isAwaited(tick)) return standingCause(first);
      return tick === 1 ? first : { ...first, repeats: tick, loopAt: startedAt, unlessPolling: !mayEnd };
    },
  };
}
