// The flat tree: what is drawn, with shadow roots in place of their hosts' children and slots filled.
import { currentStretch } from "./builtins.js";
import {
  firstElement,
  firstNode,
  isElement,
  isText,
  nextElement,
  nextNode,
  parentNodeOf,
  selectAll,
  shadowOf,
  slotOf,
  tagOf,
} from "./dom.js";
import { memo } from "./memo.js";

/**
 * @param {Node} node
 * @returns {Element | null}
 */
export function parentOf(node) {
  const slot = isElement(node) || isText(node) ? slotOf(node) : null;
  if (slot) return slot;
  const parent = parentNodeOf(node);
  if (!parent || isElement(parent)) return parent;
  return parent === document ? null : (/** @type {ShadowRoot} */ (parent).host ?? null);
}

/**
 * @param {Element} element
 * @returns {Node[]}
 */
export function childrenOf(element) {
  const children = slotted(element);
  if (children.length > 0) return children;
  for (let child = firstNode(shadowOf(element) ?? element); child; child = nextNode(child)) children.push(child);
  return children;
}

/**
 * @param {Element} element
 * @returns {Node[]}
 */
function slotted(element) {
  return tagOf(element) === "slot" ? (/** @type {HTMLSlotElement} */ (element).assignedNodes?.() ?? []) : [];
}

/**
 * This runs for every element, and a plain read is the quicker. Only a form's controls can shadow its properties.
 * @param {Element} element
 * @param {Element[]} found
 * @returns {Element | null} the element's next sibling
 */
function collect(element, found) {
  const tag = tagOf(element);
  const assigned = tag === "slot" ? slotted(element) : null;
  if (assigned?.length) {
    for (const node of assigned.filter(isElement)) {
      found.push(node);
      collect(node, found);
    }
  } else {
    let child = tag === "form" ? firstElement(element) : (shadowOf(element) ?? element).firstElementChild;
    for (; child; child = collect(child, found)) found.push(child);
  }
  return tag === "form" ? nextElement(element) : element.nextElementSibling;
}

/** @type {(element: Element) => Element[]} everything inside an element, in drawing order; do not modify it */
export const descendantsOf = memo((element) => {
  /** @type {Element[]} */
  const found = [];
  collect(element, found);
  return found;
});

/** @type {{ roots: (Document | ShadowRoot)[], stretch: number }} an action's checks need not repeat its search's walk */
let known = { roots: [], stretch: NaN };

/** @type {(page: Document) => (Document | ShadowRoot)[]} the document and all its shadow roots */
export const rootsOf = memo((page) => {
  if (known.stretch === currentStretch()) return known.roots;
  /** @type {(Document | ShadowRoot)[]} */
  const roots = [page];
  for (const element of page.documentElement ? descendantsOf(page.documentElement) : []) {
    const shadow = shadowOf(element);
    if (shadow) roots.push(shadow);
  }
  known = { roots, stretch: currentStretch() };
  return roots;
});

/**
 * @param {string} css
 * @returns {Element[]} the matches in the document and in every shadow root, root by root
 */
export function selectEverywhere(css) {
  return rootsOf(document).flatMap((root) => selectAll(root, css));
}

/**
 * @param {Element | null} element
 * @param {(candidate: Element) => unknown} test
 * @returns {Element | null} the element itself or its nearest ancestor that passes the test
 */
export function closest(element, test) {
  let candidate = element;
  while (candidate && !test(candidate)) candidate = parentOf(candidate);
  return candidate;
}

/** @type {(element: Element | null) => Element[]} the element and those that it is drawn in, innermost first */
export function lineage(element) {
  const line = [];
  for (let up = element; up; up = parentOf(up)) line.push(up);
  return line;
}

/**
 * @param {Element} ancestor
 * @param {Node} node
 * @returns {boolean} whether the node is the ancestor or is drawn inside it
 */
export function drawnContains(ancestor, node) {
  return node === ancestor || closest(parentOf(node), (candidate) => candidate === ancestor) !== null;
}

/**
 * @param {Element[]} elements
 * @returns {Element[]} those that contain none of the others
 */
export function innermost(elements) {
  if (elements.length < 2) return elements;
  const outer = new Set();
  for (const element of elements) {
    for (let up = parentOf(element); up && !outer.has(up); up = parentOf(up)) outer.add(up);
  }
  return elements.filter((element) => !outer.has(element));
}

/**
 * @param {Element[]} elements
 * @param {Element} scope which contains them all
 * @returns {Element[]}
 */
export function inDrawingOrder(elements, scope) {
  if (elements.length < 2) return elements;
  const wanted = new Set(elements);
  return descendantsOf(scope).filter((element) => wanted.has(element));
}
