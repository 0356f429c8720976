// Tracks timeouts, intervals, animation frames and idle callbacks. The browser still runs each of them: after a jump of the
// clock, a timer is only set again for the time that it has left.

import { intercept } from "../../intercept.js";
import { currentCause, deriveCause, enter, noteActivity } from "./causes.js";
import { beginInterval } from "./intervals.js";
import { begin, end } from "./ledger.js";
import { frameTimeOf, now, passBy, realNow } from "./page-clock.js";

/** @typedef {import("./ledger.js").Work} Work */
/** @typedef {{ due: number, handle: number, work: Work, fire: () => void }} Timer */

// Browsers slow a timer that keeps setting itself down to this.
const SHORTEST_LOOP_MS = 4;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

const { apply } = Reflect;
const Channel = MessageChannel;
const { postMessage: post } = MessagePort.prototype;
const Controller = AbortController;
const Failure = DOMException;
const { ceil, max } = Math;
const realTimeout = setTimeout.bind(globalThis);
const cancelTimeout = clearTimeout.bind(globalThis);

/** @type {Record<number, Timer>} by the id that the page has */
const timers = Object.create(null);
/** @type {{ after: number, extra: number, until: number } | null} */
let hold = null;

/** @param {number} due */
const heldFor = (due) => (hold && due > hold.after && realNow() < hold.until ? hold.extra : 0);

/** @param {Timer} timer @param {number} time */
function arm(timer, time) {
  cancelTimeout(timer.handle);
  timer.handle = realTimeout(timer.fire, max(0, ceil(timer.due - time)) + heldFor(timer.due));
}

function armAll() {
  const time = now();
  for (const id in timers) arm(timers[id], time);
}

function nextTimer() {
  /** @type {Timer | null} */
  let next = null;
  for (const id in timers) if (!next || timers[id].due < next.due) next = timers[id];
  return next;
}

export const untilNextTimer = () => (nextTimer()?.due ?? Infinity) - now();

let passing = false;
export const isPassingTime = () => passing;

/** Lets time pass at once. Each timer that falls due runs at its own time, in a task of its own. */
export function passTime(/** @type {number} */ millis) {
  const until = now() + millis;
  const work = begin("call", "the timers that fall due", currentCause());
  const { port1, port2 } = new Channel();
  passing = true;
  port1.onmessage = () => {
    const timer = nextTimer();
    if (!timer || timer.due > until) {
      passBy(ceil(until - now()));
      passing = false;
      armAll();
      return end(work);
    }
    apply(post, port2, [null]);
    const isTightLoop = timer.work.delay < SHORTEST_LOOP_MS && timer.work.cause.repeats > 0;
    passBy(max(ceil(timer.due - now()), isTightLoop ? SHORTEST_LOOP_MS : 0));
    cancelTimeout(timer.handle);
    timer.fire();
  };
  apply(post, port2, [null]);
}

/**
 * Sets the timers again after a jump. Those that are due after the step's timeout do not gain from it, so that the step
 * cannot pass on work that would have come too late.
 * @param {number} left how much of the step's timeout is left, by the page's clock
 * @param {number} skipped how much of it has been skipped
 */
export function followJump(left, skipped) {
  hold = { after: now() + left, extra: skipped, until: realNow() + left + skipped };
  armAll();
}

export function releaseHeldTimers() {
  if (!hold) return;
  hold = null;
  armAll();
}

/** @type {(repeats: boolean) => (original: Function, self: unknown, args: any[]) => unknown} */
const setTimer = (repeats) => (_original, _self, args) => {
  const handler = args[0];
  const delay = max(0, args[1] | 0);
  /** @type {unknown[]} */
  const given = [];
  for (let i = 2; i < args.length; i++) given[i - 2] = args[i];
  const name = `a ${delay} ms ${repeats ? "interval" : "timer"}`;
  const cause = deriveCause(name, { identity: handler, delay });
  const interval = repeats ? beginInterval(cause, handler, delay) : null;
  let ticks = 0;
  const beginWait = () =>
    begin("timer", name, interval?.causeOfTick(++ticks) ?? cause, { delay, mayEnd: interval?.mayEnd });
  const fire = () => {
    const { work } = timer;
    if (repeats) {
      timer.due = max(timer.due + delay, now());
      timer.work = beginWait();
      arm(timer, now());
    } else {
      delete timers[id];
    }
    end(work);
    enter(work.cause);
    // Source text is the browser's to run, under the page's content security policy.
    if (typeof handler === "function") apply(handler, globalThis, given);
    else realTimeout(handler);
  };
  const due = now() + delay;
  const id = realTimeout(fire, delay + heldFor(due));
  /** @type {Timer} */
  const timer = (timers[id] = { due, handle: id, work: beginWait(), fire });
  // An interval that the load sets is owed its first tick.
  if (repeats && cause.action.isLoad) noteActivity(cause);
  return id;
};

/** @type {(original: Function, self: unknown, args: any[]) => unknown} */
function clearTimer(original, self, args) {
  const id = args[0] | 0;
  const timer = timers[id];
  if (!timer) return apply(original, self, args);
  delete timers[id];
  cancelTimeout(timer.handle);
  return end(timer.work);
}

/**
 * Puts a signal's timeout on the page's clock, or a later timer could be skipped to ahead of it.
 * @type {(original: Function, self: unknown, args: any[]) => unknown}
 */
function timeoutSignal(original, self, args) {
  const signal = apply(original, self, args);
  if (args[0] > LONGEST_TIMER_MS) return signal;
  const controller = new Controller();
  setTimer(false)(original, self, [() => controller.abort(new Failure("signal timed out", "TimeoutError")), args[0]]);
  return controller.signal;
}

/** @type {(request: string, cancel: string, name: string) => void} */
function trackCallbacks(request, cancel, name) {
  /** @type {Record<number, Work>} */
  const requested = Object.create(null);
  intercept(globalThis, request, (original, self, args) => {
    const callback = args[0];
    if (typeof callback !== "function") return apply(original, self, args);
    args[0] = (/** @type {unknown} */ given) => {
      delete requested[id];
      end(work);
      enter(work.cause);
      callback(typeof given === "number" ? frameTimeOf(given) : given);
    };
    const id = apply(original, self, args);
    const work = (requested[id] = begin("frame", name, deriveCause(name)));
    return id;
  });
  intercept(globalThis, cancel, (original, self, args) => {
    const id = args[0] | 0;
    if (requested[id]) end(requested[id]);
    delete requested[id];
    return apply(original, self, args);
  });
}

export function trackTimers() {
  intercept(globalThis, "setTimeout", setTimer(false));
  intercept(globalThis, "setInterval", setTimer(true));
  intercept(globalThis, "clearTimeout", clearTimer);
  intercept(globalThis, "clearInterval", clearTimer);
  intercept(AbortSignal, "timeout", timeoutSignal);
  trackCallbacks("requestAnimationFrame", "cancelAnimationFrame", "an animation frame");
  trackCallbacks("requestIdleCallback", "cancelIdleCallback", "an idle callback");
}
