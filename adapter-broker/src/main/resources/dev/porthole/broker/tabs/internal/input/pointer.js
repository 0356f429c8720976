// The mouse: the events of a move, a press and a release, and what a browser does on them.

import { matches, styleOf } from "../../../../engine/page/dom.js";
import { closest, lineage } from "../../../../engine/page/tree.js";
import { moveCaretToEnd, selectAll } from "./editing.js";
import { fire, fireNow, heldKeys } from "./dispatch.js";
import { focusByPress } from "./focus.js";
import { placeAt } from "./hit-test.js";
import { intercept } from "../../../../engine/page/intercept.js";

/** @typedef {{ x: number, y: number, modifiers?: number, button?: keyof typeof BUTTONS, clickCount?: number }} Stroke */
/** @typedef {import("./hit-test.js").Place} Place */

const BUTTONS = { LEFT: { button: 0, bit: 1 }, MIDDLE: { button: 1, bit: 4 }, RIGHT: { button: 2, bit: 2 } };
const POINTER = { pointerId: 1, pointerType: "mouse", isPrimary: true };

/** @type {Element | null} */
let hovered = null;
/** @type {Element | null} */
let pressed = null;
/** @type {Element | null} */
let captor = null;
let buttons = 0;
// A cancelled pointerdown holds back the mouse events until the release.
let mouseMuted = false;

/**
 * A browser lets only a real pointer be captured, so during our press that is done here.
 * @param {import("../builtins.js").Realm} realm
 */
export function watchCapture(realm) {
  /** @type {Record<string, (element: Element) => unknown>} */
  const standIns = {
    setPointerCapture: (element) => void (captor = element),
    releasePointerCapture: (element) => void (captor = captor === element ? null : captor),
    hasPointerCapture: (element) => captor === element,
  };
  for (const [name, standIn] of Object.entries(standIns)) {
    intercept(realm.Element.prototype, name, (original, self, args) =>
      buttons ? standIn(self) : Reflect.apply(original, self, args),
    );
  }
}

/** @param {Stroke} stroke @param {Place} place */
function detailsOf({ x, y, modifiers = 0 }, { clientX, clientY }) {
  return { clientX, clientY, screenX: x, screenY: y, buttons, ...heldKeys(modifiers) };
}

/** @param {Element} target @param {string} verb @param {Record<string, unknown>} details */
function fireBoth(target, verb, details) {
  fireNow(target, "PointerEvent", `pointer${verb}`, { ...details, ...POINTER, button: -1 });
  if (!mouseMuted || verb !== "move") fireNow(target, "MouseEvent", `mouse${verb}`, details);
}

/** @param {Element} target @param {Record<string, unknown>} details */
function cross(target, details) {
  if (target === hovered) return;
  const from = hovered?.isConnected ? hovered : null;
  const left = new Set(lineage(from));
  const entered = new Set(lineage(target));
  const quiet = { ...details, bubbles: false, cancelable: false, composed: false };
  hovered = target;
  if (from) fireBoth(from, "out", { ...details, relatedTarget: target });
  for (const each of left) if (!entered.has(each)) fireBoth(each, "leave", { ...quiet, relatedTarget: target });
  fireBoth(target, "over", { ...details, relatedTarget: from });
  for (const each of [...entered].reverse()) {
    if (!left.has(each)) fireBoth(each, "enter", { ...quiet, relatedTarget: from });
  }
}

/** @param {Stroke} stroke */
export function move(stroke) {
  const place = placeAt(stroke);
  const target = captor ?? place.element;
  cross(target, detailsOf(stroke, place));
  fireBoth(target, "move", detailsOf(stroke, place));
}

/** @param {Stroke} stroke @returns {Promise<Element | null>} what was pressed, unless the page cancelled the press */
export async function press(stroke) {
  const { button, bit } = BUTTONS[stroke.button ?? "LEFT"];
  const place = placeAt(stroke);
  const target = place.element;
  cross(target, detailsOf(stroke, place));
  buttons = bit;
  pressed = target;
  const details = { ...detailsOf(stroke, place), button };
  mouseMuted = !(await fire(target, "PointerEvent", "pointerdown", { ...details, ...POINTER, pressure: 0.5 }));
  const allowed =
    mouseMuted || (await fire(target, "MouseEvent", "mousedown", { ...details, detail: stroke.clickCount ?? 1 }));
  if (allowed) {
    const taker = focusByPress(target);
    if (taker) moveCaretToEnd(taker);
    if (stroke.clickCount === 3 && matches(target, "input, textarea")) selectAll(target);
  }
  if (button === 2) await fire(target, "PointerEvent", "contextmenu", { ...details, ...POINTER });
  return allowed ? target : null;
}

/** @param {Stroke} stroke */
export async function release(stroke) {
  const { button } = BUTTONS[stroke.button ?? "LEFT"];
  const place = placeAt(stroke);
  const target = captor ?? place.element;
  const details = { ...detailsOf(stroke, place), button, buttons: 0 };
  const counted = { ...details, detail: stroke.clickCount ?? 1 };
  await fire(target, "PointerEvent", "pointerup", { ...details, ...POINTER });
  if (!mouseMuted) await fire(target, "MouseEvent", "mouseup", counted);
  const under = new Set(lineage(target));
  const clicked = captor ?? (pressed?.isConnected ? closest(pressed, (each) => under.has(each)) : null);
  forgetPress();
  if (!clicked || closest(clicked, (each) => matches(each, ":is(button, input, select, textarea):disabled"))) return;
  await fire(clicked, "PointerEvent", button === 0 ? "click" : "auxclick", { ...counted, ...POINTER });
  if (button === 0 && stroke.clickCount === 2) await fire(clicked, "MouseEvent", "dblclick", counted);
}

export function forgetPress() {
  pressed = captor = null;
  buttons = 0;
  mouseMuted = false;
}

/** @param {Stroke & { deltaX: number, deltaY: number }} turn */
export async function wheel(turn) {
  const { deltaX, deltaY } = turn;
  const place = placeAt(turn);
  if (!(await fire(place.element, "WheelEvent", "wheel", { ...detailsOf(turn, place), deltaX, deltaY }))) return;
  const scrolled = (/** @type {Element} */ box) => {
    const { scrollLeft, scrollTop } = box;
    box.scrollBy({ left: deltaX, top: deltaY, behavior: "instant" });
    return box.scrollLeft !== scrollLeft || box.scrollTop !== scrollTop;
  };
  const { scrollingElement } = place.element.ownerDocument;
  const inner = closest(place.element, (each) => /auto|scroll/.test(styleOf(each).overflow) && scrolled(each));
  if (!inner && scrollingElement) scrolled(scrollingElement);
}
