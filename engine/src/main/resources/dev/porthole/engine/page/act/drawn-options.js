// The options that a widget shows now: those that its markup leads to, or else what opening it has brought into view.

import { overlapAcross, style } from "../clipping.js";
import {
  attr,
  firstElement,
  focusedElement,
  hasBox,
  isText,
  matches,
  nextElement,
  rawTextOf,
  rectOf,
  referencedBy,
} from "../dom.js";
import { floats, gapBetween } from "../drawn/paint.js";
import { isDrawnRadioGroup } from "../drawn/radio-groups.js";
import { boxOf, tagsOf } from "../dropdown.js";
import { surfaceOf } from "../reachability.js";
import { roleOf } from "../roles.js";
import { visibleText } from "../text.js";
import { childrenOf, closest, descendantsOf, drawnContains, innermost, parentOf, selectEverywhere } from "../tree.js";
import { isRendered, isSeen, isVisible } from "../visibility.js";
import { isArriving } from "./motion.js";
import { matching } from "./options.js";

/**
 * @typedef {object} Opening what is known once an action has begun to work a list
 * @property {Set<Element> | null} shownBefore what could have been an option before, unless markup makes that needless
 * @property {string} choice
 * @property {boolean} nested whether an option has been clicked to open a further list
 */

const OPTION_ROLES = /^(option|menuitem|menuitemradio|menuitemcheckbox|treeitem|radio)$/;
export const LIST = "[role=listbox], [role=radiogroup], [role=tree], [role=menu], fieldset";
// What lists without roles are made of.
const PLAIN_ITEMS = "li, a, button";
const ITEMS = `[role], [aria-selected], ${PLAIN_ITEMS}`;
const HIGHLIGHTS = "b, strong, mark, em";
const BARE_ITEMS = `div, span, p, ${HIGHLIGHTS}`;
const POPUP_GAP_PX = 16;
const DRAWN = { opacityProperty: true, visibilityProperty: true };

/** @type {WeakSet<Element>} widgets that have said that they were open, and so are believed when they say otherwise */
const announcing = new WeakSet();
/** @type {WeakMap<Element, Element[]>} each widget's last options, which may still be fading when it is opened again */
const lastOptions = new WeakMap();

/** @param {Element} widget whether its options are always shown */
export const isOpenList = (widget) =>
  (matches(widget, LIST) || isDrawnRadioGroup(widget)) && !matches(widget, "[aria-haspopup], [aria-expanded]");

/** @param {Element} widget itself, its box and its inner parts, any of which may carry its ARIA attributes */
function partsOf(widget) {
  const inner = descendantsOf(widget).filter((part) => matches(part, "[aria-controls], [aria-owns], [role=combobox]"));
  return [widget, boxOf(widget), ...inner];
}

/**
 * @param {Element} widget
 * @returns {boolean | null} null if it does not say, or says that it is closed and may always do so
 */
export function isExpanded(widget) {
  const stated = partsOf(widget).map((part) => attr(part, "aria-expanded"));
  if (stated.find(Boolean) === "true") return Boolean(announcing.add(widget));
  return announcing.has(widget) ? false : null;
}

/** @param {Element} widget whether its list is still fading out, the end of which would hide it if it were opened now */
export const isClosing = (widget) => {
  const option = lastOptions.get(widget)?.find(isRendered);
  return option !== undefined && isArriving(option);
};

/** @param {Element[]} parts */
const listsOf = (parts) =>
  parts.flatMap((part) => [...referencedBy(part, "aria-controls"), ...referencedBy(part, "aria-owns")]);

/** @param {Element} element */
const isOption = (element) => OPTION_ROLES.test(roleOf(element));

/** @param {Element} element */
const isShownOption = (element) => isOption(element) && isVisible(surfaceOf(element));

/** @param {Node} node */
const hasWords = (node) => isText(node) && node.data.trim() !== "";

/** @param {Element} element whether it holds no element, or only an icon beside its text, as a ticked option does */
function isBare(element) {
  const child = firstElement(element);
  const isIcon = child && !nextElement(child) && childrenOf(element).some(hasWords) && rawTextOf(child) === "";
  return (!child || Boolean(isIcon)) && hasBox(element, DRAWN);
}

/** Returns what could be an option anywhere in the page. */
const shownItems = () => [...selectEverywhere(ITEMS).filter(isVisible), ...selectEverywhere(BARE_ITEMS).filter(isBare)];

/**
 * Notes what is shown before a list is opened, to tell later what that has added.
 * @param {Element} widget
 * @param {boolean} [always] even if the widget names a list that has options
 */
export function itemsBeforeOpening(widget, always = false) {
  if (!always && listsOf(partsOf(widget)).flatMap(descendantsOf).some(isOption)) return null;
  const items = new Set(shownItems());
  for (const part of (lastOptions.get(widget) ?? []).flatMap((option) => [option, ...descendantsOf(option)])) {
    items.delete(part);
  }
  return items;
}

