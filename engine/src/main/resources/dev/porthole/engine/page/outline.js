// The accessibility tree of what is drawn, with wrappers that mean nothing left out.
import { style } from "./clipping.js";
import { attr, isElement, isFrame, isSelect, isText, isTextArea, matches, tagOf } from "./dom.js";
import { normalize } from "./matching.js";
import { nameOf } from "./names.js";
import { surfaceOf } from "./reachability.js";
import { isEditor, roleOf, setOf } from "./roles.js";
import { childrenOf, parentOf } from "./tree.js";
import { isRendered, isTextSeen, isVisible } from "./visibility.js";

/** @typedef {{element: Element, role: string, name: string, clickable: boolean, children: Item[]}} Entry */
/** @typedef {Entry | string} Item */

const TRANSPARENT_ROLES = setOf(`generic none document rowgroup strong emphasis code mark time subscript superscript
  insertion`);
const NAMED_BY_CONTENT = setOf("row cell gridcell columnheader rowheader");
const NOT_CONTENT = setOf("head script style template noscript");

/** @type {(element: Element) => boolean} whether the page makes it clickable without saying so by a role */
function isClickable(element) {
  const parent = parentOf(element);
  const points = style(element).cursor === "pointer" && !(parent && style(parent).cursor === "pointer");
  return (points && tagOf(element) !== "label") || matches(element, "[onclick],[draggable=true]");
}

/** @type {(element: Element) => string} */
function roleInOutline(element) {
  if (isFrame(element)) return "iframe";
  const role = roleOf(element);
  if (role === "img" && tagOf(element) === "svg" && nameOf(element) === "") return "generic";
  return role === "generic" && isEditor(element) ? "textbox" : role;
}

/** @type {(items: Item[]) => Item[]} with neighbouring texts joined */
function merged(items) {
  /** @type {Item[]} */
  const joined = [];
  for (const item of items) {
    const last = joined.length - 1;
    if (typeof item === "string" && typeof joined[last] === "string" && item !== "\n") joined[last] += item;
    else joined.push(item);
  }
  return joined.map((item) => (typeof item === "string" ? normalize(item) : item)).filter((item) => item !== "");
}

/** @type {(element: Element, items: Item[]) => void} */
function addChildren(element, items) {
  if (isSelect(element)) return Array.from(element.options).forEach((option) => addElement(option, items));
  if (isTextArea(element) || isEditor(element) || isFrame(element)) return;
  for (const child of childrenOf(element)) {
    if (isElement(child)) addElement(child, items);
    else if (isText(child) && (child.data.trim() === "" || isTextSeen(child, element))) {
      items.push(child.data === "\n" ? " " : child.data);
    }
  }
}

/** @type {(element: Element, items: Item[], forced?: boolean) => void} */
function addElement(element, items, forced = false) {
  if (NOT_CONTENT.has(tagOf(element)) || (attr(element, "aria-hidden") === "true" && !forced)) return;
  const shown = isVisible(surfaceOf(element));
  if (!shown && !isRendered(element)) return;
  const role = roleInOutline(element);
  const clickable = shown && (TRANSPARENT_ROLES.has(role) || role === "row") && isClickable(element);
  if (!shown || (TRANSPARENT_ROLES.has(role) && !clickable && !matches(element, "[aria-label]"))) {
    // A line feed ends a text, so that each block is a line of its own.
    const edge = /^(inline|contents)/.test(style(element).display) ? (tagOf(element) === "br" ? " " : "") : "\n";
    items.push(edge);
    addChildren(element, items);
    items.push(edge);
    return;
  }
  /** @type {Item[]} */
  const inner = [];
  addChildren(element, inner);
  const name = NAMED_BY_CONTENT.has(role) ? "" : normalize(nameOf(element));
  const children = merged(inner);
  const repeatsName =
    children.every((child) => typeof child === "string") &&
    children.join("").replace(/ /g, "") === name.replace(/ /g, "");
  items.push({
    element,
    role: TRANSPARENT_ROLES.has(role) ? "generic" : role,
    name,
    clickable,
    children: repeatsName ? [] : children,
  });
}

/** @type {(element: Element) => Item[]} */
export function outlineOf(element) {
  /** @type {Item[]} */
  const items = [];
  addElement(element, items, true);
  return merged(items);
}
