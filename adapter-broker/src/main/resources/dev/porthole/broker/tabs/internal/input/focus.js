// The focus: where it is, where a press or the Tab key takes it, and its events in a window that is not in front.

import { matches, rectOf, shadowOf, styleOf } from "../../../../engine/page/dom.js";
import { closest } from "../../../../engine/page/tree.js";
import { blur, focus } from "../builtins.js";
import { fireNow } from "./dispatch.js";

const FOCUSABLE = `a[href], area[href], button, input, select, textarea, summary, iframe, [tabindex],
  [contenteditable]:not([contenteditable=false])`;

/** @type {Element | null} the element that the page was last told has the focus */
let announced = null;

/** @param {import("../builtins.js").Realm} realm */
export function watchFocus(realm) {
  realm.addEventListener("focusin", () => (announced = focused()), true);
  realm.addEventListener("focusout", () => (announced = null), true);
}

/** Returns the element that takes the keys, through shadow roots and frames. */
export function focused() {
  let element = document.activeElement ?? document.documentElement;
  for (;;) {
    const frame = /** @type {HTMLIFrameElement} */ (element).contentDocument;
    const inner = shadowOf(element)?.activeElement ?? frame?.activeElement ?? frame?.documentElement;
    if (!inner) return element;
    element = inner;
  }
}

/** A window behind another moves its focus in silence. Whoever watches a run in a terminal has such a window. */
export function announceFocus() {
  if (document.hasFocus()) return;
  const current = focused();
  const to = matches(current, "body, html") ? null : current;
  const from = announced;
  if (from === to) return;
  if (from?.isConnected) {
    fireNow(from, "FocusEvent", "blur", { bubbles: false, cancelable: false, relatedTarget: to });
    fireNow(from, "FocusEvent", "focusout", { cancelable: false, relatedTarget: to });
  }
  if (to) {
    fireNow(to, "FocusEvent", "focus", { bubbles: false, cancelable: false, relatedTarget: from });
    fireNow(to, "FocusEvent", "focusin", { cancelable: false, relatedTarget: from });
  }
  announced = to;
}

/** @param {Element} element */
const takesFocus = (element) => matches(element, FOCUSABLE) && !matches(element, ":disabled");

/** @param {Element} pressed @returns {Element | null} what has newly got the focus */
export function focusByPress(pressed) {
  const before = focused();
  const taker = closest(pressed, takesFocus);
  if (taker) focus(taker);
  else blur(before);
  announceFocus();
  return taker === before ? null : taker;
}

/** @param {Document | ShadowRoot | Element} root @param {HTMLElement[]} found */
function collectStops(root, found) {
  for (const element of /** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll("*"))) {
    const skipped = element.tabIndex < 0 && (element.hasAttribute("tabindex") || !element.isContentEditable);
    if (takesFocus(element) && !skipped && rectOf(element).width > 0 && styleOf(element).visibility === "visible") {
      found.push(element);
    }
    const shadow = shadowOf(element);
    if (shadow) collectStops(shadow, found);
  }
  return found;
}

/** @param {Element} from @param {1 | -1} step */
export function focusByTab(from, step) {
  const rank = (/** @type {HTMLElement} */ stop) => (stop.tabIndex > 0 ? stop.tabIndex : Number.MAX_SAFE_INTEGER);
  const stops = collectStops(from.ownerDocument, []).sort((one, other) => rank(one) - rank(other));
  const here = stops.indexOf(/** @type {HTMLElement} */ (from));
  const start = here < 0 && step < 0 ? 0 : here;
  // What is inert refuses the focus, so the next one is tried.
  for (let tried = 1; tried <= stops.length && focused() === from; tried++) {
    const stop = stops[(start + step * tried + stops.length) % stops.length];
    focus(stop);
    if (focused() === stop && matches(stop, "input")) /** @type {HTMLInputElement} */ (stop).select();
  }
  announceFocus();
}
