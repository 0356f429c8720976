// Carries a point out of a frame, into the document that holds it.

import { describe } from "../describe.js";
import { rectOf } from "../dom.js";
import { elementAt } from "../element-at.js";
import { arm, receiverOf, swallow } from "./guard.js";
import { coverOf } from "./hit.js";
import { motionOf } from "./motion.js";
import { notReady, whyInert } from "./actionability.js";
import { lineage } from "../tree.js";

/**
 * Returns how an element is turned and scaled on screen, by its own styles and those around it.
 * @param {Element} element
 */
function distortionOf(element) {
  let matrix = new DOMMatrix();
  for (const each of lineage(element)) {
    const { transform, rotate, scale, zoom, display } = getComputedStyle(each);
    const own = new DOMMatrix().scale(Number(zoom) || 1);
    if (each === element || (display !== "inline" && display !== "contents")) {
      if (/^\S+deg$/.test(rotate)) own.rotateSelf(parseFloat(rotate));
      if (scale && scale !== "none") own.scaleSelf(...scale.split(" ").map(Number));
      if (transform !== "none") own.multiplySelf(new DOMMatrix(transform));
    }
    matrix = own.multiply(matrix);
  }
  return matrix;
}

/** @type {(frame: Element, args: { points: Api.Point[] }) => Api.Point[]} from the frame's viewport to this document's */
export function projectPoints(frame, { points }) {
  const { offsetWidth, offsetHeight, clientLeft, clientTop } = /** @type {HTMLElement} */ (frame);
  const { paddingLeft, paddingTop } = getComputedStyle(frame);
  const { a, b, c, d } = distortionOf(frame);
  const box = rectOf(frame);
  // Whatever the transform's origin, the middle of the frame is drawn at the middle of its bounding box.
  return points.map((point) => {
    const x = point.x + clientLeft + (parseFloat(paddingLeft) || 0) - offsetWidth / 2;
    const y = point.y + clientTop + (parseFloat(paddingTop) || 0) - offsetHeight / 2;
    return { x: box.left + box.width / 2 + a * x + c * y, y: box.top + box.height / 2 + b * x + d * y };
  });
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
