// This script shares the page's world, so it takes what it needs before the page can replace it.
// For the same reason the other modules walk arrays with loops, and call none of their methods.

export const stringify = JSON.stringify;
export const parse = JSON.parse;
export const startTimer = setTimeout.bind(globalThis);
export const now = performance.now.bind(performance);
export const styleOf = getComputedStyle.bind(globalThis);

const { apply } = Reflect;
const { matches: nativeMatches, getBoundingClientRect } = Element.prototype;
const { focus: nativeFocus, blur: nativeBlur } = HTMLElement.prototype;
const { elementFromPoint, execCommand } = Document.prototype;
const { dispatchEvent: nativeDispatch } = EventTarget.prototype;
const parentGetter = /** @type {() => Node | null} */ (
  Reflect.getOwnPropertyDescriptor(Node.prototype, "parentNode")?.get
);

/** @typedef {Window & typeof globalThis} Realm */

/** @type {(element: Element, selector: string) => boolean} */
export const matches = (element, selector) => apply(nativeMatches, element, [selector]);

/** @type {(element: Element) => DOMRect} */
export const rectOf = (element) => apply(getBoundingClientRect, element, []);

/** @type {(owner: Document, x: number, y: number) => Element | null} */
export const hitTest = (owner, x, y) => apply(elementFromPoint, owner, [x, y]);

/** @type {(owner: Document, command: string, value?: string) => boolean} */
export const edit = (owner, command, value) => apply(execCommand, owner, [command, false, value]);

/** @type {(target: EventTarget, event: Event) => boolean} */
export const dispatch = (target, event) => apply(nativeDispatch, target, [event]);

/** @type {(node: Node) => Realm} */
export const realmOf = (node) => /** @type {Realm} */ (node.ownerDocument?.defaultView ?? window);

/** @param {Element} element */
const isHtml = (element) => element.namespaceURI === "http://www.w3.org/1999/xhtml";

/** @param {Element} element */
export function focus(element) {
  apply(isHtml(element) ? nativeFocus : SVGElement.prototype.focus, element, [{ preventScroll: true }]);
}

/** @param {Element} element */
export function blur(element) {
  apply(isHtml(element) ? nativeBlur : SVGElement.prototype.blur, element, []);
}

/**
 * Returns an element and those that it is drawn in, innermost first, through slots and shadow roots.
 * @param {Element | null} element
 */
export function lineage(element) {
  /** @type {Element[]} */
  const line = [];
  for (let node = /** @type {any} */ (element); node;) {
    if (node.nodeType !== Node.DOCUMENT_NODE && node.nodeType !== Node.DOCUMENT_FRAGMENT_NODE) line.push(node);
    node =
      node.nodeType === Node.DOCUMENT_FRAGMENT_NODE ? node.host : (node.assignedSlot ?? apply(parentGetter, node, []));
  }
  return line;
}

/**
 * @param {Element | null} element
 * @param {(each: Element) => boolean} wanted
 */
export function nearest(element, wanted) {
  for (const each of lineage(element)) if (wanted(each)) return each;
  return null;
}

/** @type {(() => void)[]} */
const breathing = [];
const turns = new MessageChannel();
turns.port1.onmessage = () => breathing.shift()?.();

/**
 * Resolves in a later task, as the next real event would come. Unlike a timeout, it is not slowed in a hidden tab.
 * @returns {Promise<void>}
 */
export function nextTask() {
  return new Promise((resolve) => {
    breathing.push(resolve);
    turns.port2.postMessage(null);
  });
}
