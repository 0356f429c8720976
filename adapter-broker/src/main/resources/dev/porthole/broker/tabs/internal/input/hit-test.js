// What lies at a point of the top window's viewport.

import { rectOf, styleOf } from "../../../../engine/page/dom.js";
import { elementAt } from "../../../../engine/page/element-at.js";

/** @typedef {{ element: Element, clientX: number, clientY: number }} Place in the element's own window */

/** @param {Document} owner @param {number} x @param {number} y */
const innermost = (owner, x, y) => elementAt({ x, y }, owner) ?? owner.documentElement;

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
