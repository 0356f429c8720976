// Gives a rating its score, by a click on that star.

import { rectOf } from "../dom.js";
import { surfaceOf } from "../reachability.js";
import { scoreIn, starsIn } from "../widgets/ratings.js";
import { clicking } from "./procedure.js";

/** @import { Widget } from "./widgets.js" */

/** @type {(rating: () => Element, text: string) => Widget} */
export function ratingWidget(rating, text) {
  const wanted = text.trim() === "" ? 0 : parseFloat(text);
  const scores = starsIn(rating()).map(({ score }) => score);
  return {
    unfit: wanted === 0 || scores.includes(wanted) ? undefined : `It goes from 1 to ${Math.max(...scores)}.`,
    holds: () => scoreIn(rating()) === wanted,
    shown: () => String(scoreIn(rating())),
    *enter() {
      // A second click on the chosen star takes the score back.
      const star = starsIn(rating()).find(({ score }) => score === (wanted || scoreIn(rating())));
      if (!star) return;
      const surface = surfaceOf(star.element);
      const { width, height } = rectOf(surface);
      // The left half of a star that is one radio may stand for half a point.
      yield clicking(surface, surface === star.element ? { x: 0.7 * width, y: height / 2 } : null);
    },
  };
}
