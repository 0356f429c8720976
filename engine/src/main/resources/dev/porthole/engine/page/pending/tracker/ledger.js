// The work that the page has begun and not finished.

import { send } from "../channel.js";
import { currentAction, enter, isStanding, noteActivity } from "./causes.js";
import { now, realNow } from "./page-clock.js";

/** @typedef {import("./causes.js").Cause} Cause */
/** @typedef {"timer" | "frame" | "request" | "answer" | "socket" | "call" | "load"} Kind */
/** @typedef {{ id: number, kind: Kind, name: string, cause: Cause, at: number, realAt: number, delay: number }} Work */
/**
 * @typedef {object} Item a piece of work, as the engine is told of it
 * @property {Kind} kind
 * @property {string} name
 * @property {number} age
 * @property {number} delay what a timer was set for
 * @property {number} afterInput how long after the input it is due
 * @property {number} repeats
 * @property {boolean} standing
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

/** @type {(kind: Kind, name: string, cause: Cause, delay?: number) => Work} */
export function begin(kind, name, cause, delay = 0) {
  if (!isStanding(cause)) begun++;
  const id = ++lastId;
  return (open[id] = { id, kind, name, cause, at: now(), realAt: realNow(), delay });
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

export function listOpen() {
  /** @type {Record<number, Item>} */
  const items = Object.create(null);
  for (const id in open) {
    const { kind, name, cause, at, realAt, delay } = open[id];
    const isFirst = cause.inputAt >= 0 && cause.depth <= 1 && cause.repeats === 0;
    items[id] = {
      kind,
      name,
      age: realNow() - realAt,
      delay,
      afterInput: (isFirst ? 0 : at - cause.inputAt) + delay,
      repeats: cause.repeats,
      standing: isStanding(cause),
      leaving: cause.leaving,
      ofLoad: cause.action.isLoad,
      ofLastAction: cause.action === currentAction(),
      usedNetwork: cause.action.usedNetwork && !cause.startsPage,
    };
  }
  return items;
}
