// Everything in a scope that one step could mean by its markup, hidden or not, with how well each matches.
import { NAME_LIMIT, hasAttributeName, holdsValue, namesOf, nearbyNameOf } from "./aliases.js";
import { holdersOfText, mayBeNamed, mayContain, namingAttributes } from "./prefilters.js";
import { hasAttr, hasAttrs, matches, referencedBy, tagOf } from "./dom.js";
import { Fit, fitFor, isHeaderRow, matchesByWords, mayBeControl, mayBeOf, narrows } from "./kinds.js";
import { labelsOf } from "./labels.js";
import { Tier, bestTier, keyOf, nameMatcher, normalize, partMatcher } from "./matching.js";
import { isDimmed } from "./modal.js";
import { Reach, reachOf } from "./reachability.js";
import { isControl, roleOf, setOf } from "./roles.js";
import { sectionUnder } from "./sections.js";
import { bySelector } from "./selectors.js";
import { partsOf, shortText, visibleText } from "./text.js";
import { closest, descendantsOf, drawnContains, parentOf } from "./tree.js";

/**
 * @typedef {object} Candidate
 * @property {Element} element
 * @property {number} tier
 * @property {number} fit
 * @property {boolean} [drawn] whether it matches by its drawing only
 * @property {Node[]} [run] the section that it stands for, if no element holds just that
 */

const DECORATION_ROOM = 16;

/** @type {(step: Api.Step) => (name: string) => number} */
export const matcherFor = (step) => (step.by === "NAME" ? nameMatcher(step.text) : partMatcher(step.text, false));

/** @type {(step: Api.Step) => (element: Element) => number} */
export function tierFor(step) {
  const key = keyOf(step.text);
  const matcher = matcherFor(step);
  const words = partMatcher(step.text, step.by === "NAME");
  const mayHaveWords = mayContain(step.text);
  return (element) => {
    const tier = mayBeNamed(element, key) ? bestTier(namesOf(element), matcher) : Tier.NONE;
    if (tier !== Tier.NONE) return tier;
    if (step.by === "NAME" && hasAttributeName(element, step.text)) return Tier.ATTRIBUTE;
    if (!matchesByWords(step.kind) || !mayHaveWords(element)) return Tier.NONE;
    const parts = partsOf(element);
    const byWords = words(parts.join(" "));
    return step.by === "NAME" ? Math.min(Tier.PART + bestTier(parts, matcher), Tier.WORDS + byWords) : byWords;
  };
}

/** @type {(candidate: Candidate) => boolean} whether nothing that is merely beside the right words could beat it */
const isDecisive = ({ element, tier, fit }) =>
  tier < Tier.NEARBY && fit < Fit.OTHER_VERB && reachOf(element) === Reach.PLAIN && !isDimmed(element);

/** @type {(elements: Element[], step: Api.Step, fitOf: (element: Element) => number, all: boolean) => Candidate[]} */
function byName(elements, step, fitOf, all) {
  const tierOf = tierFor(step);
  const found = elements.map((element) => ({ element, tier: tierOf(element), fit: fitOf(element) }));
  if (all || !found.some(isDecisive)) {
    const matcher = matcherFor(step);
    for (const candidate of found) {
      const nearby = nearbyNameOf(candidate.element);
      if (nearby !== "") candidate.tier = Math.min(candidate.tier, Tier.NEARBY + matcher(nearby));
    }
  }
  return found.filter(({ tier }) => tier !== Tier.NONE);
}

const NAMEABLE_TAGS = setOf("button fieldset figure form iframe input section select summary svg table textarea");

/** @type {(element: Element) => boolean} whether something other than the text inside it may name it */
function isNameable(element) {
  if (NAMEABLE_TAGS.has(tagOf(element))) return true;
  if (!hasAttrs(element) || tagOf(element) === "option") return false;
  return (
    (mayBeControl(element) && isControl(element)) ||
    hasAttr(element, "aria-labelledby") ||
    namingAttributes(element).length > 0
  );
}

/**
 * Climbs from each piece of text that could begin the name, for as long as the text stays short enough to be it.
 * @type {(scope: Element, step: Api.Step) => Candidate[]}
 */
function byText(scope, step) {
  const key = keyOf(step.text);
  const wanted = normalize(step.text);
  const first = keyOf(wanted.split(" ")[0]);
  const matcher = matcherFor(step);
  const limit = step.by === "NAME" ? wanted.length + DECORATION_ROOM : wanted.length + NAME_LIMIT * 10;
  const begins = (/** @type {string} */ piece, /** @type {string} */ text) => {
    if (key === "") return normalize(text) !== "" && normalize(text).includes(wanted);
    return piece !== "" && (piece.includes(step.by === "NAME" ? key : first) || key.startsWith(piece));
  };
  /** @type {Candidate[]} */
  const found = [];
  const tried = new Set();
  for (const holder of holdersOfText(scope, begins)) {
    if (closest(holder, (element) => matches(element, "select,textarea"))) continue;
    for (
      let element = /** @type {Element | null} */ (holder);
      element && !tried.has(element);
      element = parentOf(element)
    ) {
      tried.add(element);
      const text = shortText(element, limit);
      const tier = text === null ? Tier.NONE : matcher(text);
      if (tier !== Tier.NONE) found.push({ element, tier, fit: Fit.TRUE });
      if (text === null || tier !== Tier.NONE || element === scope) break;
    }
  }
  return found;
}

