// Modal dialogs, and what they keep a person from reaching.
import { style } from "./clipping.js";
import { focusedElement, matches, rectOf } from "./dom.js";
import { drawnDialog, fillsViewport } from "./drawn/dialog.js";
import { floats } from "./drawn/paint.js";
import { elementAt } from "./element-at.js";
import { memo } from "./memo.js";
import { closest, drawnContains, innermost, selectEverywhere } from "./tree.js";
import { isSeen } from "./visibility.js";

/** @type {(element: Element) => boolean} */
function isOnTop(element) {
  const box = rectOf(element);
  const x = (Math.max(box.left, 0) + Math.min(box.right, innerWidth)) / 2;
  const y = (Math.max(box.top, 0) + Math.min(box.bottom, innerHeight)) / 2;
  const hit = elementAt({ x, y });
  return hit !== null && drawnContains(element, hit);
}

/** @type {(page: Document) => Element | null} */
const modalOf = memo(() => {
  const open = selectEverywhere("dialog:modal,[aria-modal=true]").filter(isSeen);
  const native = open.filter((dialog) => matches(dialog, ":modal"));
  const dialogs = innermost(native.length > 0 ? native : open);
  if (dialogs.length < 2) return dialogs[0] ?? null;
  const focused = focusedElement();
  const uncovered = dialogs.filter(isOnTop);
  const rivals = uncovered.length > 0 ? uncovered : dialogs;
  return rivals.find((dialog) => focused && drawnContains(dialog, focused)) ?? rivals[rivals.length - 1];
});

/** @type {() => Element | null} the topmost modal dialog, native or ARIA */
export const activeModal = () => modalOf(document);

/** @type {(layer: Element) => boolean} */
const isRaised = memo(isOnTop);

/** @type {(modal: Element) => boolean} whether something keeps the pointer from the page, as aria-modal only claims */
const blocksPage = memo((modal) => {
  if (matches(modal, ":modal") || style(document.body ?? modal).pointerEvents === "none") return true;
  const isBackdrop = (/** @type {Element} */ layer) => floats(layer) && fillsViewport(layer);
  const points = [0.05, 0.5, 0.95].map((share) => ({ x: innerWidth * share, y: innerHeight * share }));
  return points.some((point) => closest(elementAt(point), isBackdrop));
});

/** @type {(element: Element, modal: Element | null) => boolean} */
function isOutside(element, modal) {
  if (modal === null || drawnContains(modal, element) || drawnContains(element, modal)) return false;
  if (matches(modal, ":modal")) return true;
  // A dialog's dropdowns and date pickers are often appended to the body, and float above it.
  const layer = closest(element, floats);
  return layer === null || drawnContains(layer, modal) || !isRaised(layer);
}

/** @type {(element: Element) => boolean} whether a modal dialog is open and the element is no part of it */
export const isOutsideModal = (element) => isOutside(element, activeModal());

/** @type {(element: Element) => boolean} whether a backdrop dims it, for a dialog that does not say it is modal */
export const isDimmed = (element) => activeModal() === null && isOutside(element, drawnDialog());

/** @type {(element: Element) => boolean} */
export function isBehindModal(element) {
  const modal = activeModal();
  return modal !== null && isOutsideModal(element) && blocksPage(modal);
}
