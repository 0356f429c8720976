// Reads nodes through their prototypes: a form's controls shadow its properties (<input name="children">).
// A closed shadow root reads as an open one, and a role or state from ElementInternals as an attribute.

import { ariaDefaultsOf, closedRootOf, hasClosedRoots } from "./components.js";

/**
 * @param {object} prototype
 * @param {string} name a method or a getter
 * @returns {(receiver: any, ...args: any[]) => any}
 */
function unbound(prototype, name) {
  const member = Object.getOwnPropertyDescriptor(prototype, name);
  return Function.prototype.call.bind(member?.get ?? member?.value);
}

/** @type {(element: Element, name: string) => string | null} as the markup has it */
export const ownAttr = unbound(Element.prototype, "getAttribute");
const hasOwnAttr = unbound(Element.prototype, "hasAttribute");
const hasOwnAttrs = unbound(Element.prototype, "hasAttributes");
const matchesMarkup = unbound(Element.prototype, "matches");
const openRootOf = unbound(Element.prototype, "shadowRoot");

/** @type {(element: Element, name: string) => string | null} */
export const attr = (element, name) => ownAttr(element, name) ?? ariaDefaultsOf(element)?.get(name) ?? null;
/** @type {(element: Element, name: string) => boolean} */
export const hasAttr = (element, name) => hasOwnAttr(element, name) || ariaDefaultsOf(element)?.has(name) === true;
/** @type {(element: Element) => boolean} */
export const hasAttrs = (element) => hasOwnAttrs(element) || ariaDefaultsOf(element) !== undefined;
/** @type {(element: Element) => NamedNodeMap} */
export const attributesOf = unbound(Element.prototype, "attributes");
/** @type {(element: Element, css: string) => boolean} */
export const matches = (element, css) => matchesMarkup(element, css) || matchesByDefaults(element, css);
/** @type {(element: Element) => DOMRect} */
export const rectOf = unbound(Element.prototype, "getBoundingClientRect");
/** @type {(element: Element, options?: object) => boolean} */
export const hasBox = unbound(Element.prototype, "checkVisibility");
/** @type {(element: Element) => ShadowRoot | null} */
export const shadowOf = (element) => openRootOf(element) ?? closedRootOf(element);
/** @type {(element: Element) => Element | null} */
export const nextElement = unbound(Element.prototype, "nextElementSibling");
/** @type {(element: Element) => Element | null} */
export const previousElement = unbound(Element.prototype, "previousElementSibling");
/** @type {(element: Element) => Element | null} */
export const firstElement = unbound(Element.prototype, "firstElementChild");
/** @type {(element: Element) => string} */
export const innerHtmlOf = unbound(Element.prototype, "innerHTML");
/** @type {(element: Element) => string} */
export const outerHtmlOf = unbound(Element.prototype, "outerHTML");
/** @type {(node: Node) => Node | null} */
export const firstNode = unbound(Node.prototype, "firstChild");
/** @type {(node: Node) => Node | null} */
export const nextNode = unbound(Node.prototype, "nextSibling");
/** @type {(node: Node) => Node | null} */
export const previousNode = unbound(Node.prototype, "previousSibling");
/** @type {(node: Node) => Node | null} */
export const parentNodeOf = unbound(Node.prototype, "parentNode");
/** @type {(node: Node) => string} */
export const rawTextOf = unbound(Node.prototype, "textContent");
/** @type {(node: Node) => Document | ShadowRoot} */
export const rootOf = unbound(Node.prototype, "getRootNode");
/** @type {(element: Element, css: string) => Element | null} */
export const selectFirst = unbound(Element.prototype, "querySelector");
/** @type {(owner: Document, x: number, y: number) => Element | null} */
export const hitTest = unbound(Document.prototype, "elementFromPoint");

/** @type {(node: Node) => number} */
const typeOf = unbound(Node.prototype, "nodeType");
/** @type {(element: Element) => string} */
const localNameOf = unbound(Element.prototype, "localName");
const selectInDocument = unbound(Document.prototype, "querySelectorAll");
const selectInFragment = unbound(DocumentFragment.prototype, "querySelectorAll");
const selectInElement = unbound(Element.prototype, "querySelectorAll");
const openSlotOf = unbound(Element.prototype, "assignedSlot");
const idInDocument = unbound(Document.prototype, "getElementById");

