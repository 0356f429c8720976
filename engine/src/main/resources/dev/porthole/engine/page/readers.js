// What Java can ask a document to read. Each answer is plain JSON.
import { acknowledge } from "./act/input-retention.js";
import { heldBy, htmlOf, verdictOn } from "./checks.js";
import { describe } from "./describe.js";
import { attributesOf, isFrame, outerHtmlOf, ownAttr } from "./dom.js";
import { candidateOf, explainMiss } from "./explain.js";
import { elementOf, handleOf } from "./handles.js";
import { lastingQuery } from "./lasting-query.js";
import { reading } from "./memo.js";
import { isPassword } from "./passwords.js";
import { raisedAlerts } from "./pending/alerts.js";
import { shortestQuery } from "./query.js";
import { isShown } from "./reachability.js";
import { refOf } from "./refs.js";
import { extentOf, textOfExtent } from "./sections.js";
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
const framesOf = (scope) =>
  extentOf(scope)
    .flatMap((part) => [part, ...descendantsOf(part)])
    .filter(isFrame);

/** @type {(element: Element, withRef: boolean) => Api.Found} */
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

/** @type {Pick<Api.ElementApi, "text" | "html" | "attribute" | "value" | "table" | "query" | "lastingQuery" | "snapshot" | "verdict">} */
export const elementReaders = cached({
  text: (element) => ({ text: textOfExtent(element, drawnLines), frame: isFrame(element) }),
  html: (element, { outer }) => (outer ? outerHtmlOf(element) : htmlOf(element)),
  attribute: (element, { name }) => ownAttr(element, name),
  value(element) {
    acknowledge(element);
    return heldBy(element);
  },
  table: readTable,
  query: shortestQuery,
  lastingQuery,
  snapshot: snapshotOf,
  verdict(element, { type, condition, explain }) {
    if (/^(HasValue|CHECKED|EMPTY)$/.test(type)) acknowledge(element);
    const verdict = verdictOn(element, type, condition, explain);
    const frames = type === "HasText" && !verdict.holds ? framesOf(element).filter(isSeen).map(handleOf) : [];
    return {
      choices: [],
      ...verdict,
      frames,
      element: explain && element !== document.documentElement ? describe(element) : null,
    };
  },
});

/** @type {Api.ListApi} */
export const listReaders = cached({
  found: (elements, { refs }) => elements.map((element) => found(element, refs)),
  raisedAlerts,
  shown(elements) {
    const shown = elements.filter(isShown);
    return { count: shown.length, element: elements.length > 0 ? describe(shown[0] ?? elements[0]) : null };
  },
});

/** @type {Pick<Api.PageApi, "nearMisses" | "rivals">} */
export const frameReaders = cached({
  nearMisses: ({ steps, purpose }) => explainMiss(steps, purpose),
  rivals: ({ handles }) =>
    handles.flatMap((handle) => elementOf(handle) ?? []).map((element) => candidateOf(element, "RIVAL")),
});
