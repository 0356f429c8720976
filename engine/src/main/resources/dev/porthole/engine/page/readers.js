// What Java can ask a document to read. Each answer is plain JSON.
import { acknowledge } from "./act/input-retention.js";
import { heldBy, htmlOf, verdictOn } from "./checks.js";
import { describe } from "./describe.js";
import { attr, attributesOf, isFrame, outerHtmlOf } from "./dom.js";
import { candidateOf, explainMiss } from "./explain.js";
import { elementOf, handleOf } from "./handles.js";
import { reading } from "./memo.js";
import { isPassword } from "./passwords.js";
import { shortestQuery } from "./query.js";
import { isShown } from "./reachability.js";
import { refOf } from "./refs.js";
import { snapshotOf } from "./snapshot.js";
import { readTable } from "./tables.js";
import { drawnLines } from "./text.js";
import { descendantsOf } from "./tree.js";
import { isSeen } from "./visibility.js";

/**
 * @template {Record<string, (...args: any[]) => unknown>} T
 * @param {T} readers
 * @returns {T} the same, each sharing its caches for the length of a call
 */
function cached(readers) {
  /** @type {[string, (...args: any[]) => unknown][]} */
  const entries = Object.entries(readers).map(([name, read]) => [name, (...args) => reading(() => read(...args))]);
  return /** @type {T} */ (Object.fromEntries(entries));
}

/** @type {(scope: Element) => Element[]} */
const framesOf = (scope) => [scope, ...descendantsOf(scope)].filter(isFrame);

/** @type {(element: Element, withRef: boolean) => object} */
function found(element, withRef) {
  const attributes = Array.from(attributesOf(element)).filter(({ name }) => name !== "value" || !isPassword(element));
  return {
    element: describe(element),
    text: drawnLines(element),
    attributes: Object.fromEntries(attributes.map(({ name, value }) => [name, value])),
    visible: isShown(element),
    ref: withRef ? refOf(element) : "",
  };
}

/** @type {Record<string, (element: Element, args: any) => unknown>} */
export const elementReaders = cached({
  text: (element) => ({ text: drawnLines(element), frame: isFrame(element) }),
  html: (element, { outer }) => (outer ? outerHtmlOf(element) : htmlOf(element)),
  attribute: (element, { name }) => attr(element, name),
  value(element) {
    acknowledge(element);
    return heldBy(element);
  },
  table: readTable,
  query: shortestQuery,
  snapshot: snapshotOf,
  verdict(element, { condition, explain }) {
    if (/^(value|CHECKED|EMPTY)$/.test(condition.type)) acknowledge(element);
    const verdict = verdictOn(element, condition, explain);
    const frames = condition.type === "text" && !verdict.holds ? framesOf(element).filter(isSeen).map(handleOf) : [];
    return { ...verdict, frames, element: explain && element !== document.documentElement ? describe(element) : null };
  },
});

/** @type {Record<string, (elements: Element[], args: any) => unknown>} */
export const listReaders = cached({
  found: (/** @type {Element[]} */ elements, { refs }) => elements.map((element) => found(element, refs)),
  shown(/** @type {Element[]} */ elements) {
    const shown = elements.filter(isShown);
    return { count: shown.length, element: elements.length > 0 ? describe(shown[0] ?? elements[0]) : null };
  },
});

/** @type {Record<string, (args: any) => unknown>} */
export const frameReaders = cached({
  /** Runs an element reader on a whole document, which is null for an instant while it loads. */
  page: ({ reader, args }) =>
    document.documentElement ? elementReaders[reader](document.documentElement, args) : null,
  nearMisses: ({ steps, purpose }) => explainMiss(steps, purpose),
  rivals: (/** @type {{handles: string[]}} */ { handles }) =>
    handles.flatMap((handle) => elementOf(handle) ?? []).map((element) => candidateOf(element, "RIVAL")),
});
