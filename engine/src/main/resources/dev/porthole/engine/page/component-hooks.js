// Runs in the page's own world, before the page's scripts. It tells components.js of each closed shadow root, and of
// each role and state that is set on an ElementInternals. The page's roots stay closed to the page.

import { intercept } from "./intercept.js";

const { apply } = Reflect;
const { stringify } = JSON;
const { CustomEvent, SubmitEvent } = globalThis;
// The worlds share only DOM events. `document.open()` removes the window's listeners, and leaves this target's.
const dispatch = performance.dispatchEvent.bind(performance);
const createElement = document.createElementNS.bind(document);
const { appendChild, removeChild } = Node.prototype;

/** @type {(type: string, subject: HTMLElement | null, detail?: string) => void} */
function tell(type, subject, detail) {
  // A node in `detail` does not reach another world, and one in `relatedTarget` is replaced by its host.
  dispatch(new SubmitEvent("porthole-subject", { submitter: subject }));
  dispatch(new CustomEvent(type, { detail }));
}

function hookClosedRoots() {
  intercept(Element.prototype, "attachShadow", (original, host, args) => {
    const root = apply(original, host, args);
    if (root.mode === "closed") {
      // An event can carry only an element. The root is new, so nothing observes this one come and go.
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
