// What the page tells the program that drives it. A new document's news is kept until the driver has caught up.

import { send } from "./link.js";

const MOST_KEPT = 1000;

/** @type {string | null} */
let channel = null;
/** @type {Record<string, unknown>[]} */
let kept = [];
let expected = false;

/** The channel of the driver, if there is one. */
export const driver = () => channel;

/** Whether a driver is here, or is about to be. */
export const isDriven = () => channel !== null || expected;

/** @param {boolean} coming whether the document before this one was driven */
export function expectDriver(coming) {
  expected = coming;
}

/** @param {string} event @param {Record<string, unknown>} [details] */
export function tell(event, details) {
  if (channel !== null) send(channel, { event, ...details });
  else if (kept.length < MOST_KEPT) kept.push({ event, ...details });
  // The end of a request that was kept must not be lost.
  else if (event === "ended") kept = [];
}

/**
 * @param {string} taker
 * @param {Record<string, unknown>} first what the document is
 * @param {boolean} withBacklog
 */
export function beginFeed(taker, first, withBacklog) {
  channel = taker;
  expected = false;
  const backlog = withBacklog ? kept : [];
  // A document that has loaded ends the step that opened it, which must know of its dialogs by then.
  for (const news of backlog) if (news.event === "dialog") send(taker, news);
  tell("document", first);
  for (const news of backlog) if (news.event !== "dialog") send(taker, news);
  kept = [];
}

export function endFeed() {
  channel = null;
}
