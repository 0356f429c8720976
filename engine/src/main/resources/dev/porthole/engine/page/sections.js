// Sections to the eye only: a plain block that begins with a heading, or a heading and what follows it.
import { attr, isElement, isText, previousElement, tagOf } from "./dom.js";
import { areaOf, fontSizeOf, isAlike, piecesOf } from "./drawn/paint.js";
import { normalize } from "./matching.js";
import { memo } from "./memo.js";
import { roleOf } from "./roles.js";
import { childrenOf, descendantsOf, parentOf } from "./tree.js";
import { isSeen } from "./visibility.js";

/** @type {(heading: Element) => number} */
export const levelOf = (heading) => Number(attr(heading, "aria-level") ?? /^h(\d)$/.exec(tagOf(heading))?.[1] ?? 2);

/** @type {(block: Element) => Element | null} its first heading, if all its other headings rank below that one */
export const leadingHeadingOf = memo((block) => {
  const [first, ...others] = descendantsOf(block).filter((element) => roleOf(element) === "heading");
  return first && others.every((other) => levelOf(other) > levelOf(first)) ? first : null;
});

/** @type {(heading: Element) => Element | null} the largest block that the heading leads, up to one with a role */
function blockUnder(heading) {
  let block = null;
  for (let up = parentOf(heading); up && up !== document.body && leadingHeadingOf(up) === heading; up = parentOf(up)) {
    block = up;
    if (tagOf(up) === "section" || !/^(generic|banner|group|link)$/.test(roleOf(up))) break;
  }
  return block;
}

/** @type {(element: Element) => boolean} */
export function isHeadedBlock(element) {
  const heading = leadingHeadingOf(element);
  return heading !== null && blockUnder(heading) === element;
}

/** @type {(block: Element, heading: Element) => boolean} whether it holds the heading that ends this one's section */
export function holdsPeerOf(block, heading) {
  // Pages pick levels loosely, so a heading that is drawn smaller begins a subsection whatever its level.
  const isPeer = (/** @type {Element} */ other) =>
    other !== heading &&
    roleOf(other) === "heading" &&
    levelOf(other) <= levelOf(heading) &&
    fontSizeOf(other) >= fontSizeOf(heading) &&
    isSeen(other);
  return isPeer(block) || descendantsOf(block).some(isPeer);
}

/** @type {(lead: Element, heading: Element) => boolean} whether it is the heading's own line, rather than a card */
function isTitleBar(lead, heading) {
  if (lead === heading) return true;
  if (tagOf(lead) === "section" || !/^(generic|banner)$/.test(roleOf(lead))) return false;
  const before = previousElement(lead);
  const isUnder = (/** @type {Node} */ piece) => areaOf(piece).top >= areaOf(heading).bottom;
  return (
    !(before && isAlike(before, lead) && holdsPeerOf(before, heading)) &&
    ![lead, ...descendantsOf(lead)].flatMap(piecesOf).some(isUnder)
  );
}

/**
 * @param {Element} heading
 * @returns {{element: Element, run?: Node[]} | null} the block that the heading leads. Where no element holds just its
 *     section, `element` is the heading's line, and `run` is that and its siblings up to the next heading of its level.
 */
export function sectionUnder(heading) {
  const block = blockUnder(heading);
  const lead = block ?? heading;
  const siblings = isTitleBar(lead, heading) ? childrenOf(parentOf(lead) ?? lead) : [lead];
  const rest = siblings.slice(siblings.indexOf(lead) + 1);
  const end = rest.findIndex((node) => isElement(node) && holdsPeerOf(node, heading));
  const body = end < 0 ? rest : rest.slice(0, end);
  if (body.some((node) => isElement(node) || node.textContent?.trim())) return { element: lead, run: [lead, ...body] };
  return block && { element: block };
}

/** @type {WeakMap<Element, Node[]>} */
const foundRuns = new WeakMap();

/** @type {(element: Element, run?: Node[]) => void} notes what a search has just found the element to stand for */
export function noteFound(element, run) {
  if (run) foundRuns.set(element, run);
  else foundRuns.delete(element);
}

/** @type {(element: Element) => Element[]} itself, or all the elements of the section that it was last found for */
export const extentOf = (element) => foundRuns.get(element)?.filter(isElement) ?? [element];

/** @type {(element: Element, read: (element: Element) => string) => string} the text of all that it was last found for */
export function textOfExtent(element, read) {
  const textOf = (/** @type {Node} */ node) =>
    isElement(node) ? read(node) : isText(node) ? normalize(node.data) : "";
  return foundRuns.get(element)?.map(textOf).filter(Boolean).join("\n") ?? read(element);
}
