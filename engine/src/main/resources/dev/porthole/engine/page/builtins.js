// Where the engine shares the page's world, the page can replace the built-ins that it calls. So the originals are
// noted at document start, and put back for the length of each synchronous stretch of the engine's work.

const { defineProperty, getOwnPropertyDescriptor, ownKeys, deleteProperty } = Reflect;

/** @typedef {{ owner: object, key: PropertyKey, descriptor: PropertyDescriptor | undefined }} Slot */

// prettier-ignore
const GUARDED = [
  "Object", "Function", "Array", "String", "Number", "Boolean", "RegExp", "Map", "Set", "WeakMap", "WeakSet", "WeakRef",
  "JSON", "Math", "Reflect", "Symbol", "Promise", "EventTarget", "Event", "Node", "NodeList", "Element", "HTMLElement",
  "Document", "ShadowRoot", "HTMLInputElement", "HTMLTextAreaElement", "HTMLSelectElement", "Range", "MutationObserver",
  "CSSStyleDeclaration", "Performance",
];
// prettier-ignore
const GLOBALS = [
  "getComputedStyle", "getSelection", "setTimeout", "clearTimeout", "requestAnimationFrame", "performance", "parseFloat",
  "parseInt", "Text", "Image", "Date", "URL", "CSS",
];

/** @type {Slot[]} */
const originals = [];
/** @type {Slot[] | null} what the page had in place, while the originals are in */
let displaced = null;
let stretches = 0;

/** Names the stretch of the engine's work that is under way, in which no code of the page runs. NaN between them. */
export const currentStretch = () => (displaced ? stretches : NaN);

/** @param {object} owner @param {PropertyKey} key */
function note(owner, key) {
  const descriptor = getOwnPropertyDescriptor(owner, key);
  // Event handler attributes are most of the DOM's properties, and the engine uses none.
  if (descriptor?.configurable && !(typeof key === "string" && key.startsWith("on"))) {
    originals.push({ owner, key, descriptor: Object.setPrototypeOf(descriptor, null) });
  }
}

/** Notes the originals. An isolated world has its own built-ins, and does not need to. */
export function captureBuiltIns() {
  for (const name of GUARDED) {
    const value = Reflect.get(globalThis, name);
    for (const owner of [value, value?.prototype]) {
      if (owner) for (const key of ownKeys(owner)) note(owner, key);
    }
  }
  for (const name of [...GUARDED, ...GLOBALS]) note(globalThis, name);
  // Old libraries add these, and JSON.stringify would call them.
  for (const owner of [Object.prototype, Array.prototype, String.prototype]) {
    originals.push({ owner, key: "toJSON", descriptor: undefined });
  }
}

/**
 * Puts the slots in place. It uses nothing that a page can replace: no iterator and no method.
 * @param {Slot[]} slots
 * @returns {Slot[]} what they displaced
 */
function install(slots) {
  /** @type {Slot[]} */
  const previous = [];
  for (let i = 0; i < slots.length; i++) {
    const { owner, key, descriptor } = /** @type {Slot} */ (slots[i]);
    const current = getOwnPropertyDescriptor(owner, key);
    if (!current === !descriptor && current?.value === descriptor?.value && current?.get === descriptor?.get) continue;
    previous[previous.length] = { owner, key, descriptor: current };
    if (descriptor) defineProperty(owner, key, descriptor);
    else deleteProperty(owner, key);
  }
  return previous;
}

/**
 * @template T
 * @param {() => T} work
 * @returns {T}
 */
export function withBuiltIns(work) {
  if (displaced) return work();
  displaced = install(originals);
  stretches++;
  try {
    return work();
  } finally {
    install(displaced);
    displaced = null;
  }
}

/**
 * Does something that runs the page's listeners, which must find the page's own patches in place.
 * @param {() => void} work
 */
export function withPagePatches(work) {
  if (!displaced) return work();
  install(displaced);
  displaced = null;
  try {
    work();
  } finally {
    displaced = install(originals);
    stretches++;
  }
}
