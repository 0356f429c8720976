// The tracker's entry. It runs in the page's own world before the page's first script, and notes each piece of
// asynchronous work with its cause. The engine decides what to wait for, in ../work.js.
// A page may replace any built-in, so what runs after `start` uses only those that it took beforehand.

import { ask, receive, send } from "../channel.js";
import { trackCalls } from "./calls.js";
import { beginAction, currentAction, lastActiveAt, listenToInput } from "./causes.js";
import { countBegun, listOpen } from "./ledger.js";
import { trackMessages } from "./messages.js";
import { installClock, jumpBy, now, setLead } from "./page-clock.js";
import { lastAnsweredRequestAt, trackRequests } from "./requests.js";
import { trackScrolls } from "./scrolls.js";
import { followJump, isPassingTime, passTime, releaseHeldTimers, trackTimers, untilNextTimer } from "./timers.js";

/** @type {Record<string, (order: any) => object | void>} */
const orders = {
  action({ isLoad }) {
    beginAction(isLoad);
    listenToInput();
    releaseHeldTimers();
  },
  list: () => ({
    items: listOpen(),
    begun: countBegun(),
    answers: currentAction().answers,
    sinceActivity: now() - lastActiveAt(),
    untilNextTimer: untilNextTimer(),
    isPassingTime: isPassingTime(),
    lastAnsweredRequestAt: lastAnsweredRequestAt(),
  }),
  jump({ millis, left, skipped }) {
    jumpBy(millis);
    followJump(left, skipped);
  },
  pass: ({ millis }) => passTime(millis),
  lead: ({ millis }) => setLead(millis),
};

export function start() {
  // The first, blank document of a frame or popup hands its window, with the tracker, to the next.
  if (ask({ order: "action", isLoad: true })) return "";
  installClock();
  trackTimers();
  trackRequests();
  trackMessages();
  listenToInput();
  trackCalls();
  trackScrolls();
  receive("order", (order) => send("reply", orders[order.order](order) ?? {}));
  return "";
}
