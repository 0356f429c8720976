// Describes an element for a message.
import { attr, rectOf, tagOf } from "./dom.js";
import { normalize, shorten } from "./matching.js";
import { reading } from "./memo.js";
import { nameOf } from "./names.js";
import { surfaceOf } from "./reachability.js";
import { roleOf } from "./roles.js";
import { leadingText } from "./text.js";

const LONGEST_NAME = 200;

/** @type {(element: Element) => string} */
function tagWithHook(element) {
  const id = attr(element, "id");
  const firstClass = attr(element, "class")?.trim().split(/\s+/)[0];
  return shorten(tagOf(element) + (id ? `#${id}` : firstClass ? `.${firstClass}` : ""), LONGEST_NAME);
}

/**
 * @param {Element} element
 * @returns the JSON of the port's Element, with the box in this frame's viewport
 */
export function describe(element) {
  return reading(() => {
    const role = roleOf(element);
    const { x, y, width, height } = rectOf(surfaceOf(element));
    return {
      role: role === "generic" || role === "none" ? "" : role,
      name: shorten(normalize(nameOf(element)) || leadingText(element, LONGEST_NAME), LONGEST_NAME),
      tag: tagWithHook(element),
      box: { x, y, width, height },
    };
  });
}