/** @type {(text: Element, step: Api.Step) => boolean} whether it is only some words of a control's line: "Delete" of "Delete all" */
function isFragment(text, step) {
  const control = closest(text, (element) => isControl(element) && !holdsValue(element));
  return control !== null && control !== text && bestTier(partsOf(control), matcherFor(step)) === Tier.NONE;
}

/** @type {(scope: Element, step: Api.Step, all: boolean) => Candidate[]} a name with no kind: controls, labelled things and plain text */
function byAnyName(scope, step, all) {
  const named = byName(descendantsOf(scope).filter(isNameable), step, () => Fit.TRUE, all);
  const found = new Map(named.map((candidate) => [candidate.element, candidate]));
  // The text on a control, or on its label, is that control's name and no rival to it.
  const spokenFor = new Set(
    named
      .filter(({ element, tier }) => tier < Tier.ATTRIBUTE && isControl(element) && reachOf(element) < Reach.HIDDEN)
      .flatMap(({ element }) => [element, ...labelsOf(element), ...referencedBy(element, "aria-labelledby")]),
  );
  for (const text of byText(scope, step)) {
    const isTaken = closest(text.element, (element) => spokenFor.has(element)) || isFragment(text.element, step);
    if (!isTaken) found.set(text.element, text);
  }
  const elements = found.size < 2 ? Array.from(found.keys()) : [scope, ...descendantsOf(scope)];
  return elements.flatMap((element) => found.get(element) ?? []);
}

/**
 * @param {Element} scope
 * @param {Api.Step} step
 * @param {string} purpose
 * @param {boolean} [all] also the lesser matches that a good one would beat, for a caller that may rule that one out
 * @returns {Candidate[]} in drawing order
 */
export function candidatesFor(scope, step, purpose, all = false) {
  if (step.by === "NEXT_TO") return placesOfText(scope, step.text);
  const found = ofKind(scope, step, purpose, all);
  const wantsSection = step.kind === "REGION" || (step.kind === "ANY" && purpose === "scope");
  if (!wantsSection || (step.by !== "NAME" && step.by !== "CONTAINING")) return found;
  const matcher = matcherFor(step);
  const byElement = new Map(found.map((candidate) => [candidate.element, candidate]));
  for (const heading of descendantsOf(scope)
    .filter(mayBeOf("HEADING"))
    .filter((element) => roleOf(element) === "heading")) {
    const tier = mayBeNamed(heading, keyOf(step.text)) ? bestTier(namesOf(heading), matcher) : Tier.NONE;
    const section = tier === Tier.NONE ? null : sectionUnder(heading);
    if (!section || section.element === scope || !drawnContains(scope, section.element)) continue;
    if (section.run || !byElement.has(section.element)) {
      byElement.set(section.element, { ...section, tier: Tier.NEARBY + tier, fit: Fit.LOOSE });
    }
  }
  if (byElement.size < 2) return Array.from(byElement.values());
  return [scope, ...descendantsOf(scope)].flatMap((element) => byElement.get(element) ?? []);
}

/** @type {(scope: Element, text: string) => Candidate[]} what goes by the text, and what has it as whole words */
function placesOfText(scope, text) {
  const step = { kind: "ANY", by: "NAME", text, position: 0 };
  const named = byAnyName(scope, step, false).filter(({ tier }) => tier < Tier.ATTRIBUTE);
  const words = partMatcher(text, true);
  const within = byText(scope, { ...step, by: "CONTAINING" })
    .map((candidate) => ({ ...candidate, tier: Tier.WORDS + words(visibleText(candidate.element)) }))
    .filter(({ tier }) => tier !== Tier.NONE);
  return [...named, ...within];
}

/** @type {(scope: Element, step: Api.Step, purpose: string, all: boolean) => Candidate[]} */
function ofKind(scope, step, purpose, all) {
  const named = step.by === "NAME" || step.by === "CONTAINING";
  const ofAnyKind = step.kind === "ANY" && !narrows(purpose);
  if (named && ofAnyKind) return byAnyName(scope, step, all);
  const selected = !named && step.by !== "NONE";
  const fitOf = fitFor(step.kind, selected ? "any" : purpose);
  const pool = selected
    ? bySelector(scope, step)
    : ofAnyKind
      ? descendantsOf(scope)
      : descendantsOf(scope).filter(mayBeOf(step.kind));
  const fitting = pool.filter((element) => fitOf(element) !== Fit.NONE);
  if (named) return byName(fitting, step, fitOf, all);
  const dataOnly = step.by === "NONE" && step.kind === "ROW";
  const isData = (/** @type {Element} */ row) =>
    !isHeaderRow(row) && closest(row, (up) => up === scope || roleOf(up) === "navigation") === scope;
  return fitting
    .filter((element) => !dataOnly || isData(element))
    .map((element) => ({ element, tier: Tier.EXACT, fit: fitOf(element) }));
}
