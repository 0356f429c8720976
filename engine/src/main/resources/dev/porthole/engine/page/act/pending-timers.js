// Asks timers.js, in the page's own world, about the timeouts that the page set in answer to our input.

import { withBuiltIns } from "../builtins.js";
import { isBringingTextIn } from "./motion.js";
import { dropIdleTracker, trackIdle } from "./idle-detection.js";

const MAX_RESPONSES = 20;

/** @param {string} type @param {number} [detail] */
const answersYes = (type, detail) => !dispatchEvent(new CustomEvent(type, { cancelable: true, detail }));

let offered = false;
let actedAt = 0;
let latestAnswered = -Infinity;
/** @type {number[]} when the requests that scripts made since the action ended */
let responses = [];
/** @type {PerformanceObserver | null} */
let observer = null;
/** @type {number | null} */
let finishingSince = null;

/** @param {PerformanceEntry[]} entries */
function noteResponses(entries) {
  const requests = /** @type {PerformanceResourceTiming[]} */ (entries).filter(({ initiatorType }) =>
    /^(fetch|xmlhttprequest)$/.test(initiatorType),
  );
  for (const { startTime } of requests) latestAnswered = Math.max(latestAnswered, startTime);
  const ended = requests.filter(({ startTime }) => startTime >= actedAt).map(({ responseEnd }) => responseEnd);
  responses = [...responses, ...ended].slice(-MAX_RESPONSES);
}

/** Starts an action's count. Returns true, once in a document, if Java should first install timers.js. */
export function resetTimers() {
  const missing = !answersYes("porthole-forget-timers") && !offered;
  offered = true;
  trackIdle();
  actedAt = performance.now();
  responses = [];
  finishingSince = null;
  if (!observer) {
    observer = new PerformanceObserver((list) => withBuiltIns(() => noteResponses(list.getEntries())));
    observer.observe({ type: "resource" });
  }
  return missing;
}

/** @param {number} within only timeouts that were due this many milliseconds after the input count */
export function hasPendingTimers(within) {
  return answersYes("porthole-any-timers", within);
}

/** @param {number} within as for `hasPendingTimers`, of those that the page set when a field was left */
export function hasTimersOfLeaving(within) {
  return answersYes("porthole-any-timers-at-leaving", within);
}

/** @param {number} time whether a request that a script made after it has ended */
export function hasHadResponseSince(time) {
  noteResponses(observer?.takeRecords() ?? []);
  return latestAnswered > time;
}

/**
 * Whether the page may be about to show more: after a timeout that it set at the input or at a response, or by an
 * animation.
 * @param {number} within also the longest wait for the last two, which a page may keep up for ever
 */
export function mayShowMore(within) {
  dropIdleTracker();
  if (hasPendingTimers(within)) return true;
  noteResponses(observer?.takeRecords() ?? []);
  const finishing =
    responses.some((ended) => answersYes("porthole-any-timers-at-response", ended)) || isBringingTextIn();
  finishingSince = finishing ? (finishingSince ?? performance.now()) : null;
  return finishingSince !== null && performance.now() - finishingSince < within;
}
