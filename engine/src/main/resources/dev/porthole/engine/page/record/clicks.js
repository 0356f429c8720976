// What the pointer does. A click is told at the press, because menus open, and options vanish, before the release.

import { style } from "../clipping.js";
import { inputType, isElement, isFrame, isSelect, isText, matches } from "../dom.js";
import { roleOf } from "../roles.js";
import { checkedState, isCheckable, isDisabled } from "../states.js";
import { childrenOf } from "../tree.js";
import { controlAt, thingAt } from "./pointer-target.js";
import { heldKeys, lastDeed, targetOf, tell } from "./steps.js";

const BUTTONS = ["LEFT", "MIDDLE", "RIGHT"];
const DOUBLE_CLICK_MS = 500;
const DOUBLE_CLICK_PIXELS = 5;

/** @type {PointerEvent | null} */
let previousPress = null;
/** @type {Element | null} */
let touched = null;
/** @type {((toggle: Element) => Api.Step[] | null) | null} */
let expectedToggle = null;

/** @type {(element: Element) => boolean} */
export const isNativeToggle = (element) => /^(checkbox|radio)$/.test(inputType(element));

/** @type {(element: Element) => boolean} whether the person's last press or key went to it */
export const wasTouched = (element) => element === touched;

/**
 * Notes where real input went. A page's own `label.click()` also ends in trusted events, and they must not count.
 * @param {Element | null} element
 * @param {"itself" | "group" | null} toggles which native checkbox or radio this input may change
 */
export function touch(element, toggles) {
  touched = element;
  expectedToggle = null;
  if (!element || !toggles || !isNativeToggle(element)) return;
  const target = targetOf(element);
  const group = toggles === "group" ? element.getAttribute("name") : null;
  expectedToggle = (toggle) =>
    toggle === element ? target : group && toggle.getAttribute("name") === group ? targetOf(toggle) : null;
}

/** @type {(element: Element) => boolean} false for the room between things, where a click means nothing */
function isWorthClicking(element) {
  if (matches(element, "html,body") || isFrame(element)) return false;
  if (style(element).cursor === "pointer" || matches(element, "svg,[onclick],[tabindex='0'],td,li")) return true;
  const children = childrenOf(element);
  return !children.some(isElement) || children.some((child) => isText(child) && child.data.trim() !== "");
}

/** @type {(event: PointerEvent, receiver: Element) => boolean} */
const isOnScrollbar = (event, { clientWidth, clientHeight, scrollWidth, scrollHeight }) =>
  (scrollHeight > clientHeight && event.offsetX >= clientWidth && clientWidth > 0) ||
  (scrollWidth > clientWidth && event.offsetY >= clientHeight && clientHeight > 0);

/** @type {(event: PointerEvent, before: PointerEvent | null) => boolean} */
const followsClosely = (event, before) =>
  before !== null &&
  event.timeStamp - before.timeStamp < DOUBLE_CLICK_MS &&
  Math.hypot(event.clientX - before.clientX, event.clientY - before.clientY) < DOUBLE_CLICK_PIXELS;

/** @type {(event: PointerEvent, receiver: Element) => void} */
export function onPointerDown(event, receiver) {
  const control = controlAt(receiver);
  const element = control ?? thingAt(receiver);
  const button = BUTTONS[event.button];
  const before = previousPress;
  previousPress = event;
  touch(control, button === "LEFT" ? "itself" : null);
  if (!button || isDisabled(element) || isOnScrollbar(event, receiver)) return;
  if (!control && !isWorthClicking(element)) return;
  const last = lastDeed();
  if (button === "LEFT") {
    // These are told when they change.
    if (isNativeToggle(element) || isSelect(element) || inputType(element) === "file") return;
    if (last.type === "fill" && last.element === element) return;
    if (isCheckable(element) && !roleOf(element).startsWith("menuitem")) {
      const checked = roleOf(element) === "radio" || checkedState(element) !== true;
      return tell({ type: "check", element, target: targetOf(element), details: { checked } });
    }
  }
  const target = targetOf(element);
  const isSame = last.element === element || JSON.stringify(last.target) === JSON.stringify(target);
  const wasSingle = last.type === "click" && last.details?.count === 1 && last.details.button === "LEFT";
  if (button === "LEFT" && wasSingle && isSame && followsClosely(event, before)) {
    tell({ ...last, details: { ...last.details, count: 2 } });
  } else {
    tell({ type: "click", element, target, details: { button, count: 1, held: heldKeys(event) } });
  }
}

/** @type {(event: MouseEvent, element: Element) => void} a checkbox or radio has its new state by now */
export function onClick(event, element) {
  const target = isNativeToggle(element) ? expectedToggle?.(element) : null;
  if (!target) return;
  expectedToggle = null;
  const checked = checkedState(element) === true;
  tell({ type: "check", element, target, details: { checked } });
  const told = lastDeed();
  setTimeout(() => {
    // The page refused the change, so "I check" would fail.
    if (lastDeed() === told && event.defaultPrevented && (checkedState(element) === true) !== checked) {
      tell({ ...told, type: "click", details: { button: "LEFT", count: 1, held: [] } });
    }
  });
}
