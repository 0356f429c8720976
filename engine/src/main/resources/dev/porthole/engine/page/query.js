// Works out the shortest query that picks one element alone, by trying each on the page. Messages suggest it.
import { namesOf, nearbyNameOf } from "./aliases.js";
import { attr, inputType, tagOf } from "./dom.js";
import { drawnNamesOf, takesCaption } from "./drawn/names.js";
import { kindOf, matchesByWords } from "./kinds.js";
import { rivalsFor } from "./locate.js";
import { normalize, undecorated } from "./matching.js";
import { memo, reading } from "./memo.js";
import { nameOf } from "./names.js";
import { isHeadedBlock, leadingHeadingOf } from "./sections.js";
import { partsOf, visibleText } from "./text.js";
import { parentOf } from "./tree.js";

const LONGEST_NAME = 80;
const MOST_NAMES = 6;
const MOST_CONTAINERS = 5;
const CONTAINER_KINDS = ["ROW", "LIST_ITEM", "DIALOG", "FORM", "REGION", "TABLE", "LIST", "ALERT"];

/** @type {(kind: string, by?: string, text?: string) => Api.Step} */
export const stepOf = (kind, by = "NONE", text = "") => ({ kind, by, text, position: 0 });

/** @type {(element: Element) => string} */
export const kindInSentence = (element) =>
  kindOf(element) === "ANY" && isHeadedBlock(element) ? "REGION" : kindOf(element);

/** @type {(element: Element) => boolean} */
export const isContainer = (element) => CONTAINER_KINDS.includes(kindInSentence(element));

/** @type {(name: string) => boolean} whether a person could write it: short, and with no icon font's character */
export const isSayable = (name) => name !== "" && name.length <= LONGEST_NAME && !/\p{Co}/u.test(name);

/** @type {(element: Element) => Api.Step[]} by each of its names, the best first */
export const namedSteps = memo((element) => {
  const kind = kindInSentence(element);
  const heading = kind === "REGION" ? leadingHeadingOf(element) : null;
  const inside = matchesByWords(kind) ? partsOf(element) : [];
  const around = [
    nearbyNameOf(element),
    heading ? visibleText(heading) : "",
    ...(takesCaption(element) ? drawnNamesOf(element) : []),
  ];
  const own = namesOf(element);
  const isList = kind === "ROW" || kind === "LIST_ITEM";
  // All the text of a container changes too easily to go by.
  const labels = CONTAINER_KINDS.includes(kind)
    ? own.filter((name) => name !== visibleText(element) || (!isList && name === nameOf(element)))
    : own;
  const names = (isList ? [...inside, ...labels] : [...labels, ...around, ...inside])
    .map(normalize)
    .filter(isSayable)
    .flatMap((name) => [undecorated(name), name]);
  const wordy = (/** @type {string} */ name) => Number(/\p{L}/u.test(name));
  const ordered = Array.from(new Set(names)).sort((a, b) => wordy(b) - wordy(a));
  return ordered.slice(0, MOST_NAMES).map((name) => stepOf(kind, "NAME", name));
});

/** @type {(json: string) => Element[]} rivals that are listed together try the same steps */
const rivalsInPage = memo((json) => rivalsFor(document.documentElement, JSON.parse(json), "any"));

/** @type {(scope: Element, step: Api.Step) => Element[]} */
const rivalsIn = (scope, step) =>
  scope === document.documentElement ? rivalsInPage(JSON.stringify(step)) : rivalsFor(scope, step, "any");

/** @type {(element: Element, scope: Element, steps: Api.Step[]) => Api.Step | undefined} */
const picking = (element, scope, steps) =>
  steps.find((step) => {
    const rivals = rivalsIn(scope, step);
    return rivals.length === 1 && rivals[0] === element;
  });

/** @type {(element: Element) => Element[]} the nearest first */
export function containersOf(element) {
  const containers = [];
  for (let up = parentOf(element); up && containers.length < MOST_CONTAINERS; up = parentOf(up)) {
    if (isContainer(up)) containers.push(up);
  }
  return containers;
}

/** @type {(element: Element, steps: Api.Step[]) => Api.Step[] | null} */
function inContainer(element, steps) {
  for (const container of containersOf(element)) {
    const step = picking(element, container, steps);
    if (!step) return null;
    const outer = byWhatIsRead(container);
    if (outer) return [...outer, step];
  }
  return null;
}

/** @type {(element: Element) => Api.Step[] | null} by names and kinds alone, with no position and no markup */
const byWhatIsRead = memo((element) => {
  const page = document.documentElement;
  const named = namedSteps(element);
  const bare = kindOf(element) === "ANY" ? [] : [stepOf(kindOf(element))];
  const alone = (/** @type {Api.Step[]} */ steps) => {
    const step = picking(element, page, steps);
    return step ? [step] : null;
  };
  // Its best name in its row reads better than a lesser name that happens to be unique.
  const [first, lesser] = isContainer(element) ? [named, []] : [named.slice(0, 2), named.slice(2)];
  const sharesName = named.length > 0 && !CONTAINER_KINDS.includes(kindOf(element));
  return (
    alone(first) ??
    inContainer(element, named) ??
    alone(lesser) ??
    (sharesName ? null : (inContainer(element, bare) ?? alone(bare)))
  );
});

/** @type {(element: Element, steps: Api.Step[]) => Api.Step | undefined} */
function byPosition(element, steps) {
  for (const step of steps) {
    const rivals = rivalsIn(document.documentElement, step);
    const position = rivals.indexOf(element) + 1;
    if (position > 0) return { ...step, position: rivals.length === 1 ? 0 : position };
  }
  return undefined;
}

/** @type {(element: Element) => Api.Step[]} */
function byMarkup(element) {
  const [id, testId] = [attr(element, "id"), attr(element, "data-testid")];
  // A file input is often hidden, and then no trial on the page can tell it from the other inputs.
  const tag = inputType(element) === "file" ? "input[type=file]" : CSS.escape(tagOf(element));
  const classes = attr(element, "class")?.split(/\s+/).filter(Boolean).slice(0, MOST_NAMES) ?? [];
  const selectors = [
    ...(id ? [`#${CSS.escape(id)}`] : []),
    ...classes.map((name) => `${tag}.${CSS.escape(name)}`),
    tag,
  ];
  return [
    ...(testId?.trim() ? [stepOf("ANY", "TEST_ID", testId)] : []),
    ...selectors.map((css) => stepOf("ANY", "CSS", css)),
  ];
}

/**
 * @param {Element} element
 * @returns {Api.Step[]} within this document
 */
export function shortestQuery(element) {
  return reading(() => {
    const readable = element === document.documentElement ? [] : byWhatIsRead(element);
    if (readable) return readable;
    const markup = byMarkup(element);
    const kind = kindOf(element);
    const step =
      byPosition(element, [...namedSteps(element), ...(kind === "ANY" ? [] : [stepOf(kind)])]) ??
      picking(element, document.documentElement, markup);
    return step ? [step] : (inContainer(element, markup) ?? [byPosition(element, markup) ?? markup[0]]);
  });
}
