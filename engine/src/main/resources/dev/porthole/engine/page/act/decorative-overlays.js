// What a page draws over a target as a part of it. A person points at that, and does not think of it as a cover.

import { namesOf } from "../aliases.js";
import { attr, matches, rectOf } from "../dom.js";
import { keyOf } from "../matching.js";
import { isCheckable, takesText, valueOf } from "../states.js";
import { visibleText } from "../text.js";
import { closest, descendantsOf, drawnContains, parentOf } from "../tree.js";

const MAX_WRAPPERS = 4;
const MARGIN_PX = 24;
const FIELDS = "input:not([type=hidden]), select, textarea";
const NO_SKIN = "a[href], button, iframe, [role]:not([role=presentation], [role=none]), [aria-busy=true]";
const PROMPT = /placeholder|label|hint|watermark|prompt/i;

/** @param {Element} layer @param {Element} target */
function liesWithin(layer, target) {
  const [own, around] = [rectOf(layer), rectOf(target)];
  return own.width <= around.width + 2 * MARGIN_PX && own.height <= around.height + 2 * MARGIN_PX;
}

/**
 * Returns the layer at `hit`, if it shares a small wrapper with this control and with no other.
 * @param {Element} hit
 * @param {Element} control
 */
function layerOver(hit, control) {
  let wrapper = parentOf(control);
  for (let level = 1; wrapper && !drawnContains(wrapper, hit); level++) {
    wrapper = level < MAX_WRAPPERS ? parentOf(wrapper) : null;
  }
  if (
    !wrapper ||
    wrapper === hit ||
    wrapper === document.body ||
    descendantsOf(wrapper).some((each) => each !== control && matches(each, FIELDS))
  ) {
    return null;
  }
  const layer = closest(hit, (each) => parentOf(each) === wrapper);
  const parts = layer ? [layer, ...descendantsOf(layer)] : [];
  const isApart = (/** @type {Element} */ part) =>
    matches(part, NO_SKIN) ||
    getComputedStyle(part).position === "fixed" ||
    /wait|progress|not-allowed/.test(getComputedStyle(part).cursor);
  return layer && liesWithin(hit, control) && !parts.some(isApart) ? layer : null;
}

/** @param {Element} layer @param {Element} hit @param {Element} field */
function isPlaceholder(layer, hit, field) {
  const text = keyOf(visibleText(layer));
  return (
    [layer, hit].some((each) => matches(each, "label") || PROMPT.test(`${attr(each, "class")} ${attr(each, "id")}`)) ||
    getComputedStyle(hit).cursor === "text" ||
    matches(field, "[role=combobox]") ||
    (text !== "" && namesOf(field).some((name) => keyOf(name) === text)) ||
    (text !== "" && isEmpty(field) && [layer, hit].every(isSeeThrough) && !/(…|\.\.\.)$/.test(visibleText(layer)))
  );
}

/** @param {Element} field */
const isEmpty = (field) => valueOf(field) === "";

/** @param {Element} element */
const isSeeThrough = (element) => getComputedStyle(element).backgroundColor === "rgba(0, 0, 0, 0)";

/**
 * A link can be stretched over its whole card by a pseudo-element, and so lie over the card's text.
 * @param {Element} hit
 * @param {Element} text
 */
function isStretchedOver(hit, text) {
  if (!matches(hit, "a[href]") || getComputedStyle(hit).position !== "static") return false;
  const card = closest(hit, (each) => getComputedStyle(each).position !== "static");
  return (
    card !== null &&
    drawnContains(card, text) &&
    !closest(
      text,
      (each) => each !== card && drawnContains(card, each) && matches(each, `${NO_SKIN}, ${FIELDS}, label`),
    ) &&
    ["::before", "::after"].some((pseudo) => getComputedStyle(hit, pseudo).position === "absolute")
  );
}

/**
 * Whether `hit` is a field's placeholder or floating label, the drawing of a transparent checkbox or file input, or a card's link.
 * @param {Element} hit
 * @param {Element} target
 */
export function isSkinOf(hit, target) {
  const isRestyled = isCheckable(target) || matches(target, "input[type=file]");
  if (!isRestyled && !takesText(target)) return isStretchedOver(hit, target);
  const layer = layerOver(hit, target);
  if (!layer) return false;
  return isRestyled
    ? getComputedStyle(target).opacity === "0" && (!isCheckable(target) || visibleText(layer).length <= 2)
    : isPlaceholder(layer, hit, target);
}
