// What lies at a point of the top window's viewport.

import { hitTest, rectOf, styleOf } from "../builtins.js";

/** @typedef {{ element: Element, clientX: number, clientY: number }} Place in the element's own window */

/** @param {Document} owner @param {number} x @param {number} y */
function innermost(owner, x, y) {
  let hit = hitTest(owner, x, y) ?? owner.documentElement;
  while (hit.shadowRoot) {
    let inner = hit.shadowRoot.elementFromPoint(x, y);
    // Over slotted text the browser names the host, though the event goes to what is drawn around the slot.
    if (inner === hit) {
      for (const each of hit.shadowRoot.elementsFromPoint(x, y)) {
        if (inner === hit && each.getRootNode() === hit.shadowRoot) inner = each;
      }
    }
    if (!inner || inner === hit || inner.contains(hit)) break;
    hit = inner;
  }
  return hit;
}

/** @param {{ x: number, y: number }} point @returns {Place} */
export function placeAt({ x, y }) {
  let place = { element: innermost(document, x, y), clientX: x, clientY: y };
  for (;;) {
    const frame = /** @type {HTMLIFrameElement} */ (place.element);
    if (!frame.contentDocument?.documentElement) return place;
    const box = rectOf(frame);
    const { paddingLeft, paddingTop } = styleOf(frame);
    const inset = { x: frame.clientLeft + parseFloat(paddingLeft), y: frame.clientTop + parseFloat(paddingTop) };
    const clientX = ((place.clientX - box.left) * frame.offsetWidth) / box.width - inset.x;
    const clientY = ((place.clientY - box.top) * frame.offsetHeight) / box.height - inset.y;
    place = { element: innermost(frame.contentDocument, clientX, clientY), clientX, clientY };
  }
}
