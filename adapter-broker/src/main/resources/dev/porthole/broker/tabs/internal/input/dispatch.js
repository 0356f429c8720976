// Sends one scripted event.

import { dispatch, nextTask, realmOf } from "../builtins.js";

// The engine's guard judges an event that has this mark as it does real input.
const SCRIPTED = Symbol.for("porthole.input");

/** @param {number} mask of the DevTools protocol */
export const heldKeys = (mask) => ({
  altKey: (mask & 1) !== 0,
  ctrlKey: (mask & 2) !== 0,
  metaKey: (mask & 4) !== 0,
  shiftKey: (mask & 8) !== 0,
});

/**
 * @param {Element} target
 * @param {string} kind the event's interface
 * @param {string} type
 * @param {Record<string, unknown>} [details]
 * @returns {boolean} false if the page cancelled it
 */
export function fireNow(target, kind, type, details) {
  const view = realmOf(target);
  const Kind = Reflect.get(view, kind);
  const event = new Kind(type, { bubbles: true, cancelable: true, composed: true, view, ...details });
  event[SCRIPTED] = true;
  return dispatch(target, event);
}

/**
 * As `fireNow`, and then lets the page's promises run, as they do between real events. Frameworks draw in those.
 * @type {(...args: Parameters<typeof fireNow>) => Promise<boolean>}
 */
export async function fire(target, kind, type, details) {
  const allowed = fireNow(target, kind, type, details);
  await nextTask();
  return allowed;
}
