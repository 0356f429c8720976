// The alerts that the last action raised. A negative check must not pass merely because one of them has timed out.

import { tester } from "../checks.js";
import { matches } from "../dom.js";
import { handleOf } from "../handles.js";
import { visibleText } from "../text.js";
import { drawnContains, selectEverywhere } from "../tree.js";
import { isSeen } from "../visibility.js";

const ALERT = "[role=alert]";

/** @type {WeakMap<Element, string | null>} what each alert said before the action */
let before = new WeakMap();

export function noteAlerts() {
  const shown = Array.from(document.querySelectorAll(ALERT)).filter((alert) => isSeen(alert));
  before = new WeakMap(shown.map((alert) => [alert, alert.textContent]));
}

/** @param {Element} alert */
const isRaised = (alert) =>
  before.get(alert) !== alert.textContent && isSeen(alert) && visibleText(alert).trim() !== "";

/** @param {Element} element @param {Element} alert whether the element is the alert, a part of it, or only wraps it */
const isSameThing = (element, alert) =>
  drawnContains(alert, element) ||
  (drawnContains(element, alert) && !matches(element, "html, body") && visibleText(element) === visibleText(alert));

/**
 * Returns the raised alerts that a check is about: those that show its text within its elements, or that are its elements.
 * @type {Api.ListApi["raisedAlerts"]}
 */
export function raisedAlerts(elements, { match }) {
  const isAbout = (/** @type {Element} */ alert) =>
    match
      ? tester(match)(visibleText(alert)) &&
        elements.some((element) => drawnContains(element, alert) || drawnContains(alert, element))
      : elements.some((element) => isSameThing(element, alert));
  return selectEverywhere(ALERT)
    .filter((alert) => isRaised(alert) && isAbout(alert))
    .map((alert) => ({ handle: handleOf(alert), text: visibleText(alert).trim() }));
}
