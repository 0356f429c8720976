// Whether the page finished with an action in one frame: it changed at once, has drawn that, and has begun nothing else.
// An agent's reply then needs no further wait. Every doubt counts against it, since Java then only waits as usual.

import { pathOf } from "../event-path.js";
import { withBuiltIns } from "../builtins.js";
import { framelessAfter, nextTask } from "../clock.js";
import { EVERYTHING, isLink } from "../dom.js";

const ENDS_OF_INPUT = ["pointerup", "click", "keyup", "input"];
const MOST_TURNS = 32;

/**
 * @typedef {object} Watcher
 * @property {() => boolean} hasBegunWork
 * @property {number} turns how many times input or a change has called for another frame
 * @property {boolean} changed whether the document or a control has changed since the input
 * @property {boolean} doubtful whether there has been a sign of more to come
 * @property {Promise<number> | null} drawn gives the last turn, once its frame is drawn
 * @property {() => void} end
 */

/** Watching starts at the first MCP snapshot, so tests do not pay for it. */
let wanted = false;
/** @type {Watcher | null} */
let watcher = null;

/** @param {EventTarget} target */
const leadsAway = (target) => target instanceof Element && isLink(target);

/** Resolves when the next frame has been drawn, and its observers of sizes and intersections have all been told. */
function afterDrawing() {
  return new Promise((resolve) => {
    const observer = new IntersectionObserver(() => {
      observer.disconnect();
      resolve(nextTask());
    });
    observer.observe(document.documentElement);
  });
}

/** @type {(countBegun: () => number) => Watcher} */
function newWatcher(countBegun) {
  const ended = new AbortController();
  const listening = { capture: true, signal: ended.signal };
  const doubt = () => {
    made.doubtful = true;
    made.end();
  };
  /** @param {boolean} isChange */
  const awaitFrame = (isChange) =>
    withBuiltIns(() => {
      const turn = ++made.turns;
      if (turn > MOST_TURNS || !document.documentElement) return doubt();
      made.changed ||= isChange;
      made.drawn = afterDrawing().then(() => turn);
    });
  const observer = new MutationObserver(() => awaitFrame(true));
  observer.observe(document, EVERYTHING);
  for (const type of ENDS_OF_INPUT) addEventListener(type, () => awaitFrame(type === "input"), listening);
  addEventListener("message", doubt, listening);
  // A download or a popup is told of by the browser, a moment later.
  Reflect.get(globalThis, "navigation")?.addEventListener?.("navigate", doubt, listening);
  addEventListener("click", (event) => pathOf(event).some(leadsAway) && doubt(), listening);
  addEventListener("formdata", doubt, listening);
  const begunBefore = countBegun();
  /** @type {Watcher} */
  const made = {
    hasBegunWork: () => countBegun() !== begunBefore,
    turns: 0,
    changed: false,
    doubtful: false,
    drawn: null,
    end() {
      observer.disconnect();
      ended.abort();
    },
  };
  return made;
}

/**
 * Called before each input. The steps of one call, such as a form's fields, share a watcher, and the last must change the page.
 * @param {() => number} countBegun
 */
export function watchFirstFrame(countBegun) {
  if (!wanted) return;
  watcher ??= newWatcher(countBegun);
  watcher.changed = false;
}

/** @param {Watcher} current */
const mayBeDone = (current) => current.changed && !current.doubtful && !current.hasBegunWork();

/** Waits for the frame that shows the page's change. A page that has made none, or goes on, is not waited for. */
export async function firstFrameDrawn() {
  const current = watcher;
  if (!current || !mayBeDone(current)) return;
  const turn = await Promise.race([current.drawn, framelessAfter()]);
  current.doubtful ||= turn !== current.turns;
}

/** Ends the watching, after `firstFrameDrawn`. */
export function wasDoneInFirstFrame() {
  const done = watcher !== null && mayBeDone(watcher);
  wanted = true;
  watcher?.end();
  watcher = null;
  return done;
}
