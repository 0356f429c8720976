// The document's running animations and transitions, which the engine can see and move without the tracker.

import { rootsOf } from "../tree.js";

/** @typedef {{ animation: Animation, name: string, elapsed: number, length: number }} Running */

/** @returns {Running[]} the length of an endless one is Infinity */
export function runningAnimations() {
  return rootsOf(document)
    .flatMap((root) => root.getAnimations())
    .filter(({ playState, playbackRate, timeline }) => {
      return playState === "running" && playbackRate !== 0 && timeline instanceof DocumentTimeline;
    })
    .map((animation) => {
      const { effect, currentTime, playbackRate } = animation;
      const end = Number(effect?.getComputedTiming().endTime);
      const speed = Math.abs(playbackRate);
      const elapsed = (playbackRate > 0 ? Number(currentTime) : end - Number(currentTime)) / speed;
      const name = animation instanceof CSSTransition ? "transition" : "animation";
      return { animation, name: `a ${Math.round(end / speed)} ms ${name}`, elapsed, length: end / speed };
    });
}

/** @param {Running[]} animations @param {number} millis */
export function advanceAnimations(animations, millis) {
  for (const { animation, elapsed, length } of animations) {
    animation.currentTime = Number(animation.currentTime) + Math.min(millis, length - elapsed) * animation.playbackRate;
  }
}
