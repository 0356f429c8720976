// Whether the page has changed since its last frame. Waiting for a frame is the dearest part of skipping time and of
// aiming at a target, and a page that has not changed has nothing to do in one.

import { withBuiltIns } from "../builtins.js";
import { nextFrame, nextFramesUnless } from "../clock.js";
import { EVERYTHING } from "../dom.js";
import { rootsOf } from "../tree.js";
import { runningAnimations } from "./animations.js";
import { receive } from "./channel.js";
import { pendingWork, readLedger } from "./work.js";

// These change styles and layout with no mutation.
const EVENTS = ["pointermove", "pointerdown", "keydown", "input", "focusin", "load"];
// A script that moves something does so at least this often.
const SLOWEST_STEP_MS = 40;

/** @type {{ animations: Animation[], end: () => void } | null} what ran in the last frame, while nothing has changed */
let lastFrame = null;

function noteChange() {
  if (lastFrame) withBuiltIns(lastFrame.end);
  lastFrame = null;
}

// Work may change what no observer sees, such as a style sheet.
receive("progress", noteChange);

function noteFrame() {
  withBuiltIns(() => {
    lastFrame?.end();
    const observer = new MutationObserver(noteChange);
    for (const root of rootsOf(document)) observer.observe(root, EVERYTHING);
    for (const type of EVENTS) addEventListener(type, noteChange, true);
    lastFrame = {
      animations: runningAnimations().map(({ animation }) => animation),
      end() {
        observer.disconnect();
        for (const type of EVENTS) removeEventListener(type, noteChange, true);
      },
    };
  });
}

/** An animation's end is told to the page with the next frame. */
const isDrawn = () => lastFrame !== null && lastFrame.animations.every(({ playState }) => playState === "running");

/** @param {(item: import("./tracker/ledger.js").Item) => boolean} test false for a page whose work is not tracked */
function isAllWork(test) {
  const { tracked, items } = withBuiltIns(readLedger);
  return tracked && items.every(test);
}

/** Resolves when the page has drawn its changes, and has had the frame that it asked for. */
export const changesDrawn = async () =>
  (isDrawn() && isAllWork(({ kind }) => kind !== "frame")) || nextFrame(noteFrame);

/** Whether the page is drawn, and no script is about to run that could move something. */
export const isAtRest = () => isDrawn() && isAllWork(({ kind, delay }) => kind === "timer" && delay > SLOWEST_STEP_MS);

/** Resolves after one frame if the page is then at rest, and else when the next has begun. */
export const chanceToRest = () => nextFramesUnless(noteFrame, () => withBuiltIns(isAtRest));

/** Resolves once one whole frame has been drawn, or sooner if that frame has begun work, which a verdict must await. */
export const chanceToSettle = () =>
  nextFramesUnless(noteFrame, () => withBuiltIns(() => pendingWork({ purpose: "VERDICT" }).others.length > 0));
