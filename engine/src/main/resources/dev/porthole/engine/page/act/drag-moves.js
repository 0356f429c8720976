// What a page has done with a drag's last move. A browser mostly delivers a move just before it draws a frame, so a page
// that follows the pointer at once has drawn the move by the time that Java asks.

import { withBuiltIns } from "../builtins.js";
import { nextFrame } from "../clock.js";
import { idleTime } from "../pending/skip.js";
import { readLedger } from "../pending/work.js";
import { isInHtml5Drag } from "./guard.js";

/** @type {{ begunBefore: number, drawn: boolean } | null} the move that follows Java's last question */
let move = null;

function onMove() {
  const current = move;
  if (current) withBuiltIns(() => nextFrame(() => (current.drawn = true)));
}

/** @type {Api.PageApi["reactionToMove"]} */
export function reactionToMove() {
  const { begun, items } = readLedger();
  const { busy, untilNext } = idleTime();
  const drawn = move !== null && move.drawn && move.begunBefore === begun && items.length === 0;
  move = { begunBefore: begun, drawn: false };
  addEventListener("pointermove", onMove, { capture: true, once: true });
  // A page that follows the pointer by itself often does so on an interval, so any timer counts.
  const state = busy || untilNext !== null ? "BUSY" : drawn ? "DRAWN" : "UNDRAWN";
  return { state, inHtml5Drag: isInHtml5Drag() };
}

export function forgetMoves() {
  move = null;
}
