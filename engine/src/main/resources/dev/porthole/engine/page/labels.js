// Which label elements belong to which control.
import { attr, elementById, rootOf, selectAll } from "./dom.js";
import { memo } from "./memo.js";

/** @type {(label: Element) => Element | null} also what `for` points at when HTML would not call that labelable */
export function controlOf(label) {
  return /** @type {HTMLLabelElement} */ (label).control ?? elementById(label, attr(label, "for") ?? "");
}

// Built once, because each read of `control.labels` walks the whole document.
/** @type {(root: Document | ShadowRoot) => Map<Element | null, Element[]>} */
const labelIndex = memo((root) => Map.groupBy(selectAll(root, "label"), controlOf));

/** @type {(control: Element) => Element[]} */
export const labelsOf = (control) => labelIndex(rootOf(control)).get(control) ?? [];
