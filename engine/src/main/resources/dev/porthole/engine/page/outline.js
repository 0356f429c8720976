// The accessibility tree of what is drawn, with wrappers that mean nothing left out.
import { style } from "./clipping.js";
import { attr, isElement, isFrame, isSelect, isText, isTextArea, matches, tagOf } from "./dom.js";
import { takesClicks } from "./drawn/clickable.js";
import { drawnDialog } from "./drawn/dialog.js";
import { isDrawnDropdown } from "./drawn/dropdowns.js";
import { normalize } from "./matching.js";
import { nameOf } from "./names.js";
import { surfaceOf } from "./reachability.js";
import { isControl, isEditor, roleOf, setOf } from "./roles.js";
import { extentOf } from "./sections.js";
import { childrenOf, closest } from "./tree.js";
import { isRendered, isTextSeen, isVisible } from "./visibility.js";

/** @typedef {{element: Element, role: string, name: string, clickable: boolean, children: Item[]}} Entry */
/** @typedef {Entry | string} Item */

const TRANSPARENT_ROLES = setOf(`generic none document rowgroup strong emphasis code mark time subscript superscript
  insertion`);
const NAMED_BY_CONTENT = setOf("row cell gridcell columnheader rowheader");
const MAY_TAKE_CLICKS = new Set([...TRANSPARENT_ROLES, "row", "cell", "img"]);
const NOT_CONTENT = setOf("head script style template noscript");

/** @type {(element: Element) => string} */
function roleInOutline(element) {
  if (isFrame(element)) return "iframe";
  const role = roleOf(element);
  if (role === "img" && tagOf(element) === "svg" && nameOf(element) === "") return "generic";
  if (role !== "generic") return role;
  if (isEditor(element)) return "textbox";
  return element === drawnDialog() ? "dialog" : takesClicks(element) && isDrawnDropdown(element) ? "combobox" : role;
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
  if (NOT_CONTENT.has(tagOf(element))) return;
  // An icon is often kept from screen readers although it is the only thing to click.
  if (attr(element, "aria-hidden") === "true" && !forced && (!takesClicks(element) || closest(element, isControl)))
    return;
  const shown = isVisible(surfaceOf(element));
  if (!shown && !isRendered(element)) return;
  const role = roleInOutline(element);
  const clickable = shown && MAY_TAKE_CLICKS.has(role) && takesClicks(element);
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
  for (const part of extentOf(element)) addElement(part, items, part === element);
  return merged(items);
}
