// Ratings that are made of a radio for each star. One that calls itself a slider is treated as a slider.
import { attr, isInput } from "../dom.js";
import { memo } from "../memo.js";
import { roleOf } from "../roles.js";
import { shortText } from "../text.js";
import { descendantsOf, lineage } from "../tree.js";
import { isLabelledGroup } from "./segments.js";

/** @typedef {{ element: Element, score: number }} Star */

const FEWEST_STARS = 3;
const MOST_STARS = 21;
const MAX_WRAPPERS = 5;
const MOST_ELEMENTS = 400;

/** @type {(radio: Element, index: number) => number} */
const scoreOf = (radio, index) => Number(isInput(radio) ? radio.value : (attr(radio, "aria-posinset") ?? index + 1));

/** @type {(box: Element) => Star[]} none unless the box holds only radios that count upwards and show no words */
export const starsIn = memo((box) => {
  if (descendantsOf(box).length > MOST_ELEMENTS) return [];
  const radios = descendantsOf(box).filter((part) => roleOf(part) === "radio");
  if (radios.length < FEWEST_STARS || radios.length > MOST_STARS + 1) return [];
  const stars = radios.map((element, index) => ({ element, score: scoreOf(element, index) }));
  // Style sheets can only colour the stars that follow the chosen one, so some ratings are marked up backwards.
  const scores = stars.map(({ score }) => score).filter((score) => score !== 0);
  const rising = scores[0] < scores[1] ? scores : scores.toReversed();
  const counts = rising[0] <= 1 && rising.every((score, index) => score === rising[0] * (index + 1));
  return counts && !/[\p{L}\d]/u.test(shortText(box, 4 * MOST_STARS) ?? "words") ? stars : [];
});

/** @type {(element: Element) => Element | null} the rating that a radio is a star of */
export function ratingAround(element) {
  if (roleOf(element) !== "radio") return null;
  const boxes = lineage(element)
    .slice(1, MAX_WRAPPERS + 1)
    .filter((box) => starsIn(box).length > 0);
  return boxes.find(isLabelledGroup) ?? boxes[0] ?? null;
}

/** @type {(rating: Element) => number} 0 if none is chosen. Some ratings call every lit star checked. */
export function scoreIn(rating) {
  const isChosen = (/** @type {Star} */ { element }) =>
    isInput(element) ? element.checked : attr(element, "aria-checked") === "true";
  return Math.max(
    0,
    ...starsIn(rating)
      .filter(isChosen)
      .map(({ score }) => score),
  );
}
