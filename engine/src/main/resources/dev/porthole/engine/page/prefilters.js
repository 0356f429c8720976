// Cheap tests that rule an element out before any style or name is computed. They read markup only, and may
// say "maybe" wrongly; the costly comparison then decides.
import { isNamedFromOutside } from "./aliases.js";
import { attr, hasAttrs, isElement, isInput, isText, referencedBy, tagOf } from "./dom.js";
import { labelsOf } from "./labels.js";
import { Tier, keyOf } from "./matching.js";
import { memo } from "./memo.js";
import { childrenOf, descendantsOf, parentOf } from "./tree.js";

const NAMING = ["aria-label", "title", "alt", "placeholder", "aria-placeholder", "data-placeholder", "label"];

/** @type {(element: Element) => string[]} */
export function namingAttributes(element) {
  return hasAttrs(element) ? NAMING.map((name) => attr(element, name) ?? "").filter(Boolean) : [];
}

/** @type {(element: Element, texts: string[], others: string[], follow: boolean) => void} */
function gather(element, texts, others, follow) {
  const tag = tagOf(element);
  if (tag === "script" || tag === "style") return;
  if (tag === "input" || tag === "textarea") others.push(/** @type {HTMLInputElement} */ (element).value);
  if (hasAttrs(element)) {
    others.push(...namingAttributes(element));
    if (isInput(element) && (element.type === "submit" || element.type === "reset")) others.push(element.type);
    for (const label of follow ? referencedBy(element, "aria-labelledby") : []) gather(label, others, others, false);
  }
  for (const child of childrenOf(element)) {
    if (isText(child)) texts.push(child.data);
    else if (isElement(child)) gather(child, texts, others, follow);
  }
}

/** @type {(element: Element) => string[]} the keys of all the pieces that its names and text could be made of */
const piecesOf = memo((element) => {
  /** @type {[string[], string[]]} */
  const [texts, others] = [[], []];
  gather(element, texts, others, true);
  for (const label of labelsOf(element)) gather(label, texts, others, true);
  return texts.concat(others).map(keyOf).filter(Boolean);
});

/** @type {(element: Element, key: string) => boolean} whether some name of it could have the key */
export function mayBeNamed(element, key) {
  const pieces = piecesOf(element);
  if (pieces.length === 0 || pieces.join("").includes(key) || pieces.some((piece) => key.includes(piece))) return true;
  return labelsOf(element).length === 0 && isNamedFromOutside(element);
}

/** @type {(wanted: string) => (element: Element) => boolean} whether every wanted word could be in its markup */
export function mayContain(wanted) {
  const words = wanted.split(/\s+/).map(keyOf);
  return (element) => {
    const pieces = piecesOf(element);
    const all = pieces.join("");
    // Something hidden may stand between the pieces of one word.
    return words.every((word) => all.includes(word) || pieces.some((piece) => word.startsWith(piece)));
  };
}

/** @type {(scope: Element) => {element: Element, key: string, text: string}[]} each text node, with what holds it */
const textsIn = memo((scope) => {
  const texts = [];
  for (const element of [scope, ...descendantsOf(scope)]) {
    if (tagOf(element) === "script" || tagOf(element) === "style") continue;
    for (const child of childrenOf(element)) {
      const text = isText(child) ? child.data : null;
      if (text !== null) texts.push({ element, key: keyOf(text), text });
    }
  }
  return texts;
});

/**
 * @param {Element} scope
 * @param {(key: string, text: string) => boolean} accept
 * @returns {Element[]} the elements, the scope included, that directly hold an accepted piece of text
 */
export function holdersOfText(scope, accept) {
  const accepted = textsIn(scope).filter(({ key, text }) => accept(key, text));
  return Array.from(new Set(accepted.map(({ element }) => element)));
}

/** @type {(element: Element, elements: Set<Element>) => void} */
function addLineage(element, elements) {
  for (let up = /** @type {Element | null} */ (element); up && !elements.has(up); up = parentOf(up)) elements.add(up);
}

/**
 * @param {string} name
 * @param {(text: string) => number} matcher
 * @param {Element} scope
 * @returns {{holders: Set<Element>, standsAlone: boolean}} the elements whose markup has both the start and the end of
 *     the name; and whether the name may be a text of its own somewhere, rather than part of a longer one
 */
export function mentionsOf(name, matcher, scope) {
  const key = keyOf(name);
  const words = name.split(/\s+/).map(keyOf).filter(Boolean);
  const heads = words.slice(1).map((_, index) => words.slice(0, index + 1).join(""));
  const tails = heads.map((head) => key.slice(head.length));
  /** @type {[Set<Element>, Set<Element>]} */
  const [starts, ends] = [new Set(), new Set()];
  let standsAlone = false;
  /** @type {(element: Element, text: string, piece: string) => void} */
  const see = (element, text, piece) => {
    if (piece === "") return;
    const isWhole = piece.includes(key);
    if (isWhole || key.startsWith(piece) || heads.some((head) => piece.endsWith(head))) addLineage(element, starts);
    if (isWhole || key.endsWith(piece) || tails.some((tail) => piece.startsWith(tail))) addLineage(element, ends);
    standsAlone ||= key.startsWith(piece) || (isWhole && matcher(text) !== Tier.NONE);
  };
  for (const element of [scope, ...descendantsOf(scope)]) {
    if (tagOf(element) === "script" || tagOf(element) === "style") continue;
    for (const text of namingAttributes(element)) see(element, text, keyOf(text));
  }
  for (const each of textsIn(scope)) see(each.element, each.text, each.key);
  return { holders: new Set(Array.from(starts).filter((element) => ends.has(element))), standsAlone };
}
