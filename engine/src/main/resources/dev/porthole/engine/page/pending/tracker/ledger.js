// The work that the page has begun and not finished.

import { READY_CHECK } from "../budgets.js";
import { send } from "../channel.js";
import { currentAction, enter, isStanding, lastLoadActivityAt, noteActivity } from "./causes.js";
import { now, realNow } from "./page-clock.js";

/** @typedef {import("./causes.js").Cause} Cause */
/** @typedef {"timer" | "frame" | "request" | "answer" | "further" | "socket" | "call" | "load"} Kind */
/**
 * @typedef {object} Traits
 * @property {number} delay what a timer was set for
 * @property {boolean} mayEnd whether it is a tick of an interval that can cancel itself
 * @property {boolean} renews whether it is the same request as the one whose answer led to it
 */
/** @typedef {Traits & { id: number, kind: Kind, name: string, cause: Cause, at: number, realAt: number }} Work */
/**
 * @typedef {object} Item a piece of work, as the engine is told of it
 * @property {Kind} kind
 * @property {string} name
 * @property {number} age
 * @property {number} delay what a timer was set for
 * @property {number} afterInput how long after the input it is due
 * @property {number} repeats
 * @property {boolean} standing
 * @property {boolean} mayReadyPage whether it is a round of a loop that may be what makes the page ready
 * @property {boolean} mayBeLongPoll
 * @property {boolean} renews
 * @property {boolean} countsTime whether it is a round of a loop that has never used the network
 * @property {boolean} leaving whether the leaving of a field caused it
 * @property {boolean} ofLoad
 * @property {boolean} ofLastAction
 * @property {boolean} usedNetwork whether its action has. A page starts many unrelated things, so there only its own chain counts
 */

/** @type {Record<number, Work>} */
const open = Object.create(null);
let lastId = 0;
let begun = 0;

/** Grows with each piece of work that is not standing. */
export const countBegun = () => begun;

/** Counts something whose end cannot be seen. */
export function noteBegun() {
  begun++;
}

/** @type {(kind: Kind, name: string, cause: Cause, traits?: Partial<Traits>) => Work} */
export function begin(kind, name, cause, { delay = 0, mayEnd = false, renews = false } = {}) {
  if (!isStanding(cause)) begun++;
  const id = ++lastId;
  return (open[id] = { id, kind, name, cause, at: now(), realAt: realNow(), delay, mayEnd, renews });
}

/** Ends the work, and wakes a step that waits for it. */
export function end(/** @type {Work} */ work) {
  if (!open[work.id]) return;
  delete open[work.id];
  if (!isStanding(work.cause)) send("progress", {});
}

/** Ends work whose result reaches the page by an event. */
export function complete(/** @type {Work} */ work) {
  end(work);
  noteActivity(work.cause);
}

/**
 * Returns a promise like this one, whose reactions have the work's cause.
 * @template T
 * @param {Work} work
 * @param {Promise<T>} promise
 */
export async function following(work, promise) {
  try {
    return await promise;
  } finally {
    end(work);
    enter(work.cause);
  }
}

/** @param {Work} work whether it is a short round of a loop that has not run since the load's other work did */
const isBehindLoad = ({ kind, cause, delay, realAt }) =>
  kind === "timer" &&
  cause.loop !== null &&
  cause.action.isLoad &&
  cause.action === currentAction() &&
  delay <= READY_CHECK &&
  realAt <= lastLoadActivityAt();

export function listOpen() {
  /** @type {Record<number, Item>} */
  const items = Object.create(null);
  for (const id in open) {
    const { kind, name, cause, at, realAt, delay, mayEnd, renews } = open[id];
    const isBehind = isBehindLoad(open[id]);
    const isFirst = cause.inputAt >= 0 && cause.depth <= 1 && cause.repeats === 0;
    items[id] = {
      kind,
      name,
      age: realNow() - realAt,
      delay,
      afterInput: (isFirst ? 0 : at - cause.inputAt) + delay,
      repeats: cause.repeats,
      standing: isStanding(cause) && !isBehind,
      mayReadyPage: mayEnd || isBehind,
      mayBeLongPoll: kind === "request" && (cause.action.isLoad || renews),
      renews,
      countsTime: cause.loop?.polls === false,
      leaving: cause.leaving,
      ofLoad: cause.action.isLoad,
      ofLastAction: cause.action === currentAction(),
      usedNetwork: cause.action.usedNetwork && !cause.startsPage,
    };
  }
  return items;
}
