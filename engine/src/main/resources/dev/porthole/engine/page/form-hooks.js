// Runs in the page's own world, apart from the engine. It answers questions that no DOM property does: whether a listener
// would see a field's keys, whether a script reads its value, and whether an `invalid` event makes the browser show its message.

import { intercept } from "./intercept.js";

const VALIDATING = [
  "HTMLFormElement",
  "HTMLInputElement",
  "HTMLSelectElement",
  "HTMLTextAreaElement",
  "ElementInternals",
];

const { apply, defineProperty, deleteProperty, get, getOwnPropertyDescriptor, getPrototypeOf, set } = Reflect;

export function hookForms() {
  // Listeners that were added before this are unknown, so then the question gets no answer.
  if (document.readyState === "loading") noteKeyListeners();
  noteSilentValidation();
  noteValueReads();
}

function noteValueReads() {
  /** @param {Event} event */
  function watchNextRead(event) {
    const field = event.composedPath()[0];
    // A framework that wraps the value reads it at every rendering, which says nothing.
    if (!("value" in field) || getOwnPropertyDescriptor(field, "value")) return;
    const prototype = /** @type {object} */ (getPrototypeOf(field));
    defineProperty(field, "value", {
      configurable: true,
      get() {
        deleteProperty(field, "value");
        field.dispatchEvent(new Event("porthole-value-read"));
        return get(field, "value");
      },
      set: (value) => set(prototype, "value", value, field),
    });
  }
  addEventListener("porthole-watch-value", watchNextRead, true);
}

function noteKeyListeners() {
  const listening = new WeakSet();
  const note = listening.add.bind(listening);
  const listens = listening.has.bind(listening);
  const { composedPath, preventDefault } = Event.prototype;
  /** @param {Event} event */
  function answer(event) {
    const path = /** @type {HTMLElement[]} */ (apply(composedPath, event, []));
    for (let i = 0; i < path.length; i++) {
      if (listens(path[i]) || path[i].onkeydown || path[i].onkeypress || path[i].onkeyup) return;
    }
    apply(preventDefault, event, []);
  }
  addEventListener("porthole-no-key-listeners", answer, true);
  intercept(EventTarget.prototype, "addEventListener", (original, self, args) => {
    const result = apply(original, self, args);
    if (args[0] === "keydown" || args[0] === "keypress" || args[0] === "keyup") note(self ?? globalThis);
    return result;
  });
}

function noteSilentValidation() {
  let depth = 0;
  addEventListener("porthole-silent-validation", (event) => depth > 0 && event.preventDefault());
  for (const type of VALIDATING) {
    intercept(Reflect.get(globalThis, type)?.prototype, "checkValidity", (original, self, args) => {
      depth++;
      try {
        return apply(original, self, args);
      } finally {
        depth--;
      }
    });
  }
}
