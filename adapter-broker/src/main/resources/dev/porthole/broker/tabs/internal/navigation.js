// Tells of a window's navigations, and makes them.

import { tell } from "./events.js";
import { startTimer } from "./builtins.js";
import { intercept } from "../../../engine/page/intercept.js";

/** @typedef {import("./builtins.js").Realm} Realm */

/** The Navigation API, where the browser has it. */
const navigationOf = (/** @type {Realm} */ realm) => /** @type {any} */ (Reflect.get(realm, "navigation"));

/** @type {(() => void)[]} a check for each navigation that the page's listeners may yet cancel or take over */
let undecided = [];
/** @type {unknown} the top document's latest navigation */
let leaving = null;
/** @type {unknown} the driver knows the end of this one */
let calledOff = null;
let routed = false;

/** Tells of the navigations that have begun. A reply is sent after this, so that the driver hears of them first. */
export function tellDepartures() {
  const checks = undecided;
  undecided = [];
  for (const check of checks) check();
}

/** @param {Realm} realm @param {string} frame */
export function watchMoves(realm, frame) {
  const moved = () => tell("moved", { frame, url: realm.location.href });
  const navigation = navigationOf(realm);
  // It is silent in a frame's first, blank document, but the next one may take over the window and these listeners.
  if (navigation?.addEventListener) {
    navigation.addEventListener("currententrychange", moved);
    watchDepartures(navigation, frame);
  }
  if (navigation?.currentEntry) return;
  const movedUnannounced = () => navigation?.currentEntry || moved();
  realm.addEventListener("popstate", movedUnannounced);
  for (const name of /** @type {const} */ (["pushState", "replaceState"])) {
    intercept(realm.history, name, (original, self, args) => {
      Reflect.apply(original, self, args);
      routed ||= name === "pushState";
      movedUnannounced();
    });
  }
}

/** @param {any} navigation @param {string} frame */
function watchDepartures(navigation, frame) {
  /** @type {unknown} */
  let latest = null;
  navigation.addEventListener("navigate", (/** @type {any} */ event) => {
    const { url, sameDocument } = event.destination;
    if (sameDocument || event.downloadRequest !== null || !/^https?:/.test(url)) return;
    let stays = false;
    latest = event;
    navigation.addEventListener("currententrychange", () => (stays = true), { once: true });
    undecided.push(() => {
      if (stays || event.signal.aborted || navigation.transition) return;
      if (frame === "main") leaving = event;
      tell("leaving", { frame, url });
    });
    startTimer(tellDepartures, 0);
    // One navigation aborts the one before it, and then the frame is still on its way.
    const stayed = () => latest === event && calledOff !== event && tell("stayed", { frame });
    event.signal.addEventListener("abort", () => startTimer(stayed, 0));
  });
}

/** Tells how far the top document has come, after the page's own listeners have heard of it. */
export function watchLoading() {
  addEventListener("DOMContentLoaded", () => startTimer(() => tell("reached", { readiness: "PARSED" }), 0));
  addEventListener("load", () => startTimer(() => tell("reached", { readiness: "LOADED" }), 0));
}

export function documentFacts() {
  const timing = /** @type {PerformanceNavigationTiming | undefined} */ (performance.getEntriesByType("navigation")[0]);
  const parsed = Boolean(timing?.domContentLoadedEventEnd);
  return {
    url: location.href,
    status: timing?.responseStatus ?? 0,
    readiness: document.readyState === "complete" ? "LOADED" : parsed ? "PARSED" : "COMMITTED",
  };
}

/** @param {{ url: string }} order */
export function open({ url }) {
  const target = new URL(url);
  // The browser reports nothing when it only scrolls to the fragment that the address already has.
  const unchanged = target.href === location.href && target.hash !== "";
  location.assign(target);
  if (unchanged) tell("moved", { frame: "main", url: location.href });
}

/**
 * Moves through history, within this origin only: what lies beyond may not include the script.
 * @param {{ step: number }} order
 * @returns {boolean} false if there is nowhere to go
 */
export function traverse({ step }) {
  const navigation = navigationOf(window);
  const mayGoBack = history.length > 1 && (routed || document.referrer.startsWith(`${location.origin}/`));
  const possible = navigation?.currentEntry
    ? navigation[step < 0 ? "canGoBack" : "canGoForward"]
    : step > 0 || mayGoBack;
  if (possible) history.go(step);
  return possible;
}

/** Calls off a navigation that no server has answered, since the browser's error page could not join. */
export function stay() {
  if (!leaving) return;
  calledOff = leaving;
  leaving = null;
  window.stop();
}
