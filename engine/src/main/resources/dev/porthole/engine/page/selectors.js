// Steps that name markup rather than what a person sees.
import { attr, isElement, selectAll } from "./dom.js";
import { elementOfRef } from "./refs.js";
import { Refusal } from "./engine-error.js";
import { descendantsOf, drawnContains, inDrawingOrder, rootsOf, selectEverywhere } from "./tree.js";

/** @type {(scope: Element, css: string) => Element[]} */
function byCss(scope, css) {
  if (scope === document.documentElement) {
    const found = selectEverywhere(css);
    return rootsOf(document).length > 1 && !found.includes(scope) ? inDrawingOrder(found, scope) : found;
  }
  // Asking the scope itself as well is what gives :scope its meaning.
  const found = new Set([...selectAll(scope, css), ...(css.includes(":scope") ? [] : selectEverywhere(css))]);
  return descendantsOf(scope).filter((element) => found.has(element));
}

/** @type {(scope: Element, xpath: string) => Element[]} */
function byXPath(scope, xpath) {
  const context = scope === document.documentElement ? document : scope;
  const relative = context === scope ? xpath.replace(/^(\(*)\//, "$1./") : xpath;
  const result = document.evaluate(relative, context, null, XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);
  const nodes = Array.from({ length: result.snapshotLength }, (_, index) => result.snapshotItem(index));
  return nodes.flatMap((node) => (node && isElement(node) ? node : []));
}

/**
 * @param {Element} scope
 * @param {Api.Step} step by CSS, XPATH, TEST_ID or REF
 * @returns {Element[]}
 */
export function bySelector(scope, { by, text }) {
  if (by === "TEST_ID") return descendantsOf(scope).filter((element) => attr(element, "data-testid") === text);
  if (by === "REF") {
    const element = elementOfRef(text);
    return element && drawnContains(scope, element) ? [element] : [];
  }
  try {
    return by === "CSS" ? byCss(scope, text) : byXPath(scope, text);
  } catch {
    // Each browser words the reason differently, so it is left out.
    throw new Refusal("INVALID_SELECTOR", {
      reason: `"${text}" is not a valid ${by === "CSS" ? "CSS selector" : "XPath"}.`,
    });
  }
}
