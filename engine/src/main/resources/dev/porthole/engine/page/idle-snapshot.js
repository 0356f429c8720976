// The snapshot of a page that has come to rest.

import { millisSinceScroll } from "./act/guard.js";
import { reading } from "./memo.js";
import { wasDoneInFirstFrame } from "./pending/first-frame.js";
import { hasPendingWork } from "./pending/work.js";
import { snapshotOf } from "./snapshot.js";

const SCROLL_QUIET_MS = 100;

/** @type {Api.PageApi["glance"]} */
export function glance(shape) {
  // What goes on in a frame is not watched.
  if (!wasDoneInFirstFrame() || window.length > 0 || millisSinceScroll() < SCROLL_QUIET_MS || hasPendingWork())
    return null;
  const { lines, frames } = reading(() => snapshotOf(document.documentElement, shape));
  return frames.length > 0 ? null : { url: location.href, snapshot: lines.join("\n") };
}
