// Dropdowns that have no role to say so.
import { attr, hasAttr, hasAttrs, isElement, matches, nextElement, styleOf } from "../dom.js";
import { memo } from "../memo.js";
import { leadingText } from "../text.js";
import { childrenOf, descendantsOf } from "../tree.js";
import { isSeen, isVisible } from "../visibility.js";
import { areaOf, floats, isAlike, isBoxed, isClickable, piecesOf } from "./paint.js";

const TALLEST_PX = 120;
const LARGEST_ARROW_PX = 32;

/** @type {(element: Element) => boolean} */
export const hasPopup = (element) =>
  hasAttr(element, "aria-expanded") || (attr(element, "aria-haspopup") ?? "false") !== "false";

/** @type {(list: Element | null) => boolean} whether it is hidden or floats, and holds a run of like items */
export function isPopupList(list) {
  if (!list || matches(list, "svg") || (isVisible(list) && !floats(list))) return false;
  return [list, ...descendantsOf(list)].some((item) => {
    const next = item === list ? null : nextElement(item);
    return next !== null && !matches(item, "svg *") && isAlike(item, next);
  });
}

/** @type {(element: Element) => boolean} whether it ends in a small picture after its text or after room for it, as an arrow does */
export function endsInArrow(element) {
  if (!/^(none|normal)$/.test(styleOf(element, "::after").content)) return true;
  const pieces = piecesOf(element);
  const last = pieces.at(-1);
  if (!last) return false;
  if (!isElement(last)) return /[▾▼⌄]\s*$/.test(last.textContent ?? "");
  const [box, own] = [areaOf(element), areaOf(last)];
  const endsEmptyBox = box.right - own.right <= LARGEST_ARROW_PX && own.left - box.left > 2 * LARGEST_ARROW_PX;
  if (pieces.length === 1 && !endsEmptyBox) return endsInArrow(last);
  return areaOf(last).width <= LARGEST_ARROW_PX && !/[\p{L}\p{N}]/u.test(leadingText(last, 1));
}

/** @type {(element: Element) => boolean} */
export const isDrawnDropdown = memo((element) => {
  if (!hasAttrs(element) || matches(element, "a[href]:not([href^='#'])")) return false;
  if (!(hasPopup(element) || isClickable(element)) || !isSeen(element)) return false;
  if (hasPopup(element)) return true;
  const parts = descendantsOf(element);
  if (parts.some((part) => (matches(part, "select,[role=combobox]") || hasPopup(part)) && isSeen(part))) return false;
  if (childrenOf(element).filter(isElement).some(isPopupList) || isPopupList(nextElement(element))) return true;
  const isButton = matches(element, "a,button,[role]");
  return !isButton && areaOf(element).height <= TALLEST_PX && isBoxed(element) && endsInArrow(element);
});

/** @type {(element: Element) => boolean} whether it is or holds a dropdown's box, so that its words name no other field */
export const holdsDrawnDropdown = (element) =>
  [element, ...descendantsOf(element)].some(
    (part) => isDrawnDropdown(part) && isBoxed(part) && areaOf(part).width > 2 * LARGEST_ARROW_PX,
  );
