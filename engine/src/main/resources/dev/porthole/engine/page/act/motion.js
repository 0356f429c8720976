// Whether a target is moving. Frames are waited for only when there is a sign that it might be.

import { frameMark } from "../clock.js";
import { hasBox, rectOf } from "../dom.js";
import { isAtRest } from "../pending/undrawn.js";
import { isSeen } from "../visibility.js";
import { millisSinceScroll } from "./guard.js";
import { lineage } from "../tree.js";

const GEOMETRY =
  /^(transform|translate|scale|rotate|top|left|right|bottom|inset|margin|padding|flex|grid)|width$|height$/i;
const SCRIPTED = /(^|[;\s])(transform|translate|top|left|right|bottom|inset|margin[\w-]*)\s*:/;
// What moves for longer is decoration, and a person aims at it as it goes.
const MOTION_TIMEOUT_MS = 1500;
// A hover effect lifts or grows a control by less.
const NUDGE_PX = 4;
const SCROLL_QUIET_MS = 50;
const SIGHTING_LIFE_MS = 500;

/** @type {{ surface: Element, place: string, frame: number, at: number, movingSince: number } | null} */
let sighting = null;
let unsettledAt = -1;
/** @type {{ surface: Element, animations: Animation[] } | null} the last target, and what kept it from being at rest */
let awaited = null;
/** @type {WeakSet<Element>} what has moved for too long to wait for */
const drifting = new WeakSet();
/** @type {WeakMap<Element, string>} where each frame was last found at rest */
const restingFrames = new WeakMap();

/** Makes the next aim wait for frames: after a scroll, whose events come with the next frame, and after a miss. */
export function suspectMotion() {
  unsettledAt = frameMark();
}

/** @param {Element} element */
export function placeOf(element) {
  const { left, top, width, height } = rectOf(element);
  return [left, top, width, height].map((value) => value.toFixed(1)).join();
}

/** Returns the running animations that will soon end, each with its element and what it changes. */
function briefAnimations(/** @type {Element[]} */ line) {
  const roots = new Set(line.map((each) => /** @type {Document | ShadowRoot} */ (each.getRootNode())));
  return [...roots]
    .flatMap((root) => root.getAnimations())
    .flatMap((animation) => {
      const { effect, playState, currentTime } = animation;
      if (!(effect instanceof KeyframeEffect) || effect.pseudoElement) return [];
      // An entrance is often held at its first, transparent frame until the page has drawn that.
      const isHeld =
        playState === "paused" && currentTime === 0 && line.some((each) => each === effect.target && !isSeen(each));
      if (playState !== "running" && !isHeld) return [];
      const left = Number(effect.getComputedTiming().endTime) - Number(currentTime);
      if (!(left <= 2 * MOTION_TIMEOUT_MS)) return [];
      const properties = effect.getKeyframes().flatMap(Object.keys);
      return [{ animation, element: effect.target, properties }];
    });
}

/** @type {(surface: Element, found: { animation: Animation }[]) => boolean} whether there are any */
function awaitAll(surface, found) {
  awaited = { surface, animations: found.map(({ animation }) => animation) };
  return found.length > 0;
}

/** Whether the last target is still there, and an animation that moves it still runs. That is far cheaper than aiming. */
export const isStillAnimated = () =>
  awaited !== null && awaited.animations.some(({ playState }) => playState === "running") && hasBox(awaited.surface);

/**
 * Whether what holds an element is still sliding or fading in. A dialog takes the focus when it has done so.
 * @param {Element} surface
 */
export function isArriving(surface) {
  const around = lineage(surface).slice(1);
  const arrives = (/** @type {string} */ name) => name === "opacity" || GEOMETRY.test(name);
  return awaitAll(
    surface,
    briefAnimations(around).filter(
      ({ element, properties }) => element && around.includes(element) && properties.some(arrives),
    ),
  );
}

/**
 * @param {Element} surface
 * @returns {"animated" | "unsure" | null} an animation to wait out, or a need to look again after frames, or neither
 */
export function motionOf(surface) {
  const line = lineage(surface);
  const isHoverEffect = (/** @type {Animation} */ animation, /** @type {Element | null} */ element) =>
    element === surface && animation instanceof CSSTransition && surface.matches(":hover");
  const animations = briefAnimations(line).filter(({ animation, element }) => !isHoverEffect(animation, element));
  const own = animations.filter(({ element, properties }) => {
    const depth = element ? line.indexOf(element) : -1;
    // Widgets ignore clicks while they fade in. A control's own fade is only its hover effect.
    return depth >= 0 && properties.some((name) => GEOMETRY.test(name) || (depth > 0 && name === "opacity"));
  });
  if (awaitAll(surface, own)) return "animated";
  let suspect =
    unsettledAt === frameMark() ||
    millisSinceScroll() < SCROLL_QUIET_MS ||
    animations.some(({ properties }) => properties.some((name) => GEOMETRY.test(name)));
  // Each poll visits every frame around the target. If an inline style made them suspect afresh each time, nested
  // ones would take turns to ask for another look, and on a slow machine never all be at rest in the same one.
  const rested = restingFrames.has(surface) && restingFrames.get(surface) === placeOf(surface);
  suspect ||= !rested && line.some((each) => SCRIPTED.test(each.getAttribute("style") ?? "")) && !isAtRest();
  if (!stillSinceLastLook(surface, suspect)) return "unsure";
  if (surface instanceof HTMLIFrameElement) restingFrames.set(surface, placeOf(surface));
  return null;
}

/** @param {Element} surface @param {boolean} suspect */
function stillSinceLastLook(surface, suspect) {
  const now = performance.now();
  // On a huge page the next look alone may take longer than a sighting lives.
  const isNextLook = sighting?.surface === surface && sighting.frame + 1 === frameMark();
  const last = sighting && (isNextLook || now - sighting.at < SIGHTING_LIFE_MS) ? sighting : null;
  sighting = null;
  if (!last && !suspect) return true;
  const place = placeOf(surface);
  if (last && now - last.movingSince > MOTION_TIMEOUT_MS) drifting.add(surface);
  if (last && last.frame !== frameMark() && (last.place === place || drifting.has(surface))) return true;
  sighting = { surface, place, frame: frameMark(), at: now, movingSince: last?.movingSince ?? now };
  return false;
}

/**
 * Returns a test of whether an element has begun to move since now.
 * @param {Element} surface
 */
export function watchPlaceOf(surface) {
  const before = rectOf(surface);
  return () => {
    const now = rectOf(surface);
    const across = now.x + now.width / 2 - (before.x + before.width / 2);
    const down = now.y + now.height / 2 - (before.y + before.height / 2);
    return surface.isConnected && !drifting.has(surface) && Math.hypot(across, down) > NUDGE_PX;
  };
}