/** @param {Element} leaf a search often marks the typed letters within an option's line */
function lineOf(leaf) {
  const parent = parentOf(leaf);
  const isInLine = style(leaf).display === "inline" && parent !== null;
  const hasTextAround = [leaf.previousSibling, leaf.nextSibling].some((node) => node?.nodeValue?.trim());
  return isInLine && (hasTextAround || matches(leaf, HIGHLIGHTS)) ? parent : leaf;
}

/**
 * @param {Element[]} shown
 * @param {string} choice
 */
function optionsAmong(shown, choice) {
  const withRoles = shown.filter(isShownOption);
  if (withRoles.length > 0) return withRoles;
  const withStates = shown.filter((item) => matches(item, "[aria-selected]:not([role])"));
  const plain = withStates.length > 0 ? withStates : innermost(shown.filter((item) => matches(item, PLAIN_ITEMS)));
  if (plain.length > 0) return plain;
  const leaves = shown.filter((item) => matches(item, BARE_ITEMS) && !matches(item, ITEMS) && isBare(item));
  const lines = [...new Set(leaves.map(lineOf))].filter((line) => visibleText(line) !== "");
  // One bare line is more likely a notice, such as "Searching", unless it is the very thing that was asked for.
  return lines.length > 1 ? lines : matching(lines, choice);
}

/** @type {(widget: Element, lists: Element[]) => Element[]} */
function optionsByRole(widget, lists) {
  // A dropdown may draw its chosen values as options of its own, in a list that comes before the real one.
  const inner = descendantsOf(widget).filter((part) => matches(part, "[role=listbox]"));
  const own = inner.length > 1 && !isOpenList(widget) ? inner.slice(-1) : [widget];
  const scopes = lists.length > 0 && matches(widget, "[role=combobox]") ? lists : [...own, ...lists];
  return [...new Set(scopes.flatMap(descendantsOf))].filter(isShownOption);
}

/**
 * The list that a widget names may have no roles, or be only for screen readers and lie beside the one that is drawn.
 * @type {(widget: Element, lists: Element[], choice: string) => Element[]}
 */
function optionsInPopup(widget, lists, choice) {
  const popups = lists.filter(isRendered).flatMap((list) => closest(list, floats) ?? []);
  const shown = popups.filter((popup) => isSeen(popup) && !drawnContains(popup, widget));
  return optionsAmong([...new Set(shown.flatMap(descendantsOf))].filter(isVisible), choice);
}

/** @type {(widget: Element, shownBefore: Set<Element>, choice: string) => Element[]} */
function newOptions(widget, shownBefore, choice) {
  const tags = tagsOf(widget).map(({ element }) => element);
  const fresh = [...new Set(shownItems())].filter(
    (item) => !shownBefore.has(item) && !tags.some((tag) => drawnContains(tag, item)),
  );
  // What is new in the widget's own box is more likely a value that has been chosen.
  const outside = fresh.filter((item) => isOption(item) || !drawnContains(boxOf(widget), item));
  const options = optionsAmong(outside, choice);
  if (options.length > 0) return options;
  const inside = optionsAmong(fresh, choice);
  return inside.length > 1 ? inside : [];
}

/** @param {Element} widget an open one, whose list was shown before we looked and is tied to it only by its place */
function optionsAgainst(widget) {
  const box = rectOf(boxOf(widget));
  const touches = (/** @type {Element | null} */ popup) =>
    popup !== null &&
    !drawnContains(popup, widget) &&
    overlapAcross(rectOf(popup), box) &&
    gapBetween(rectOf(popup), box) <= POPUP_GAP_PX;
  return selectEverywhere("[role]").filter((each) => isShownOption(each) && touches(closest(each, floats)));
}

/**
 * @param {Element} widget
 * @param {Opening | null} opening
 * @returns {Element[]}
 */
export function drawnOptions(widget, opening) {
  if (isExpanded(widget) === false) return [];
  const focused = opening && focusedElement();
  const lists = listsOf([...partsOf(widget), ...(focused ? [focused] : [])]);
  const { shownBefore = null, choice = "", nested = false } = opening ?? {};
  const byRole = optionsByRole(widget, lists);
  const named = byRole.length > 0 ? byRole : optionsInPopup(widget, lists, choice);
  const fresh = shownBefore && (named.length === 0 || nested) ? newOptions(widget, shownBefore, choice) : [];
  const found = [...new Set([...named, ...fresh])];
  const options = found.length === 0 && lists.length === 0 && isExpanded(widget) ? optionsAgainst(widget) : found;
  if (options.length > 0) lastOptions.set(widget, options);
  return options;
}
