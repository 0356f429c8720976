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

/**
 * Resolves when the next frame has been drawn.
 * @param {() => void} inFrame
 */
export function nextFrame(inFrame) {
  const drawn = new Promise((resolve) =>
    requestFrame(() => {
      inFrame();
      resolve(nextTask());
    }),
  );
  return Promise.race([drawn, framelessAfter()]);
}

/**
 * Resolves once one whole frame has been drawn, and the next has begun. The queued tasks come first, so that frames
 * which they ask for are ahead of ours.
 */
export const nextFrames = () =>
  nextFramesUnless(
    () => {},
    () => false,
  );

/**
 * As `nextFrames`, but it ends with the first frame if that was enough.
 * @param {() => void} inFirst
 * @param {() => boolean} isEnough
 */
export function nextFramesUnless(inFirst, isEnough) {
  return new Promise((resolve) => {
    let ended = false;
    const end = () => {
      if (!ended) resolve(++framesAwaited);
      ended = true;
    };
    const first = () => {
      inFirst();
      requestFrame(end);
      startTimer(() => isEnough() && end(), 0);
    };
    startTimer(() => requestFrame(first), 0);
    startTimer(end, UNDRAWN_MS);
  });
}
