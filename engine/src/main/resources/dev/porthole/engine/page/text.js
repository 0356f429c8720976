// The text that a person sees, through shadow roots and slots, which innerText does not enter.
import { style } from "./clipping.js";
import { attr, inputType, isElement, isInput, isSelect, isText, isTextArea, tagOf } from "./dom.js";
import { normalize } from "./matching.js";
import { memo, reading } from "./memo.js";
import { isPassword } from "./passwords.js";
import { setOf } from "./roles.js";
import { childrenOf } from "./tree.js";
import { isRendered, isSeen, isTextSeen } from "./visibility.js";

const NO_TEXT = setOf("script style template noscript iframe frame canvas video audio object title desc head");
const BUTTON_TYPES = setOf("button submit reset");
const ICON_FONT = /icons?\b|symbols/i;
const CELL_BREAK = "\ud800\t";
const LINE_BREAK = "\ud800\n";
const KEEP_OPEN = "\ud800.";

/**
 * @typedef {object} Walk
 * @property {string[]} parts
 * @property {number} room how many more characters are wanted
 * @property {boolean} [values] also what fields hold and what images say
 * @property {boolean} [noIcons] without the ligature words that icon fonts draw as pictures
 */

/** @type {(walk: Walk, text: string) => void} */
function add(walk, text) {
  walk.parts.push(text);
  walk.room -= text.trim().length;
}

/** @type {(element: Element, walk: Walk) => string | null} null for an element that is drawn from its children */
function replacedText(element, walk) {
  if (isSelect(element)) {
    const shown = element.multiple || element.size > 1 ? element.options : element.selectedOptions;
    return Array.from(shown, (option) => option.label).join(LINE_BREAK);
  }
  if (isInput(element) || isTextArea(element)) {
    const type = inputType(element);
    const typed = !isPassword(element) && !["checkbox", "radio", "image", "file"].includes(type);
    return BUTTON_TYPES.has(type) || (walk.values && typed) ? element.value : "";
  }
  if (tagOf(element) === "option") return /** @type {HTMLOptionElement} */ (element).label;
  return tagOf(element) === "img" && walk.values ? (attr(element, "alt") ?? "") : null;
}

/** @type {(element: Element) => string} */
function separatorAround(element) {
  const own = style(element);
  const display = own.display;
  if (display === "contents" || display.startsWith("ruby")) return "";
  if (display === "table-cell" || /^(button|input|select|textarea)$/.test(tagOf(element))) return CELL_BREAK;
  if (display.startsWith("inline")) {
    // A gap that is drawn reads as a space, though the markup has none.
    const gaps = [own.marginLeft, own.marginRight, display === "inline" ? "" : own.paddingLeft];
    return gaps.some((gap) => parseFloat(gap) >= 2) ? " " : "";
  }
  return LINE_BREAK;
}

/** @type {(element: Element, walk: Walk) => void} */
function visit(element, walk) {
  const tag = tagOf(element);
  if (NO_TEXT.has(tag) || (!isRendered(element) && tag !== "option")) return;
  if (tag === "br") return add(walk, "\n");
  if (walk.noIcons && ICON_FONT.test(style(element).fontFamily.split(",")[0])) return;
  const replaced = replacedText(element, walk);
  const separator = separatorAround(element) || (replaced ? CELL_BREAK : "");
  walk.parts.push(separator);
  if (replaced && isSeen(element)) add(walk, replaced);
  for (const child of replaced === null ? childrenOf(element) : []) {
    if (walk.room < 0) break;
    if (isElement(child)) visit(child, walk);
    else if (isText(child) && (child.data.trim() === "" || isTextSeen(child, element))) {
      add(walk, /^(pre|break-spaces)/.test(style(element).whiteSpace) ? child.data : child.data.replace(/\s+/g, " "));
    }
  }
  walk.parts.push(separator);
}

/** @type {(element: Element, options: Partial<Walk>) => Walk} */
function walked(element, options) {
  const walk = { parts: [], room: Infinity, ...options };
  reading(() => visit(element, walk));
  return walk;
}

// A lone surrogate marks our own breaks, which merge with their neighbours; the page's line feeds do not.
const BREAKS = / *(?:\ud800[\t\n] *)+/g;

/** @type {(walk: Walk) => string} */
const oneLine = (walk) => normalize(walk.parts.join("").replace(BREAKS, " "));

/** @type {(element: Element) => string} on one line, normalized */
export const visibleText = memo((element) => oneLine(walked(element, {})));

/** @type {(element: Element, room?: number) => string} with a line for each block; about `room` characters at most */
export function drawnLines(element, room = Infinity) {
  const text = walked(element, { room }).parts.join("");
  // A line feed that ends a block draws no further line, but keeps an otherwise empty block open.
  return text
    .replace(/(?<!\ud800)\n(?=\ud800\n)/g, KEEP_OPEN)
    .replace(BREAKS, (breaks) => (breaks.includes("\n") ? "\n" : " "))
    .replaceAll(KEEP_OPEN, "")
    .trim();
}

/**
 * @param {Element} element
 * @param {number} limit
 * @returns {string | null} the visible text without icon ligatures, or null if it is longer than the limit
 */
export function shortText(element, limit) {
  const walk = walked(element, { room: limit, noIcons: true });
  return walk.room < 0 ? null : oneLine(walk);
}

/** @type {(element: Element, length: number) => string} at least so much of the start of the visible text */
export const leadingText = (element, length) => oneLine(walked(element, { room: length }));

/** @type {(element: Element) => string[]} each cell, block or control inside it as a person reads it, values included */
export const partsOf = memo((element) => {
  const text = walked(element, { values: true }).parts.join("");
  return text.split(BREAKS).map(normalize).filter(Boolean);
});
