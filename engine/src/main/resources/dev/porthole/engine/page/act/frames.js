// Carries a point out of a frame, into the document that holds it.

import { describe } from "../describe.js";
import { elementAt } from "../element-at.js";
import { arm, receiverOf, swallow } from "./guard.js";
import { coverOf } from "./hit.js";
import { motionOf } from "./motion.js";
import { notReady, whyInert } from "./actionability.js";
import { reading } from "../memo.js";
import { pointsOnScreen } from "../transforms.js";

/** @type {(frame: Element, args: { points: Api.Point[] }) => Api.Point[]} from the frame's viewport to this document's */
export function projectPoints(frame, { points }) {
  const { paddingLeft, paddingTop } = getComputedStyle(frame);
  const left = frame.clientLeft + (parseFloat(paddingLeft) || 0);
  const top = frame.clientTop + (parseFloat(paddingTop) || 0);
  const inBorderBox = points.map(({ x, y }) => ({ x: x + left, y: y + top }));
  return reading(() => pointsOnScreen(/** @type {HTMLElement} */ (frame), inBorderBox));
}

/**
 * Keeps the points at which the frame takes the pointer. It guards against a press that lands here.
 * @type {Api.ElementApi["aimThrough"]}
 */
export function aimThrough(frame, args) {
  const inert = whyInert(frame);
  if (inert) return inert;
  const projected = projectPoints(frame, args);
  const points = projected.filter((point) => elementAt(point) === frame);
  if (points.length === 0) {
    const hit = projected.map((point) => elementAt(point)).find(Boolean);
    return hit
      ? notReady("COVERED", frame, { obstacle: describe(coverOf(hit, frame)), retry: "REALIGN" })
      : notReady("NOT_VISIBLE", frame, { retry: "REALIGN" });
  }

  const motion = motionOf(frame);
  if (motion) return notReady("MOVING", frame, { retry: motion === "unsure" ? "NEXT_FRAME" : null });
  arm(args, bystanderJudge(frame));
  return points;
}

/**
 * @param {Element} frame
 * @returns {import("./guard.js").EventJudge}
 */
function bystanderJudge(frame) {
  /** @type {Api.GuardReport} */
  let outcome = {};
  return {
    see(event) {
      if (event.type === "pointerdown") {
        const obstacle = describe(coverOf(receiverOf(event), frame));
        outcome = { verdict: "MISS", ...notReady("COVERED", frame, { obstacle }) };
      }
      if (outcome.verdict && event instanceof MouseEvent) swallow(event);
    },
    outcome: () => outcome,
  };
}

/**
 * Keeps text that is meant for a field in a frame out of this document, should it take the focus.
 * @type {Api.ElementApi["guardAgainstText"]}
 */
export function guardAgainstText(_frame, args) {
  arm(args, { see: (event) => /^(keydown|keypress|beforeinput)$/.test(event.type) && swallow(event) });
}