// These three run for every node, and a plain read is the quicker. A shadowed property is never a string or a number.

/** @type {(element: Element) => string} */
export function tagOf(element) {
  const tag = element.localName;
  return typeof tag === "string" ? tag : localNameOf(element);
}

/** @type {(node: Node) => node is Element} */
export function isElement(node) {
  const type = node.nodeType;
  return (typeof type === "number" ? type : typeOf(node)) === 1;
}

/** @type {(node: Node) => node is Text} */
export const isText = (node) => node.nodeType === 3;

/** @type {(element: Element, css: string) => boolean} whether it would match if its ARIA defaults were attributes */
function matchesByDefaults(element, css) {
  const defaults = ariaDefaultsOf(element);
  if (!defaults || !/\[(role|aria-)/.test(css)) return false;
  const copy = document.createElement("porthole-copy");
  for (const [name, value] of defaults) copy.setAttribute(name, ownAttr(element, name) ?? value);
  return matchesMarkup(copy, css);
}

/** @type {(node: Element | Text) => HTMLSlotElement | null} */
export function slotOf(node) {
  const open = isElement(node) ? openSlotOf(node) : node.assignedSlot;
  const root = open || !hasClosedRoots() ? null : closedRootOf(/** @type {Element} */ (parentNodeOf(node)));
  if (!root) return open;
  const name = (isElement(node) && ownAttr(node, "slot")) || "";
  const takes = (/** @type {HTMLSlotElement} */ slot) =>
    root.slotAssignment === "manual" ? slot.assignedNodes().includes(node) : slot.name === name;
  return /** @type {HTMLSlotElement[]} */ (selectAll(root, "slot")).find(takes) ?? null;
}

/** @type {(element: Element, pseudo?: string) => CSSStyleDeclaration} */
export const styleOf = getComputedStyle.bind(window);

/** @type {(element: Element) => element is HTMLInputElement} */
export const isInput = (element) => tagOf(element) === "input";
/** @type {(element: Element) => element is HTMLSelectElement} */
export const isSelect = (element) => tagOf(element) === "select";
/** @type {(element: Element) => element is HTMLTextAreaElement} */
export const isTextArea = (element) => tagOf(element) === "textarea";
/** @type {(element: Element) => boolean} */
export const isFrame = (element) => tagOf(element) === "iframe" || tagOf(element) === "frame";
/** @type {(element: Element) => string} the type of an input, and "" for any other element */
export const inputType = (element) => (isInput(element) ? element.type : "");

/**
 * @param {Document | ShadowRoot | Element} root
 * @param {string} css
 * @returns {Element[]}
 */
export function selectAll(root, css) {
  const select = root === document ? selectInDocument : isElement(root) ? selectInElement : selectInFragment;
  return Array.from(select(root, css));
}

/**
 * @param {Element} near ids are looked up in this element's document or shadow root
 * @param {string} id
 * @returns {Element | null}
 */
export function elementById(near, id) {
  const root = rootOf(near);
  return root === document ? idInDocument(root, id) : (root.getElementById?.(id) ?? null);
}

/**
 * The elements that an attribute such as aria-labelledby lists.
 * @param {Element} element
 * @param {string} name
 * @returns {Element[]}
 */
export function referencedBy(element, name) {
  const ids = attr(element, name)?.split(/\s+/) ?? [];
  return ids.flatMap((id) => elementById(element, id) ?? []);
}

/** @returns {Element | null} the focused element, inside shadow roots too */
export function focusedElement() {
  let focused = document.activeElement;
  while (focused && shadowOf(focused)?.activeElement) {
    focused = shadowOf(focused)?.activeElement ?? null;
  }
  return focused;
}

/** @param {Element} element */
export const isLink = (element) => matches(element, "a[href], area[href]");

/** Has a `MutationObserver` report every change. */
export const EVERYTHING = { subtree: true, childList: true, attributes: true, characterData: true };
