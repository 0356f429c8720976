// Waiting for the page's own turns: a task, or frames.

// A frame that is off screen or in a hidden tab draws no frames.
const UNDRAWN_MS = 100;

const requestFrame = requestAnimationFrame.bind(globalThis);
const startTimer = setTimeout.bind(globalThis);
let framesAwaited = 0;
let awaitingDrawing = false;
let drawnSinceInput = false;

/** Grows each time that `nextFrames` ends, so two looks can tell whether the page drew between them. */
export function frameMark() {
  return framesAwaited;
}

/** Resolves after the tasks that are queued now. */
export function nextTask() {
  return new Promise((resolve) => startTimer(resolve, 0));
}

/** Notes an input event, so that `framesSinceInput` can count the frame that it brings. */
export function noteInput() {
  drawnSinceInput = false;
  if (awaitingDrawing) return;
  awaitingDrawing = true;
  requestFrame(() => {
    awaitingDrawing = false;
    drawnSinceInput = true;
  });
}

/** Resolves once one whole frame has been drawn, and the next has begun. */
export function nextFrames() {
  return frames(2);
}

/** As `nextFrames`, counted from the last input event. */
export function framesSinceInput() {
  return frames(drawnSinceInput ? 1 : 2);
}

/** @param {1 | 2} count how many must begin */
function frames(count) {
  return new Promise((resolve) => {
    const end = () => resolve(++framesAwaited);
    let drawn = false;
    const last = () => {
      drawn = true;
      end();
    };
    requestFrame(count === 1 ? last : () => requestFrame(last));
    startTimer(() => drawn || end(), UNDRAWN_MS);
  });
}
