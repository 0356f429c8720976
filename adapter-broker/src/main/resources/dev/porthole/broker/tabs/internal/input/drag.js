// An HTML5 drag, which a browser begins only for a real pointer.

import { closest } from "../../../../engine/page/tree.js";
import { realmOf } from "../builtins.js";
import { fire } from "./dispatch.js";
import { placeAt } from "./hit-test.js";
import { forgetPress, move, press } from "./pointer.js";

/** @type {Element | null} what the next move may begin to drag */
let grabbed = null;
/** @type {{ source: Element, dataTransfer: DataTransfer, over: Element | null, accepted: boolean } | null} */
let dragging = null;

/** @param {Element} target @param {string} type @param {Api.Point} point */
function fireDrag(target, type, point) {
  const { clientX, clientY } = placeAt(point);
  return fire(target, "DragEvent", type, { clientX, clientY, dataTransfer: dragging?.dataTransfer });
}

/** @param {Api.Point} point */
export async function grab(point) {
  grabbed = closest(await press(point), (each) => /** @type {HTMLElement} */ (each).draggable);
}

/** @param {Api.Point & { dragging: boolean }} stroke */
export async function moveOrLift(stroke) {
  const source = stroke.dragging ? grabbed : null;
  grabbed = null;
  move(stroke);
  if (!source) return;
  dragging = { source, dataTransfer: new (realmOf(source).DataTransfer)(), over: null, accepted: false };
  if (await fireDrag(source, "dragstart", stroke)) forgetPress();
  else dragging = null;
}

/** @param {Api.Point} point */
export async function dragOver(point) {
  const drag = dragging;
  if (!drag) return;
  const { element } = placeAt(point);
  await fireDrag(drag.source, "drag", point);
  if (element !== drag.over) {
    await fireDrag(element, "dragenter", point);
    if (drag.over) await fireDrag(drag.over, "dragleave", point);
    drag.over = element;
  }
  drag.accepted = !(await fireDrag(element, "dragover", point));
}

/** @param {Api.Point & { cancel: boolean }} end */
export async function drop(end) {
  const drag = dragging;
  if (!drag) return;
  if (drag.over) await fireDrag(drag.over, drag.accepted && !end.cancel ? "drop" : "dragleave", end);
  await fireDrag(drag.source, "dragend", end);
  dragging = null;
}
