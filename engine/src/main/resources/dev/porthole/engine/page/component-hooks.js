// Runs in the page's own world, before the page's scripts. It tells components.js of each closed shadow root, and of
// each role and state that is set on an ElementInternals. The page's roots stay closed to the page.

import { intercept } from "./intercept.js";
import { tell } from "./tell.js";

const { apply } = Reflect;
const { stringify } = JSON;
const createElement = document.createElementNS.bind(document);
const { appendChild, removeChild } = Node.prototype;

function hookClosedRoots() {
  intercept(Element.prototype, "attachShadow", (original, host, args) => {
    const root = apply(original, host, args);
    if (root.mode === "closed") {
      // The root is new, so nothing observes this one come and go.
      const marker = apply(appendChild, root, [createElement("http://www.w3.org/1999/xhtml", "span")]);
      tell("porthole-in-closed-root", marker);
      apply(removeChild, root, [marker]);
    }
    return root;
  });
}

/** No script can reach a closed root that markup declares, so the driver is asked to look for it. */
function hookDeclaredRoots() {
  /** @type {Parameters<typeof intercept>[2]} */
  const parse = (original, self, args) => {
    const result = apply(original, self, args);
    if (/shadowrootmode\s*=\s*["']?closed/i.test(args[0])) tell("porthole-declared-roots", null);
    return result;
  };
  intercept(Element.prototype, "setHTMLUnsafe", parse);
  intercept(ShadowRoot.prototype, "setHTMLUnsafe", parse);
  intercept(Document, "parseHTMLUnsafe", parse);
}

function hookInternals() {
  /** @type {WeakMap<ElementInternals, HTMLElement>} */
  const owners = new WeakMap();
  intercept(HTMLElement.prototype, "attachInternals", (original, element, args) => {
    const internals = apply(original, element, args);
    owners.set(internals, element);
    return internals;
  });
  for (const [key, { get, set }] of Object.entries(Object.getOwnPropertyDescriptors(ElementInternals.prototype))) {
    if (!get || !set || !/^(role|aria[A-Z]\w*)$/.test(key) || /Elements?$/.test(key)) continue;
    const attribute = key.replace(/^aria/, "aria-").toLowerCase();
    /** @type {ProxyHandler<typeof set>} */
    const telling = {
      apply(original, internals, args) {
        apply(original, internals, args);
        const owner = owners.get(internals);
        if (owner) tell("porthole-aria-default", owner, `["${attribute}",${stringify(apply(get, internals, []))}]`);
      },
    };
    Object.defineProperty(ElementInternals.prototype, key, { set: new Proxy(set, telling) });
  }
}

export function hookComponents() {
  hookClosedRoots();
  hookDeclaredRoots();
  hookInternals();
}
