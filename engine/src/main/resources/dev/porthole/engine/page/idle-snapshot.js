// The snapshot of a page that has come to rest.

import { millisSinceScroll } from "./act/guard.js";
import { isAnimationEndingWithin, isBringingTextIn } from "./act/motion.js";
import { endIdleTracking } from "./act/idle-detection.js";
import { reading } from "./memo.js";
import { snapshotOf } from "./snapshot.js";

const SOON_MS = 100;

const isMoving = () => millisSinceScroll() < SOON_MS || isAnimationEndingWithin(SOON_MS) || isBringingTextIn();

/** @type {Api.PageApi["glance"]} */
export function glance(shape) {
  const { rests, unwatched } = endIdleTracking();
  // What goes on in a frame is not watched.
  if (!rests || window.length > 0 || isMoving()) return { unwatched };
  const { lines, frames } = reading(() => snapshotOf(document.documentElement, shape));
  return { unwatched: false, sight: frames.length > 0 ? null : { url: location.href, snapshot: lines.join("\n") } };
}
