// Finds what the author may have meant by a target that matches nothing.
import { NAME_LIMIT, namesOf, nearbyNameOf } from "./aliases.js";
import { candidatesFor } from "./candidates.js";
import { holdersOfText } from "./prefilters.js";
import { describe } from "./describe.js";
import { rawTextOf } from "./dom.js";
import { drawnCandidatesFor } from "./drawn/candidates.js";
import { DRAWN_FOR_PURPOSE } from "./drawn/kinds.js";
import { drawnNamesOf } from "./drawn/names.js";
import { Fit, fitFor, kindOf, matchesByWords, mayBeOf, narrows } from "./kinds.js";
import { nameDistanceFrom, nearest } from "./similarity.js";
import { isNamed, locate, rivalsFor } from "./locate.js";
import { activeModal } from "./modal.js";
import { namedSteps, shortestQuery, stepOf } from "./query.js";
import { Reach, reachOf } from "./reachability.js";
import { isControl } from "./roles.js";
import { isDisabled } from "./states.js";
import { partsOf } from "./text.js";
import { closest, descendantsOf, innermost } from "./tree.js";

/** @typedef {{element: Element, why: string, distance: number}} Miss */

const MOST_OF_A_SORT = 3;
const MOST_CHOICES = 8;
// Keeps the explanation quick on a huge page, where names cost the most.
const MOST_COMPARED = 400;

/** @type {(elements: Element[], why: string, distance: number) => Miss[]} */
const misses = (elements, why, distance) =>
  elements.slice(0, MOST_OF_A_SORT).map((element) => ({ element, why, distance }));

/** @type {(scope: Element, step: Api.Step, purpose: string) => Miss[]} those with the very name that was asked for */
function sameName(scope, step, purpose) {
  const all = candidatesFor(scope, step, purpose).map(({ element }) => element);
  const at = (/** @type {number} */ reach) => innermost(all.filter((element) => reachOf(element) === reach));
  const found = [...misses(at(Reach.INERT), "BLOCKED", -4), ...misses(at(Reach.HIDDEN), "HIDDEN", -3)];
  if (scope !== document.documentElement && step.by !== "NONE") {
    found.push(...misses(rivalsFor(document.documentElement, step, purpose), "ELSEWHERE", -1));
  }
  if (isNamed(step) && (step.kind !== "ANY" || narrows(purpose))) {
    const others = rivalsFor(scope, { ...step, kind: "ANY" }, "click");
    found.push(...misses(others.filter(isControl), "OTHER_KIND", -2));
    // Plain text with the name is often just the label or heading of what was meant.
    const texts = others.filter((other) => !isControl(other));
    found.push(...misses(texts, "OTHER_KIND", found.length > 0 ? Infinity : 1.99));
  }
  return found;
}

/** @type {(elements: Element[], step: Api.Step) => Element[]} of too many to name, those whose markup comes closest */
function likeliest(elements, step) {
  if (elements.length <= MOST_COMPARED) return elements;
  const distanceTo = nameDistanceFrom(step.text);
  const near = nearest(elements, (element) => distanceTo(rawTextOf(element).slice(0, NAME_LIMIT)), MOST_COMPARED / 2);
  return Array.from(new Set([...near.map(({ item }) => item), ...elements.slice(0, MOST_COMPARED / 2)]));
}

/** @type {(scope: Element, step: Api.Step, purpose: string) => Element[]} what is there, of the kind that was asked for */
function peersOf(scope, step, purpose) {
  const fitOf = fitFor(step.kind, purpose);
  const anything = step.kind === "ANY" && !narrows(purpose);
  const peers = descendantsOf(scope)
    .filter(mayBeOf(step.kind))
    .filter((element) => (anything ? isControl(element) : fitOf(element) !== Fit.NONE));
  const drawn = peers.length > 0 ? [] : drawnCandidatesFor(scope, stepOf(step.kind), purpose);
  return likeliest([...peers, ...drawn.map(({ element }) => element)], step).filter(
    (element) => reachOf(element) < Reach.INERT,
  );
}

