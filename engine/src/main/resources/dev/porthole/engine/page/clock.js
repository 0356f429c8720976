// Waiting for the page's own turns: a task, or frames.

// A frame that is off screen or in a hidden tab draws no frames.
const UNDRAWN_MS = 100;

const requestFrame = requestAnimationFrame.bind(globalThis);
const startTimer = setTimeout.bind(globalThis);
let framesAwaited = 0;

/** Resolves when a frame that was asked for now is no longer to be expected. */
export function framelessAfter() {
  return new Promise((resolve) => startTimer(() => resolve(null), UNDRAWN_MS));
}

/** Grows each time that `nextFrames` ends, so two looks can tell whether the page drew between them. */
export function frameMark() {
  return framesAwaited;
}

/** Resolves after the tasks that are queued now. */
export function nextTask() {
  return new Promise((resolve) => startTimer(() => resolve(null), 0));
}

/** Resolves when the next frame has been drawn. */
export function nextFrame() {
  return Promise.race([new Promise((resolve) => requestFrame(() => resolve(nextTask()))), framelessAfter()]);
}

/**
 * Resolves once one whole frame has been drawn, and the next has begun. The queued tasks come first, so that frames
 * which they ask for are ahead of ours.
 */
export function nextFrames() {
  return new Promise((resolve) => {
    const end = () => resolve(++framesAwaited);
    let drawn = false;
    const last = () => {
      drawn = true;
      end();
    };
    startTimer(() => requestFrame(() => requestFrame(last)), 0);
    startTimer(() => drawn || end(), UNDRAWN_MS);
  });
}
