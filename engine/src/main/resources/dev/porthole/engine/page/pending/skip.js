// Whether this document is only waiting for time to pass, and the jump that spares it the wait. Java asks every frame,
// and moves them all by the same amount.

import { advanceAnimations, runningAnimations } from "./animations.js";
import { ANIMATION, LONGEST_SKIP, TIMER_AT_END } from "./budgets.js";
import { ask } from "./channel.js";
import { animationsOfAction, isAwaited, readLedger, timedRedirects } from "./work.js";

/** @typedef {import("./tracker/ledger.js").Item} Item */

/** @param {Item} item whether real time would run it before any timer, or might */
const comesFirst = ({ kind, standing }) => kind !== "timer" && !(standing && kind === "frame");

/** @param {Item} item whether the page may be giving its server time, or counting its tries */
const needsRealTime = ({ usedNetwork, standing, ofLoad, delay }) =>
  usedNetwork && delay <= TIMER_AT_END && !(standing && ofLoad);

/** @param {number[]} times */
const soonest = (times) => (times.length > 0 ? Math.ceil(Math.max(1, Math.min(...times))) : null);

/** @param {Item[]} items a timer that is too long to skip must not be skipped along with an animation */
const longestAnimation = (items) =>
  items.some((item) => isAwaited(item, ANIMATION) && item.delay > LONGEST_SKIP) ? LONGEST_SKIP : ANIMATION;

/** @returns {Api.IdleTime} */
export function idleTime() {
  const ledger = readLedger();
  const animations = animationsOfAction(ledger);
  const timers = ledger.items.filter(({ kind }) => kind === "timer");
  const left = (/** @type {import("./animations.js").Running} */ { length, elapsed }) => length - elapsed;
  return {
    busy: !ledger.tracked || ledger.items.some(comesFirst) || timedRedirects().length > 0,
    needsRealTime: timers.some(needsRealTime),
    hasShortTimer: timers.some((timer) => isAwaited(timer, LONGEST_SKIP)),
    untilShortAnimationEnds: soonest(animations.filter(({ length }) => length <= longestAnimation(timers)).map(left)),
    untilNext: soonest([...animations.map(left), ...(ledger.untilNextTimer === null ? [] : [ledger.untilNextTimer])]),
  };
}

export function canSkip() {
  const { busy, needsRealTime, hasShortTimer, untilShortAnimationEnds } = idleTime();
  return !busy && ((hasShortTimer && !needsRealTime) || untilShortAnimationEnds !== null);
}

/**
 * Jumps, as far as that is still right: the page has run on since Java asked.
 * @type {Api.PageApi["skip"]}
 */
export function skip({ millis, movesClock, left, skipped }) {
  const idle = idleTime();
  if (idle.busy || (movesClock && idle.needsRealTime)) return 0;
  const running = runningAnimations();
  const jump = movesClock ? Math.min(millis, idle.untilNext ?? millis) : millis;
  const longest = movesClock ? Infinity : longestAnimation(readLedger().items);
  advanceAnimations(
    running.filter(({ length }) => length <= longest),
    jump,
  );
  if (movesClock) ask({ order: "jump", millis: jump, left: left - jump, skipped: skipped + jump });
  return jump;
}
