// Whether a text or a target is among the things that sightings.js has copied.

import { tester } from "./checks.js";
import { isFrame } from "./dom.js";
import { handleOf } from "./handles.js";
import { Fit, fitFor, matchesByWords } from "./kinds.js";
import { Tier, nameMatcher, normalize, partMatcher, shorten } from "./matching.js";
import { reading } from "./memo.js";
import { sightingsSince } from "./sightings.js";
import { descendantsOf, drawnContains, lineage } from "./tree.js";
import { isSeen } from "./visibility.js";

/** @typedef {import("./sightings.js").Copy} Copy */

const INLINE = /^(a|abbr|b|bdi|bdo|cite|code|data|em|i|kbd|mark|q|s|slot|small|span|strong|sub|sup|time|u)$/;
const LONGEST_QUOTE = 400;

/** @param {Copy} copy text that was only drawn out of sight, and still is, was never seen */
function wasSeen({ seen, unconfirmed }) {
  const unchanged =
    unconfirmed?.isConnected && unconfirmed.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  return seen && (!unchanged || isSeen(unconfirmed));
}

/**
 * Builds a copy as elements of a document that is never drawn, and that loads and runs nothing.
 * @param {Copy} copy
 * @param {Document} inert
 * @param {Set<Element>} seen collects those that were visible
 */
function build(copy, inert, seen) {
  const element = inert.createElement(/^[a-z][\w-]*$/.test(copy.tag) ? copy.tag : "span");
  for (const [name, value] of copy.attributes) {
    if (/^(?!on|src)[a-z][\w-]*$/.test(name)) element.setAttribute(name, value);
  }
  const shown = wasSeen(copy);
  if (shown) seen.add(element);
  for (const child of copy.children) {
    if (typeof child !== "string") {
      const gap = INLINE.test(child.tag) ? "" : " ";
      element.append(gap, build(child, inert, seen), gap);
    } else if (shown) {
      element.append(child);
    }
  }
  return element;
}

/** @param {Element} built @param {Element | null} parent the original's, whose tags and attributes a selector may name */
function withAncestors(built, parent) {
  const inert = built.ownerDocument;
  let top = built;
  for (const ancestor of parent ? lineage(parent) : []) {
    const copy = /** @type {Element} */ (inert.importNode(ancestor, false));
    copy.append(top);
    top = copy;
  }
  inert.documentElement.replaceWith(top);
}

/** @param {Element} element */
const textOf = (element) => normalize(element.textContent ?? "");

/** @param {Api.Step} step @param {Document} inert @returns {(element: Element) => boolean} */
function fitsStep({ kind, by, text }, inert) {
  if (by === "CSS") return (element) => element.matches(text);
  if (by === "TEST_ID") return (element) => element.getAttribute("data-testid") === text;
  if (by === "XPATH") {
    const found = inert.evaluate(text, inert, null, XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);
    const nodes = Array.from({ length: found.snapshotLength }, (_, index) => found.snapshotItem(index));
    return (element) => nodes.includes(element);
  }
  const fit = fitFor(kind, "list");
  const named = by === "CONTAINING" || matchesByWords(kind) ? partMatcher(text, by === "NAME") : nameMatcher(text);
  /** @param {Element} element */
  const namesOf = (element) => [
    textOf(element),
    textOf(element.querySelector("h1, h2, h3, h4, h5, h6, caption, legend") ?? element),
    textOf(element.closest("label") ?? element),
    ...["aria-label", "title", "alt", "placeholder"].flatMap((name) => element.getAttribute(name) ?? []),
  ];
  return (element) =>
    by !== "REF" &&
    fit(element) <= (by === "NONE" ? Fit.TRUE : Fit.LOOSE) &&
    (by === "NONE" || namesOf(element).some((name) => named(name) !== Tier.NONE));
}

/** @param {Element} built @param {Api.Step[]} steps @param {Set<Element>} seen */
function matchOf(built, steps, seen) {
  const inert = built.ownerDocument;
  let found = [...inert.querySelectorAll("*")];
  for (const [index, step] of steps.entries()) {
    const inside = index === 0 ? found : found.flatMap((scope) => [...scope.querySelectorAll("*")]);
    found = inside.filter(fitsStep(step, inert));
  }
  return found.find((element) => seen.has(element));
}

/**
 * Looks inside an element for a text, or else for the target that the steps lead to from there.
 * @type {Api.ElementApi["sighted"]}
 */
export function sighted(scope, { since, match, steps, departed }) {
  return reading(() => {
    const { sightings, textAtBeginning } = sightingsSince(since);
    const whole = scope === document.documentElement;
    const earlier = whole ? departed.flatMap((json) => /** @type {Copy[]} */ (JSON.parse(json))) : [];
    const inert = document.implementation.createHTMLDocument("");
    const test = match && tester(match);
    /** @param {{ copy: Copy, parent: Element | null }} sighting */
    function evidenceIn({ copy, parent }) {
      const seen = new Set();
      const built = build(copy, inert, seen);
      if (test) return test(textOf(built)) ? textOf(built) : null;
      withAncestors(built, parent);
      const element = matchOf(built, steps, seen);
      return element ? textOf(element) : null;
    }
    const inScope = sightings.filter(
      ({ parent, root }) => whole || root === scope || (parent && drawnContains(scope, parent)),
    );
    for (const sighting of [...earlier.map((copy) => ({ copy, parent: null })), ...inScope]) {
      const evidence = evidenceIn(sighting);
      if (evidence !== null) return { text: shorten(evidence, LONGEST_QUOTE), frames: [] };
    }
    // The browser's own reading includes text that is drawn out of sight, so it counts only if that has gone.
    const gone = whole && test && test(textAtBeginning) && !test(document.body?.innerText ?? "");
    if (gone) return { text: shorten(textAtBeginning.split("\n").find(test) ?? "", LONGEST_QUOTE), frames: [] };
    return { text: null, frames: [scope, ...descendantsOf(scope)].filter(isFrame).filter(isSeen).map(handleOf) };
  });
}
