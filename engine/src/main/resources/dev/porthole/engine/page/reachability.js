// How readily a person can get at an element. Of the elements that match, only the most reachable are rivals.
import { Presence } from "./clipping.js";
import { inputType } from "./dom.js";
import { memo } from "./memo.js";
import { isOutsideModal } from "./modal.js";
import { standInOf } from "./proxy-element.js";
import { isInert } from "./states.js";
import { presenceOf } from "./visibility.js";

/** Lower is better. ASIDE is outside a dialog that calls itself modal but blocks nothing. */
export const Reach = Object.freeze({ PLAIN: 0, FAINT: 1, ASIDE: 2, INERT: 3, HIDDEN: 4 });

/** @type {(element: Element) => Element} the element, or what is drawn in its place */
export const surfaceOf = (element) => standInOf(element) ?? element;

/** @type {(element: Element) => number} */
export const reachOf = memo((element) => {
  const surface = surfaceOf(element);
  const presence = presenceOf(surface);
  if (presence === Presence.HIDDEN) return Reach.HIDDEN;
  if (isInert(surface)) return Reach.INERT;
  if (isOutsideModal(surface)) return Reach.ASIDE;
  return presence === Presence.FAINT ? Reach.FAINT : Reach.PLAIN;
});

/** @type {(element: Element) => boolean} whether a person sees it or its stand-in, behind a dialog too */
export const isShown = (element) => presenceOf(surfaceOf(element)) === Presence.SEEN;

/** @type {(element: Element, purpose: string) => boolean} whether the verb makes sense for it while it is hidden */
export function worksHidden(element, purpose) {
  if (purpose === "drop") return true;
  return inputType(element) === (purpose === "upload" ? "file" : purpose === "field" ? "hidden" : null);
}
