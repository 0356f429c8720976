// Works out a query that picks one element alone, and is likely to pick it again in a later run on fresh data.
import { NAME_LIMIT } from "./aliases.js";
import { isAuthored, lastingPartOf, mayChange, willChange } from "./changing-text.js";
import { attr, attributesOf, matches, tagOf } from "./dom.js";
import { drawnNamesOf } from "./drawn/names.js";
import { isClickable } from "./drawn/paint.js";
import { kindOf, matchesByWords } from "./kinds.js";
import { isNamed, locate, rivalsFor } from "./locate.js";
import { normalize } from "./matching.js";
import { memo, reading } from "./memo.js";
import { containersOf, isContainer, isSayable, kindInSentence, namedSteps, shortestQuery, stepOf } from "./query.js";
import { isControl, roleOf } from "./roles.js";
import { takesText, valueOf } from "./states.js";
import { partsOf, shortText, visibleText } from "./text.js";
import { closest, descendantsOf, drawnContains, lineage, parentOf, selectEverywhere } from "./tree.js";

/** @typedef {Api.Step[]} Steps */

const MOST_SELECTORS = 4;
const MOST_ANCHORS = 3;
const MOST_WRAPPERS = 4;

/** @type {string[]} the texts that the test has typed, for the naming that is under way */
let entered = [];

/** @type {(page: Document) => string[]} */
const timesIn = memo(() => {
  const texts = selectEverywhere("time,[datetime]").map((time) => normalize(visibleText(time)));
  return Array.from(new Set(texts)).filter(Boolean);
});

/** @type {(text: string) => import("./changing-text.js").Known} */
const knownOf = (text) => ({ entered, times: timesIn(document).filter((time) => text.includes(time)) });

/** @type {(step: Api.Step) => boolean} */
const lasts = ({ text }) => !mayChange(text, knownOf(text));

/** @type {(name: string, shorter: string) => boolean} */
const addsCountTo = (name, shorter) =>
  name.includes(shorter) && /^[^\p{L}]*\d[^\p{L}]*$/u.test(name.replace(shorter, ""));

/** @type {(element: Element) => string[]} its names without a badge that holds a count */
const namesWithoutCount = memo((element) =>
  (isControl(element) ? drawnNamesOf(element).map(normalize).filter(isSayable) : []).filter((name) =>
    namedSteps(element).some(({ text }) => addsCountTo(text, name)),
  ),
);

/** @type {(element: Element) => Steps} the best first */
const stepsByName = memo((element) => {
  const names = new Set([...namesWithoutCount(element), ...namedSteps(element).map(({ text }) => text)]);
  // Nobody calls a menu's button a list.
  const kinds = [...(roleOf(element) === "menu" ? ["ANY"] : []), kindInSentence(element)];
  return kinds.flatMap((kind) => Array.from(names, (name) => stepOf(kind, "NAME", name)));
});

/** @type {(element: Element) => Steps} not those that hold a count, say a word twice, or are only what a field holds */
const stepsByLastingName = memo((element) => {
  const held = takesText(element) ? normalize(valueOf(element) ?? "") : "";
  const isPoor = (/** @type {string} */ name) =>
    name === held ||
    /^(.+) \1( \d+)?$/.test(name) ||
    namesWithoutCount(element).some((shorter) => addsCountTo(name, shorter));
  return stepsByName(element).filter((step) => lasts(step) && !isPoor(step.text));
});

/** @type {(element: Element) => Steps} by what is left of each name that has a changing part */
const stepsByPart = (element) =>
  stepsByName(element)
    .filter((step) => !lasts(step))
    .map(({ kind, text }) =>
      stepOf(kind, matchesByWords(kind) ? "NAME" : "CONTAINING", lastingPartOf(text, knownOf(text))),
    )
    .filter(({ text }) => text !== "");

/** @type {(element: Element) => Steps} */
const stepsByDoubtfulName = (element) =>
  stepsByName(element).filter(
    (step) => !stepsByLastingName(element).includes(step) && !willChange(step.text, knownOf(step.text)),
  );

/** @type {(element: Element) => Steps} */
const stepsByKind = (element) => (kindOf(element) === "ANY" ? [] : [stepOf(kindOf(element))]);

/** @type {(selector: string) => Api.Step} */
const css = (selector) => stepOf("ANY", "CSS", selector);

/** @type {(element: Element) => Steps} */
function stepsById(element) {
  const [id, testId] = [attr(element, "id") ?? "", attr(element, "data-testid")?.trim() ?? ""];
  return [
    ...(testId && !willChange(testId, knownOf(testId)) ? [stepOf("ANY", "TEST_ID", testId)] : []),
    ...(isAuthored(id) ? [css(`#${CSS.escape(id)}`)] : []),
  ];
}

/** @type {(element: Element | null) => string[]} the longest first, since a short one is often only a style */
const classesOf = (element) =>
  ((element && attr(element, "class")) ?? "")
    .split(/\s+/)
    .filter(isAuthored)
    .sort((a, b) => b.length - a.length)
    .slice(0, MOST_SELECTORS)
    .map((name) => `.${CSS.escape(name)}`);

/** @type {(element: Element) => Steps} by an attribute, a class, the class of its parent, or that of its icon */
const stepsByMarkup = memo((element) => {
  const tag = CSS.escape(tagOf(element));
  const attributes = Array.from(attributesOf(element))
    .filter(({ name, value }) => /^(name|href|data-[a-z-]+)$/.test(name) && isAuthored(value))
    .filter(({ name, value }) => name !== "data-state" && !/^(true|false)$/.test(value))
    .slice(0, MOST_SELECTORS);
  const icons = shortText(element, 1) === null ? [] : descendantsOf(element).slice(0, 2);
  return [
    ...attributes.map(({ name, value }) => `${tag}[${name}='${value}']`),
    ...classesOf(element).map((name) => tag + name),
    ...icons.flatMap(classesOf).map((name) => `${tag}:has(${name})`),
    ...classesOf(parentOf(element)).map((name) => `${name} > ${tag}`),
  ].map(css);
});

