// Wakes Java when the document changes. Java sleeps, not the page, so a wait spans frames and survives navigation.

import { withBuiltIns } from "./builtins.js";
import { EVERYTHING } from "./dom.js";
import { receive } from "./pending/channel.js";
import { canSkip, skip } from "./pending/skip.js";
import { pendingWork } from "./pending/work.js";
import { report } from "./report.js";
import { rootsOf } from "./tree.js";

// Changes that no observer sees. Java's short poll covers the rest: values set by script, and layout.
const EVENTS = ["input", "change", "focusin", "transitionend", "animationend", "load", "toggle"];

const observer = new MutationObserver(onChange);
let observing = false;
let awaited = false;

receive("progress", onChange);

function onChange() {
  if (!observing) return;
  withBuiltIns(() => {
    // One change is all that Java needs to hear of, so a busy page pays for no more.
    observer.disconnect();
    observing = false;
    if (awaited) report({ type: "changed" });
    awaited = false;
  });
}

/** Starts before each look at the page, so that no change between that look and `watch` is lost. */
export function noteChangesFromNow() {
  observer.observe(document, EVERYTHING);
  observing = true;
}

/**
 * Asks for a report of the next change, unless there has been one since the last look, and says what Java will wait for.
 * @type {Api.PageApi["watch"]}
 */
export function watch({ maySkip }) {
  const { requests, overdue, others } = pendingWork({ purpose: "VERDICT" });
  const waitingFor = [...requests, ...others, ...overdue][0] ?? null;
  if (!observing) return { changed: true, waitingFor, canSkip: false };
  for (const root of rootsOf(document)) observer.observe(root, EVERYTHING);
  for (const type of EVENTS) addEventListener(type, onChange, true);
  awaited = true;
  return { changed: false, waitingFor, canSkip: maySkip && waitingFor !== null && canSkip() };
}

/**
 * Java looks again after a jump anyway, and a report of what the jump ran would make it look twice.
 * @type {Api.PageApi["skip"]}
 */
export function skipUnreported(args) {
  const jump = skip(args);
  if (jump > 0) awaited = false;
  return jump;
}
