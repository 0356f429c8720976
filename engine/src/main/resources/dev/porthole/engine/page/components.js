// What elements keep from scripts: their closed shadow roots, the roles and states of their ElementInternals, and their
// listeners. hooks.js tells of these from the page's world. dom.js reads the first two as if they were in the markup.

import { report } from "./report.js";

// The recorder has its own copy of these modules, and must see the same.
const SHARED = Symbol.for("porthole.components");

/** @type {{ roots?: WeakMap<Element, ShadowRoot>, defaults?: WeakMap<Element, Map<string, string>> }} */
const known = Reflect.get(globalThis, SHARED) ?? {};
Reflect.defineProperty(globalThis, SHARED, { value: known });

/** @type {(host: Element) => ShadowRoot | null} */
export const closedRootOf = (host) => known.roots?.get(host) ?? null;

/** Lets a walk skip its questions in a document that has no closed root, as most have not. */
export const hasClosedRoots = () => known.roots !== undefined;

/** @type {(element: Element) => Map<string, string> | undefined} by the attributes that they stand for */
export const ariaDefaultsOf = (element) => known.defaults?.get(element);

/** @type {WeakSet<Element>} */
const listening = new WeakSet();

/** @type {(element: Element) => boolean} as of the last `askForListeners` */
export const hasPressListener = (element) => listening.has(element);

export const askForListeners = () => performance.dispatchEvent(new Event("porthole-ask-listeners"));

/** @param {ShadowRoot} root */
export function addClosedRoot(root) {
  // The recorder's bar is no part of the page.
  if (root.host.localName !== "porthole-recorder") (known.roots ??= new WeakMap()).set(root.host, root);
}

/** @type {(element: Element, name: string, value: string | null) => void} */
function setAriaDefault(element, name, value) {
  const defaults = ariaDefaultsOf(element) ?? new Map();
  if (value === null) defaults.delete(name);
  else defaults.set(name, value);
  (known.defaults ??= new WeakMap()).set(element, defaults);
}

export function listenToComponents() {
  /** @type {any} the element that the next message is about */
  let subject = null;
  /** @type {(type: string, listener: (event: any) => unknown) => void} */
  const on = (type, listener) => performance.addEventListener(type, listener);
  on("porthole-subject", (event) => (subject = event.subject ?? event.relatedTarget));
  on("porthole-in-closed-root", () => addClosedRoot(subject.parentNode));
  on("porthole-aria-default", (event) => {
    const [name, value] = JSON.parse(event.detail);
    setAriaDefault(subject, name, value);
  });
  on("porthole-listens", () => listening.add(subject));
  on("porthole-declared-roots", () => report({ type: "declared-roots" }));
}
