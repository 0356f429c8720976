// This script shares the page's world, so it takes what it needs before the page can replace it.
// For the same reason the other modules walk arrays with loops, and call none of their methods.

export const stringify = JSON.stringify;
export const parse = JSON.parse;
export const startTimer = setTimeout.bind(globalThis);
export const now = performance.now.bind(performance);

const { apply } = Reflect;
const { focus: nativeFocus, blur: nativeBlur } = HTMLElement.prototype;
const { execCommand } = Document.prototype;
const { dispatchEvent: nativeDispatch } = EventTarget.prototype;

/** @typedef {Window & typeof globalThis} Realm */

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
