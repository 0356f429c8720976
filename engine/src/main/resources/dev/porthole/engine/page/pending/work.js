// What a document is still doing, and which of that a step waits for. The tracker notes the work; the rules are here.

import { selectEverywhere } from "../tree.js";
import { isSeen } from "../visibility.js";
import { noteAlerts } from "./alerts.js";
import { runningAnimations } from "./animations.js";
import * as budgets from "./budgets.js";
import { ask } from "./channel.js";
import { watchFirstFrame } from "./first-frame.js";

/** @typedef {import("./tracker/ledger.js").Item} Item */
/**
 * @typedef {object} Ledger
 * @property {Item[]} items
 * @property {boolean} tracked false if the tracker is not installed
 * @property {number} begun how many pieces of work have begun that are not standing
 * @property {number} answers how many answers the last action has had from outside the page
 * @property {number} sinceActivity how long ago its work last ran
 * @property {number | null} untilNextTimer
 * @property {number} lastAnsweredRequestAt
 */

/** An action does not wait for a loop beyond its first rounds. */
const FIRST_ROUNDS = 3;
const LONGEST_AGE = {
  timer: Infinity,
  request: Infinity,
  frame: budgets.FRAME,
  answer: budgets.ANSWER,
  further: budgets.FURTHER_MESSAGE,
  socket: budgets.SOCKET,
  call: budgets.CALL,
  load: budgets.CODE,
};
const BUSY = "[aria-busy=true], [role=progressbar]:not([aria-valuenow]), progress:not([value])";
const NO_LEDGER = {
  items: {},
  begun: 0,
  answers: 0,
  sinceActivity: 0,
  untilNextTimer: null,
  lastAnsweredRequestAt: -1,
};

/** @type {WeakSet<EventTarget>} */
const scriptsRun = new WeakSet();
/** @type {string | null} */
let addressAtAction = null;
let downloads = 0;
/** @type {Document | null} the document that the engine started in, which a frame's window may outlive */
let watchedDocument = null;

/** @param {Event} event */
const noteScriptRun = ({ target }) => target && scriptsRun.add(target);

/** @param {any} event */
function noteDownload({ downloadRequest }) {
  if (downloadRequest !== null) downloads++;
}

export function watchScripts() {
  watchedDocument = document;
  for (const type of ["load", "error"]) document.addEventListener(type, noteScriptRun, true);
}

/** @returns {Ledger} without the work that has outlasted its budget */
export function readLedger() {
  const reply = ask({ order: "list" });
  const ledger = reply ?? NO_LEDGER;
  /** @type {Item[]} */
  const items = Object.values(ledger.items);
  return { ...ledger, tracked: reply !== null, items: items.filter(({ kind, age }) => age < LONGEST_AGE[kind]) };
}

/** Marks the work that follows as a new action's. */
export function beginAction() {
  ask({ order: "action", isLoad: false });
  addressAtAction = location.href;
  downloads = 0;
  Reflect.get(globalThis, "navigation")?.addEventListener?.("navigate", noteDownload);
  noteAlerts();
  watchFirstFrame(() => readLedger().begun);
}

/** @type {(item: Item, longestTimer: number) => boolean} */
export const isAwaited = (item, longestTimer) => !item.standing && item.delay <= longestTimer && !isLongPoll(item);

/** @param {Item} item whether it has been open for too long to be taken for a slow request, on a page that is not waiting */
const isLongPoll = ({ mayBeLongPoll, age }) =>
  mayBeLongPoll && age > budgets.LONG_POLL && !selectEverywhere(BUSY).some((sign) => isSeen(sign));

/** @param {Item} item whether it is taken for a long poll, though nothing but its age says so */
const isOverdue = (item) => !item.standing && !item.renews && item.age < budgets.SLOW_LOAD && isLongPoll(item);

/** @param {Item} item */
function holdsUpFirstAction(item) {
  const mayNeverEnd = item.kind === "request" || item.kind === "answer";
  const isIdleLoop = item.repeats >= FIRST_ROUNDS && !item.mayReadyPage;
  return item.ofLoad && !isIdleLoop && !(mayNeverEnd && item.age > budgets.BEFORE_FIRST_ACTION);
}

/** The finite animations that the last action may have started. */
export function animationsOfAction(/** @type {Ledger} */ { sinceActivity }) {
  return runningAnimations().filter(
    ({ length, elapsed }) => length < Infinity && sinceActivity - elapsed < budgets.ANIMATION_START,
  );
}

