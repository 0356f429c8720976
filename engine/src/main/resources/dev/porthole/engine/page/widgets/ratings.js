// Ratings that are made of a radio or a clickable icon for each star. One that calls itself a slider is treated as a slider.
import { style } from "../clipping.js";
import { attr, isElement, isInput, tagOf } from "../dom.js";
import { classesOf, piecesOf } from "../drawn/paint.js";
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
const RATING_CLASS = /(^|[\s_-])(rate|rating|stars)(\s|$)/i;
const LIT_CLASS = /(^|[-_])(active|checked|filled|full|on|selected)$/i;

/** @type {(box: Element) => boolean} */
const showsWords = (box) => /[\p{L}\d]/u.test(shortText(box, 4 * MOST_STARS) ?? "words");

/** @type {(box: Element) => boolean} whether its class calls it a rating, and it holds only clickable icons */
export function isDrawnRating(box) {
  if (!RATING_CLASS.test(attr(box, "class") ?? "") || descendantsOf(box).length > MOST_ELEMENTS) return false;
  const icons = piecesOf(box);
  const isStar = (/** @type {Node} */ icon) =>
    isElement(icon) && icon.nodeName === icons[0].nodeName && style(icon).cursor === "pointer";
  const isMarkedUp = (/** @type {Element} */ part) => tagOf(part) === "input" || /radio|slider/.test(roleOf(part));
  const isBare = ![box, ...descendantsOf(box)].some(isMarkedUp);
  return (
    icons.length >= FEWEST_STARS && icons.length <= MOST_STARS && icons.every(isStar) && isBare && !showsWords(box)
  );
}

/** @type {(radio: Element, index: number) => number} */
const scoreOf = (radio, index) => Number(isInput(radio) ? radio.value : (attr(radio, "aria-posinset") ?? index + 1));

/** @type {(box: Element) => Star[]} its icons, or radios that count upwards and show no words */
export const starsIn = memo((box) => {
  if (isDrawnRating(box))
    return piecesOf(box)
      .filter(isElement)
      .map((element, index) => ({ element, score: index + 1 }));
  if (descendantsOf(box).length > MOST_ELEMENTS) return [];
  const radios = descendantsOf(box).filter((part) => roleOf(part) === "radio");
  if (radios.length < FEWEST_STARS || radios.length > MOST_STARS + 1) return [];
  const stars = radios.map((element, index) => ({ element, score: scoreOf(element, index) }));
  // Style sheets can only colour the stars that follow the chosen one, so some ratings are marked up backwards.
  const scores = stars.map(({ score }) => score).filter((score) => score !== 0);
  const rising = scores[0] < scores[1] ? scores : scores.toReversed();
  const counts = rising[0] <= 1 && rising.every((score, index) => score === rising[0] * (index + 1));
  return counts && !showsWords(box) ? stars : [];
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
  const isChosen = (/** @type {Star} */ { element }) => {
    if (roleOf(element) !== "radio") return classesOf(element).some((name) => LIT_CLASS.test(name));
    return isInput(element) ? element.checked : attr(element, "aria-checked") === "true";
  };
  return Math.max(
    0,
    ...starsIn(rating)
      .filter(isChosen)
      .map(({ score }) => score),
  );
}
