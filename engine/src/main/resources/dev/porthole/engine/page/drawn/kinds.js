// What a person would call an element by its drawing alone.
import { style } from "../clipping.js";
import { isElement, isLink, matches, nextElement, previousElement } from "../dom.js";
import { isControl, roleOf } from "../roles.js";
import { closest, lineage, parentOf } from "../tree.js";
import { isDrawnRating } from "../widgets/ratings.js";
import { drawnDialog } from "./dialog.js";
import { isDrawnDropdown } from "./dropdowns.js";
import {
  areaOf,
  bordersOf,
  fontSizeOf,
  isAlike,
  isBeside,
  isBoxed,
  isClickable,
  isFilled,
  isOver,
  piecesOf,
} from "./paint.js";
import { isInFloatingBox } from "./popups.js";
import { isDrawnRadioGroup } from "./radio-groups.js";
import { isDoubtfulRow, isRepeatedRow } from "./rows.js";

/** @typedef {(element: Element) => boolean} Test */

const TALLEST_BUTTON_PX = 80;
const TALLEST_BAR_PX = 100;
const MAX_WRAPPERS = 4;
const PAPER = "rgb(255, 255, 255)";
const BOLD = 600;
const HEADING_SCALE = 1.2;

/** @type {Test} whether a click works it, and no role says that it is a field or one of a set of choices */
const isPressable = (element) =>
  /^(link|button)$/.test(roleOf(element)) ||
  (!isControl(element) &&
    (matches(element, "a,[tabindex='0']") || isClickable(element) || style(element).cursor === "not-allowed"));

/** @type {Test} a fill shows only on another colour */
function standsOut(element) {
  const { backgroundColor, backgroundImage, boxShadow } = style(element);
  const under = closest(parentOf(element), isFilled);
  const isPlain = backgroundImage === "none" && boxShadow === "none" && bordersOf(element) < 3;
  return isBoxed(element) && !(isPlain && backgroundColor === (under ? style(under).backgroundColor : PAPER));
}

/** @type {Test} whether it is a box, or holds nothing but one */
function showsAsBox(element) {
  const [only, ...others] = piecesOf(element);
  return standsOut(element) || (only !== undefined && others.length === 0 && isElement(only) && showsAsBox(only));
}

/** @type {Test} */
const isButton = (element) =>
  isPressable(element) && areaOf(element).height <= TALLEST_BUTTON_PX && showsAsBox(element);

/** @type {Test} */
function isLinkLike(element) {
  if (!(isLink(element) || isPressable(element)) || showsAsBox(element)) return false;
  const parent = parentOf(element) ?? element;
  return (
    isLink(element) ||
    style(element).textDecorationLine.includes("underline") ||
    (!isControl(element) && style(element).color !== style(parent).color)
  );
}

/** @type {Test} whether it is in a line of like things, itself or through the item that wraps it */
function isTab(element) {
  const parent = parentOf(element);
  const isAlone = parent && piecesOf(parent).every((piece) => piece === element || !piece.textContent?.trim());
  const item = isAlone ? parent : element;
  const isPeer = (/** @type {Element | null} */ other) =>
    other !== null && isAlike(item, other) && isBeside(areaOf(item), areaOf(other));
  const isInline = style(item).display === "inline";
  return isPressable(element) && !isInline && [previousElement(item), nextElement(item)].some(isPeer);
}

/** @type {Test} */
const isChoice = (element) => (isPressable(element) || matches(element, "li")) && isInFloatingBox(element);

/** @type {Test} whether it is a line of its own, bolder or larger than the page's text */
function isTitle(element) {
  const parent = parentOf(element);
  if (!parent || closest(element, (up) => isControl(up) || matches(up, "label,th,td"))) return false;
  const isStrong =
    Number(style(element).fontWeight) >= BOLD || fontSizeOf(element) >= fontSizeOf(document.body) * HEADING_SCALE;
  return isStrong && (style(element).display !== "inline" || piecesOf(parent).length === 1);
}

/** @type {(element: Element) => Element} the innermost element that it begins with */
function startOf(element) {
  const first = piecesOf(element).find((piece) => piece.textContent?.trim());
  return first && isElement(first) ? startOf(first) : element;
}

/** @type {Test} */
const isCard = (element) =>
  !isControl(element) && isBoxed(element) && piecesOf(element).length > 1 && isTitle(startOf(element));

/** @type {(element: Element) => Element | null} the title that a table has in the bar just over it */
export function titleOver(element) {
  if (!/^(table|grid|treegrid)$/.test(roleOf(element))) return null;
  const part = lineage(element)
    .slice(0, MAX_WRAPPERS + 1)
    .find((up) => piecesOf(parentOf(up) ?? up).indexOf(up) > 0);
  const pieces = part ? piecesOf(parentOf(part) ?? part) : [];
  const bar = part && pieces[pieces.indexOf(part) - 1];
  if (!bar || !isElement(bar) || !isOver(areaOf(bar), areaOf(element)) || areaOf(bar).height > TALLEST_BAR_PX)
    return null;
  return isTitle(startOf(bar)) ? startOf(bar) : null;
}

/** @type {Test} */
const isRow = (element) => isRepeatedRow(element) || isDoubtfulRow(element);

/** @type {Test} */
const isChooser = (element) => isDrawnDropdown(element) || isDrawnRadioGroup(element);

/** @type {Test} */
export const isDrawnField = (element) => isChooser(element) || isDrawnRating(element);

/** What drawing can tell for a verb, when the target has no kind. @type {Map<string, Test>} */
export const DRAWN_FOR_PURPOSE = new Map([
  ["select", isChooser],
  ["fill", isDrawnRating],
  ["field", isDrawnField],
]);

/** The kinds that drawing can tell when the target has a name. @type {Map<string, Test>} */
export const DRAWN_WITH_NAME = new Map([
  ["BUTTON", isButton],
  ["LINK", isLinkLike],
  ["DROPDOWN", isDrawnDropdown],
  ["FIELD", isDrawnField],
  ["TAB", isTab],
  ["MENU_ITEM", isChoice],
  ["OPTION", isChoice],
  ["HEADING", isTitle],
  ["ROW", isRow],
  ["LIST_ITEM", isRow],
  ["DIALOG", (element) => element === drawnDialog()],
  ["REGION", isCard],
]);

/** The kinds that drawing can tell with no name to confirm it, the most telling first. @type {Map<string, Test>} */
export const DRAWN_ALONE = new Map([
  ["DIALOG", (element) => element === drawnDialog()],
  ["DROPDOWN", isDrawnDropdown],
  ["ROW", isRepeatedRow],
  ["BUTTON", isButton],
]);
