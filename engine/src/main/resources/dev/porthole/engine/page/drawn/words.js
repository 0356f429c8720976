// The words of a control or a caption that a person reads as its name, without what is drawn along with them.
import { NAME_LIMIT, textOfNode } from "../aliases.js";
import { style } from "../clipping.js";
import { isElement, matches } from "../dom.js";
import { normalize } from "../matching.js";
import { isControl } from "../roles.js";
import { shortText } from "../text.js";
import { childrenOf, descendantsOf, parentOf } from "../tree.js";
import { isSeen } from "../visibility.js";
import { isPopupList } from "./dropdowns.js";
import { areaOf, floats, fontSizeOf, isBoxed, isClickable, isOver, piecesOf } from "./paint.js";

const COUNT = /^\d[\d.,]*[kKM]?\+?$/;
const LONGEST_BADGE = 16;

/** @type {(part: Element, owner: Element) => boolean} whether it is a pill, a key's cap, or a count in a style of its own */
function isBadge(part, owner) {
  const text = shortText(part, LONGEST_BADGE);
  if (!text || text === shortText(owner, NAME_LIMIT)) return false;
  if (matches(part, "kbd,sup")) return true;
  if (!COUNT.test(text)) return isBoxed(part) && parseFloat(style(part).borderTopLeftRadius) > 0;
  const around = parentOf(part) ?? owner;
  return (
    isBoxed(part) || floats(part) || style(part).color !== style(around).color || fontSizeOf(part) < fontSizeOf(around)
  );
}

/** @type {(element: Element, omits: (part: Element) => boolean) => string} */
function textWithout(element, omits) {
  const textOf = (/** @type {Node} */ node) => {
    if (!isElement(node)) return textOfNode(node);
    if (omits(node) || !isSeen(node)) return " ";
    const text = descendantsOf(node).some(omits) ? textWithout(node, omits) : textOfNode(node);
    return style(node).display === "inline" ? text : ` ${text} `;
  };
  return childrenOf(element).map(textOf).join("");
}

/** @type {(part: Element) => boolean} */
const isOperable = (part) => isControl(part) || matches(part, "a") || isClickable(part);

/** @type {(node: Node) => Node} the title, if it is a title over a description; else itself or what it wraps */
export function firstLineOf(node) {
  const [first, second] = isElement(node) ? piecesOf(node).filter((piece) => piece.textContent?.trim()) : [];
  return first && (!second || isOver(areaOf(first), areaOf(second))) ? firstLineOf(first) : node;
}

/** @type {(node: Node) => string[]} its text and its first line, without badges, inner controls and an open list */
export function wordingsOf(node) {
  return [node, firstLineOf(node)].flatMap((line) => {
    if (!isElement(line)) return normalize(textOfNode(line));
    const isExtra = (/** @type {Element} */ part) => isBadge(part, line) || isPopupList(part);
    return [textWithout(line, isExtra), textWithout(line, (part) => isExtra(part) || isOperable(part))].map(normalize);
  });
}
