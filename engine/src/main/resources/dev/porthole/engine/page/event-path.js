// Where an event went. A listener on the window is told of nothing inside a closed shadow root.

import { closedRootOf, hasClosedRoots } from "./components.js";
import { focusedElement } from "./dom.js";
import { elementAt } from "./element-at.js";
import { lineage } from "./tree.js";

/** @type {(event: Event) => EventTarget[]} as `composedPath`, through closed roots too */
export function pathOf(event) {
  const path = event.composedPath();
  const [first] = path;
  if (!hasClosedRoots() || !(first instanceof Element)) return path;
  const line = lineage(closedRootOf(first) ? innermostOf(event) : first);
  return line.includes(first) ? [...line, document, window] : path;
}

/** @param {Event} event */
function innermostOf(event) {
  // A click that a key or a script caused has no position.
  const pointed = event instanceof MouseEvent && (event.type !== "click" || event.detail > 0);
  return pointed ? elementAt({ x: event.clientX, y: event.clientY }) : focusedElement();
}
