// Chooses where to point: scrolls if it must, and says what is in the way if nothing serves.

import { describe } from "../describe.js";
import { inputType } from "../dom.js";
import { floats } from "../drawn/paint.js";
import { elementAt } from "../element-at.js";
import { closest, drawnContains, parentOf } from "../tree.js";
import { imageOf } from "../visibility.js";
import { coverOf, surfacesOf } from "./hit.js";
import { isArriving, motionOf, placeOf, suspectMotion } from "./motion.js";
import { notReady, whyInert } from "./actionability.js";
import { boxesOf, pointsOn } from "./points.js";

/** @typedef {{ offset?: Api.Point | null, alignment?: number | null }} AimOptions */

// The middle is clear of most sticky bars; the ends serve when one bar is very tall.
const ALIGNMENTS = /** @type {const} */ (["center", "end", "start"]);
// The frames around this one may hide some points, so they get a choice.
const POINTS_IN_A_FRAME = 15;

/**
 * @param {Element} element
 * @param {ScrollLogicalPosition} align
 * @returns {boolean} whether that moved it
 */
export function scrollTo(element, align) {
  if (element instanceof HTMLAreaElement) return scrollTo(imageOf(element) ?? document.body, align);
  const before = placeOf(element);
  const boxed = element.getClientRects().length > 0 ? element : (element.firstElementChild ?? element.parentElement);
  boxed?.scrollIntoView({ block: align, inline: align, behavior: "instant" });
  return placeOf(element) !== before;
}

/**
 * Finds points where the element, or what stands in for it, takes the pointer.
 * @param {Element} element
 * @param {AimOptions} options `alignment` scrolls first, for a frame that hid every point
 * @returns {{ surface: Element, points: Api.Point[], scrolled: boolean } | ReturnType<typeof notReady>}
 */
export function reach(element, { offset = null, alignment = null }) {
  const surfaces = surfacesOf(element).filter((each) => boxesOf(each).length > 0);
  const [first] = surfaces;
  if (!first) return notReady("NOT_VISIBLE", element);
  const wanted = window === top ? 1 : POINTS_IN_A_FRAME;
  let scrolled = alignment !== null && scrollTo(first, ALIGNMENTS[alignment]);
  let blocked = null;
  for (const step of [null, ...ALIGNMENTS]) {
    const moved = step !== null && scrollTo(first, step);
    if (step && !moved) continue;
    scrolled ||= moved;
    for (const surface of surfaces) {
      const found = pointsOn(surface, element, { wanted, offset });
      if (found.points.length > 0) return { surface, points: found.points, scrolled };
      if (surface === first && (step === null || step === "center")) blocked = found.blocked ?? blocked;
      // A field's label is no way around what covers the field; a checkbox's is, and usually is the cover.
      const by = surface === element && !isToggle(element) && found.blocked;
      if (by && !surfaces.some((each) => drawnContains(each, by))) break;
    }
    // Scrolling cannot help then, and a virtual list ignores the pointer for a while after each scroll.
    if (blocked && ignoresPointer(first, blocked)) return covered(element, first, blocked);
    // A scroll would close a popup that is on its way in, or take the pointer off what holds it open.
    if (step === null && isArriving(first)) return notReady("MOVING", element);
  }
  if (scrolled) scrollTo(first, "center");
  return blocked
    ? covered(element, first, blocked)
    : notReady("NOT_VISIBLE", element, { reason: "It cannot be scrolled into view." });
}

/** @type {(surface: Element, hit: Element) => boolean} alone, or with a popup that is about to slide in */
function ignoresPointer(surface, hit) {
  const isOff = (/** @type {Element | null} */ each) =>
    each !== null && getComputedStyle(each).pointerEvents === "none";
  return isOff(surface) && (drawnContains(hit, surface) || isOff(closest(parentOf(surface), floats)));
}

/** @param {Element} element */
const isToggle = (element) => /^(checkbox|radio|file)$/.test(inputType(element));

/**
 * @param {Element} element
 * @param {Element} surface
 * @param {Element} by
 */
function covered(element, surface, by) {
  if (ignoresPointer(surface, by)) {
    return notReady("DISABLED", element, { reason: "It ignores the pointer (pointer-events: none)." });
  }
  const cover = coverOf(by, surface);
  return notReady("COVERED", element, { obstacle: describe(cover), restingPlace: restingPlaceAwayFrom(cover) });
}

/**
 * Returns where the pointer can wait so that it holds up no tooltip or hover menu.
 * @param {Element} cover
 */
function restingPlaceAwayFrom(cover) {
  const [right, bottom] = [document.documentElement.clientWidth - 2, innerHeight - 20];
  const corners = [
    { x: right, y: bottom },
    { x: 1, y: bottom },
    { x: right, y: 1 },
  ];
  return corners.find((corner) => !drawnContains(cover, elementAt(corner) ?? cover)) ?? null;
}

/**
 * As `reach`, for an element that must also be at rest.
 * @param {Element} element
 * @param {AimOptions} options
 */
export function aim(element, options) {
  const reached = reach(element, options);
  if ("notReady" in reached) return reached;
  if (reached.scrolled) suspectMotion();
  const motion = motionOf(reached.surface);
  return motion ? notReady("MOVING", element, { retry: motion === "unsure" ? "NEXT_FRAME" : null }) : reached;
}

/**
 * Says only whether a person could get at an element: a drop target, or a frame around a field.
 * @param {Element} element
 */
export function inspect(element) {
  const reached = whyInert(element) ?? reach(element, {});
  return "notReady" in reached ? reached : {};
}

/**
 * As `reach`, for an element that is about to be given the focus.
 * @param {Element} element
 */
export function reachForKeys(element) {
  return isArriving(element) ? notReady("MOVING", element) : reach(element, {});
}