/** Java knows which scripts are on their way. These have arrived, and the browser is still compiling them. */
function scriptsAboutToRun() {
  // The browser does not run a script that the page has fetched itself, as it does one of a type of its own.
  const hasJustArrived = (/** @type {any} */ { initiatorType, responseEnd }) =>
    !/^(fetch|xmlhttprequest)$/.test(initiatorType) && performance.now() - responseEnd < budgets.SCRIPT_START;
  return Array.from(watchedDocument?.querySelectorAll("script") ?? [])
    .filter((script) => script.src && !scriptsRun.has(script))
    .filter((script) => performance.getEntriesByName(script.src).some(hasJustArrived))
    .map(({ src }) => `the script ${src}`);
}

/** A `<meta>` refresh that leads to another page soon. It counts from the load event. */
export function timedRedirects() {
  const content = document.querySelector("meta[http-equiv=refresh i]")?.getAttribute("content") ?? "";
  const delay = 1000 * Number(/^\s*([\d.]+)\s*[;,]\s*\S/.exec(content)?.[1]);
  if (!(delay <= budgets.TIMER)) return [];
  const [timing] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return performance.now() < (timing?.loadEventEnd ?? 0) + delay + budgets.FRAME ? ["a timed redirect"] : [];
}

/**
 * The one report of what is pending in this document.
 * @type {Api.PageApi["pendingWork"]}
 */
export function pendingWork({ purpose }) {
  if (purpose === "LATER_ACTION")
    return { tracked: true, begun: 0, requests: [], overdue: [], others: scriptsAboutToRun() };
  const ledger = readLedger();
  const longestTimer = (/** @type {Item} */ { ofLoad }) =>
    purpose === "END_OF_TEST" && !ofLoad ? budgets.TIMER_AT_END : budgets.TIMER;
  const items = ledger.items.filter(
    (item) => isAwaited(item, longestTimer(item)) && (purpose !== "FIRST_ACTION" || holdsUpFirstAction(item)),
  );
  const animations = purpose === "FIRST_ACTION" ? [] : animationsOfAction(ledger);
  return {
    tracked: ledger.tracked,
    begun: ledger.begun,
    requests: items.filter(({ kind }) => kind === "request").map(({ name }) => name),
    overdue: ledger.items.filter(isOverdue).map(({ name }) => name),
    others: [
      ...items.filter(({ kind }) => kind !== "request").map(({ name }) => name),
      ...animations.filter(({ length }) => length <= budgets.ANIMATION).map(({ name }) => name),
      ...scriptsAboutToRun(),
      ...(purpose === "FIRST_ACTION" ? [] : timedRedirects()),
    ],
  };
}

/** @param {"VERDICT" | "END_OF_TEST"} purpose */
export function hasPendingWork(purpose = "VERDICT") {
  const { requests, others } = pendingWork({ purpose });
  return requests.length + others.length > 0;
}

/** @type {Api.PageApi["expiry"]} */
export function expiry() {
  const ledger = readLedger();
  const own = ledger.items.filter(({ standing, ofLastAction }) => ofLastAction && !standing);
  // A loop that has outlasted its budget is one long timer, made of short ones.
  const countdowns = ledger.items.filter((item) => item.ofLastAction && item.standing && item.countsTime);
  const lengths = [
    ...own.map(({ delay }) => delay),
    ...countdowns.map(() => Infinity),
    ...animationsOfAction(ledger).map(({ length }) => length),
  ];
  const onlyLongWorkLeft = lengths.length > 0 && lengths.every((length) => length > budgets.LONGEST_SKIP);
  return { onlyLongWorkLeft, answers: ledger.answers };
}

/** @param {number} within */
function timersOfInput(within) {
  return readLedger().items.filter(
    ({ kind, ofLastAction, standing, repeats, afterInput }) =>
      (kind === "timer" || kind === "frame") &&
      ofLastAction &&
      !standing &&
      repeats < FIRST_ROUNDS &&
      afterInput <= within,
  );
}

/** @param {number} within only timers and frames that were due this many milliseconds after the input count */
export const hasPendingTimers = (within) => timersOfInput(within).length > 0;

/** @param {number} within as for `hasPendingTimers`, of those that the page set when a field was left */
export const hasTimersOfLeaving = (within) => timersOfInput(within).some(({ leaving }) => leaving);

/** @param {number} time whether a request that a script made after it has been answered */
export const hasHadResponseSince = (time) => readLedger().lastAnsweredRequestAt > time;

/** @param {string | null} address a link to "#" or a form with no fields adds a sign that leads nowhere */
const withoutEmptyEnd = (address) => address?.replace(/[?#]+$/, "");

export const isWhereActionBegan = () => withoutEmptyEnd(location.href) === withoutEmptyEnd(addressAtAction);

export const downloadsSinceAction = () => downloads;
