// Runs in the page's own world. It notes the elements that get a listener for a press, and names them when asked.

import { intercept } from "./intercept.js";
import { tell } from "./tell.js";

// A test may never ask, and its page may make elements for ever.
const MOST_UNTOLD = 50_000;

export function hookListeners() {
  const { apply } = Reflect;
  const { Element, WeakRef } = globalThis;
  /** @type {WeakRef<Element>[]} */
  let untold = [];
  let count = 0;
  /** @param {unknown} target */
  const note = (target) => {
    if (target instanceof Element) untold[count++ % MOST_UNTOLD] = new WeakRef(target);
  };
  performance.addEventListener("porthole-ask-listeners", () => {
    const asked = untold;
    untold = [];
    count = 0;
    for (let i = 0; i < asked.length; i++) {
      const element = asked[i].deref();
      if (element?.isConnected) tell("porthole-listens", element);
      else note(element);
    }
  });
  intercept(EventTarget.prototype, "addEventListener", (original, target, args) => {
    const type = args[0];
    if (type === "click" || type === "dblclick" || type === "mousedown" || type === "pointerdown") note(target);
    return apply(original, target, args);
  });
  for (const { prototype } of [HTMLElement, SVGElement]) {
    const set = /** @type {(handler: unknown) => void} */ (Object.getOwnPropertyDescriptor(prototype, "onclick")?.set);
    /** @type {ProxyHandler<typeof set>} */
    const noting = {
      apply(original, element, args) {
        if (args[0]) note(element);
        apply(original, element, args);
      },
    };
    Object.defineProperty(prototype, "onclick", { set: new Proxy(set, noting) });
  }
}