/** @type {(scope: Element, step: Api.Step, peers: Element[], purpose: string) => Miss[]} */
function similarName(scope, step, peers, purpose) {
  const distanceTo = nameDistanceFrom(step.text);
  /** @type {(element: Element) => string[]} */
  const names = (element) => [
    ...namesOf(element),
    nearbyNameOf(element),
    ...drawnNamesOf(element),
    ...(matchesByWords(step.kind) ? partsOf(element) : []),
  ];
  /** @type {(pool: Element[], penalty: number) => Miss[]} */
  const among = (pool, penalty) =>
    nearest(pool, (element) => Math.min(...names(element).map(distanceTo)), MOST_OF_A_SORT).map(
      ({ item, distance }) => {
        return { element: item, why: isDisabled(item) ? "DISABLED" : "SIMILAR_NAME", distance: distance + penalty };
      },
    );
  const found = among(innermost(peers), 0);
  if (found.length > 0 || narrows(purpose) || matchesByWords(step.kind)) return found;
  if (step.kind !== "ANY") return among(peersOf(scope, { ...step, kind: "ANY" }, "any"), 0.5);
  const texts = holdersOfText(scope, (_key, text) => text.length < 200 && distanceTo(text) < 2);
  return among(
    texts.slice(0, MOST_COMPARED).filter((text) => reachOf(text) < Reach.INERT && !closest(text, isControl)),
    0.5,
  );
}

/** @type {(element: Element, why: string, distance?: number) => Api.Near} */
export function candidateOf(element, why, distance = 0) {
  const unreachable = why === "HIDDEN" || why === "BLOCKED";
  const steps = unreachable ? [namedSteps(element)[0] ?? stepOf(kindOf(element))] : shortestQuery(element);
  return { element: describe(element), steps, why, distance };
}

/** @type {(element: Element, purpose: string) => boolean} a target with a kind is found even if the verb cannot act on it */
const takesVerb = (element, purpose) =>
  fitFor("ANY", purpose)(element) !== Fit.NONE || DRAWN_FOR_PURPOSE.get(purpose)?.(element) === true;

/**
 * Tries a suggestion in place of the step that failed.
 * @type {(near: Api.Near, element: Element, steps: Api.Step[], failed: number, purpose: string) => boolean}
 */
function works(near, element, steps, failed, purpose) {
  const rest = steps.slice(failed + 1);
  // These are told as facts about the page, and are no targets for the same verb.
  const isPlainText = near.why === "OTHER_KIND" && rest.length === 0 && near.element.role === "";
  if (near.why === "HIDDEN" || near.why === "BLOCKED" || isPlainText) return true;
  if (near.why === "OTHER_KIND" && rest.length === 0 && !takesVerb(element, purpose)) return false;
  const { elements } = locate([...near.steps, ...rest], purpose);
  if (rest.length > 0) return elements.length === 1 || (purpose === "list" && elements.length > 0);
  return elements.length === 1 && elements[0] === element;
}

/**
 * @param {Api.Step[]} steps which match nothing in this document
 * @param {string} purpose
 * @returns near misses, lower `distance` first; `matches`, for a position past the end; or else the names on offer
 */
export function explainMiss(steps, purpose) {
  const { step: index, scope, elements } = locate(steps, purpose);
  const step = steps[index];
  if (!scope || !step || step.by === "NEXT_TO" || elements.length > 0)
    return { candidates: [], matches: 0, choices: [], modal: null };
  const verb = index === steps.length - 1 ? purpose : "scope";
  const matches = step.position > 0 ? rivalsFor(scope, step, verb).length : 0;
  const peers = isNamed(step) && matches === 0 ? peersOf(scope, step, verb) : [];
  const all =
    matches > 0
      ? []
      : [...sameName(scope, step, verb), ...(isNamed(step) ? similarName(scope, step, peers, verb) : [])];
  const distinct = all.filter(
    (miss, at) => miss.distance < Infinity && all.findIndex((other) => other.element === miss.element) === at,
  );
  const candidates = distinct
    .map(({ element, why, distance }) => candidateOf(element, why, distance))
    .filter((near, at) => works(near, distinct[at].element, steps, index, purpose));
  const names =
    candidates.length > 0 ? [] : peers.slice(0, MOST_CHOICES * 4).flatMap((peer) => namedSteps(peer)[0]?.text ?? []);
  const modal = activeModal();
  return {
    candidates,
    matches,
    choices: Array.from(new Set(names)),
    modal: modal && distinct.some(({ why }) => why === "BLOCKED") ? describe(modal) : null,
  };
}