/** @type {(found: Element, element: Element) => boolean} a name finds the innermost element that shows it */
const standsFor = (found, element) =>
  found === element ||
  (isClickable(element) && drawnContains(element, found) && visibleText(found) === visibleText(element));

/** @type {(steps: Steps, element: Element) => boolean} for an action and for a check alike */
function picks(steps, element) {
  const last = steps[steps.length - 1];
  // A listing also counts what is hidden or farther from a text, so a selector that passes it relies on neither.
  const stricter = isNamed(last) ? ["click"] : last.by === "NONE" || last.position > 0 ? [] : ["list"];
  return ["any", ...stricter].every((purpose) => {
    const { elements, step } = locate(steps, purpose, true);
    return step === steps.length - 1 && elements.length === 1 && standsFor(elements[0], element);
  });
}

/** @typedef {(element: Element) => Iterable<Steps>} Places the steps that may come before an element's own */

/** @type {Places} */
const anywhere = () => [[]];

/** @type {Places} */
function* inContainer(element) {
  const navigation = closest(element, (up) => roleOf(up) === "navigation");
  for (const container of containersOf(element)) {
    // A bar of links may be drawn like a row, and "the region" says nothing.
    const isBar = navigation !== null && kindOf(container) === "ROW" && drawnContains(container, navigation);
    const steps = isBar ? null : byWhatIsRead(container);
    if (steps && !steps.some(({ kind, by }) => kind === "REGION" && by === "NONE")) yield steps;
  }
}

/** @type {Places} */
function* inElementWithId(element) {
  const withId = lineage(element).filter((up) => up !== element && stepsById(up).length > 0);
  for (const up of withId.slice(0, MOST_ANCHORS)) yield [stepsById(up)[0]];
}

/** @type {Places} */
function nextToText(element) {
  const own = partsOf(element);
  const wrappers = lineage(element)
    .slice(1, MOST_WRAPPERS + 1)
    .filter((up) => shortText(up, NAME_LIMIT) !== null);
  const texts = wrappers
    .flatMap(partsOf)
    .filter((text) => !own.includes(text) && isSayable(text) && /\p{L}/u.test(text));
  return Array.from(new Set(texts), (text) => stepOf("ANY", "NEXT_TO", text))
    .filter(lasts)
    .slice(0, MOST_ANCHORS)
    .map((step) => [step]);
}

/** @type {(element: Element, steps: Steps, ...places: Places[]) => Steps | null} the first that picks the element */
function tryIn(element, steps, ...places) {
  for (const placesOf of steps.length > 0 ? places : []) {
    for (const outer of placesOf(element)) {
      const step = steps.find((each) => picks([...outer, each], element));
      if (step) return [...outer, step];
    }
  }
  return null;
}

/** @type {(element: Element) => Steps | null} */
function byLastingWords(element) {
  const names = stepsByLastingName(element);
  const isPlain = stepsByName(element).length === 0 || isContainer(element);
  return (
    // Its best name in its row reads better than a lesser name that happens to be unique.
    tryIn(element, isContainer(element) ? names : names.slice(0, 2), anywhere) ??
    tryIn(element, names, inContainer, anywhere) ??
    tryIn(element, stepsByPart(element), anywhere, inContainer) ??
    tryIn(element, isPlain ? stepsByKind(element) : [], inContainer, anywhere)
  );
}

/** @type {(element: Element) => Steps | null} */
const byDoubtfulName = (element) => tryIn(element, stepsByDoubtfulName(element), anywhere, inContainer);

/** @type {(element: Element) => Steps | null} by names and kinds alone, with no position and no markup */
const byWhatIsRead = memo((element) => byLastingWords(element) ?? byDoubtfulName(element));

/** @type {(element: Element, steps: Steps) => Steps | null} counted in the smallest part of the page that has a name */
function byPosition(element, steps) {
  for (const placesOf of [inContainer, inElementWithId, anywhere]) {
    for (const outer of placesOf(element)) {
      const [scope] = locate(outer, "scope", true).elements;
      for (const step of scope ? steps : []) {
        const position = rivalsFor(scope, step, "any").findIndex((rival) => standsFor(rival, element)) + 1;
        const query = [...outer, { ...step, position }];
        if (position > 0 && picks(query, element)) return query;
      }
    }
  }
  return null;
}

/**
 * @param {Element} element
 * @param {{entered: string[]}} options the texts that the test has typed, which last however they look
 * @returns {Steps} within this document
 */
export function lastingQuery(element, options) {
  if (element === document.documentElement) return [];
  entered = options.entered;
  return reading(() => {
    const words = [...stepsByLastingName(element), ...stepsByPart(element)];
    const markup = matches(element, "input[type=file]") ? [css("input[type=file]")] : [];
    markup.push(...stepsByMarkup(element));
    return (
      byLastingWords(element) ??
      tryIn(element, stepsById(element), anywhere) ??
      tryIn(element, words, nextToText, inElementWithId) ??
      byDoubtfulName(element) ??
      tryIn(element, stepsByKind(element), inContainer) ??
      tryIn(element, markup, inContainer, anywhere, nextToText, inElementWithId) ??
      tryIn(element, stepsByKind(element), nextToText, inElementWithId) ??
      byPosition(element, [...words, ...stepsByKind(element), ...markup, css(CSS.escape(tagOf(element)))]) ??
      shortestQuery(element)
    );
  });
}
