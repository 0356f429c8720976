// The snapshot of a page that has come to rest.

import { millisSinceScroll } from "./act/guard.js";
import { isAnimationEndingWithin, isBringingTextIn } from "./act/motion.js";
import { endVigil } from "./act/idle-detection.js";
import { reading } from "./memo.js";
import { snapshotOf } from "./snapshot.js";

const SOON_MS = 100;

const isMoving = () => millisSinceScroll() < SOON_MS || isAnimationEndingWithin(SOON_MS) || isBringingTextIn();

/** @param {Parameters<typeof snapshotOf>[1]} shape */
export function glance(shape) {
  const { rests, unwatched } = endVigil();
  // What goes on in a frame is not watched.
  if (!rests || window.length > 0 || isMoving()) return { unwatched };
  const { lines, frames } = reading(() => snapshotOf(document.documentElement, shape));
  return frames.length > 0 ? {} : { url: location.href, lines };
}
