// The browser makes a tap's click only after it has acknowledged the touch. So a call that follows a tap waits for it.

import { nextTask } from "../clock.js";

// No click comes if the touch turns out to be no tap.
const LONGEST_WAIT_MS = 1000;

/** @type {Event[]} the start and the end of the last touch, either of which the page may cancel */
let touches = [];
let clickDueBy = 0;

/** @param {Event} event real input */
export function noteTap(event) {
  const { type } = event;
  if (type === "touchstart") touches = [event];
  else if (type === "touchend") touches.push(event);
  else if (type === "mouseup" || type === "click") clickDueBy = 0;
  else if (type === "pointerup" && isTouch(event)) clickDueBy = performance.now() + LONGEST_WAIT_MS;
}

/** @param {Event} event */
export const isTouch = (event) => /** @type {PointerEvent} */ (event).pointerType === "touch";

export function isTapUnderWay() {
  return clickDueBy > 0 && performance.now() < clickDueBy && !touches.some((touch) => touch.defaultPrevented);
}

export async function tapEnded() {
  while (isTapUnderWay()) await nextTask();
}
