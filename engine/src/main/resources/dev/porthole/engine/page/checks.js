// Decides whether a condition holds, and says what was seen.
import { style } from "./clipping.js";
import { holdersOfText, mayContain } from "./prefilters.js";
import { describe } from "./describe.js";
import { attr, innerHtmlOf, isSelect, outerHtmlOf } from "./dom.js";
import { isDrawnDropdown } from "./drawn/dropdowns.js";
import { drawnNamesOf } from "./drawn/names.js";
import { inputOf, isCustomDropdown, isPrompt, shownLabels } from "./dropdown.js";
import { distanceFrom, nearest } from "./similarity.js";
import { Tier, keyOf, normalize, partMatcher, shorten } from "./matching.js";
import { nameOf } from "./names.js";
import { MASK, isPassword } from "./passwords.js";
import { surfaceOf } from "./reachability.js";
import { Refusal } from "./engine-error.js";
import { isEditor, roleOf } from "./roles.js";
import { textOfExtent } from "./sections.js";
import { checkedState, chosenLabels, isDisabled, isFocused, isReadOnly, takesText, valueOf } from "./states.js";
import { compareRows, readTable } from "./tables.js";
import { drawnLines, visibleText } from "./text.js";
import { closest, descendantsOf, selectEverywhere } from "./tree.js";
import { validationMessageIn } from "./validation-message.js";
import { editorInputIn } from "./widgets/code-editors.js";
import { stated } from "./widgets/sliders.js";

/** @typedef {{mode: string, text: string, flags: string}} TextMatch */
/** @typedef {{match: TextMatch, name: string, table: Api.Table, url: string}} Condition the port's record */
/** @typedef {{holds: boolean, actual?: string, expected?: string, reason?: string, choices?: string[]}} Verdict */

const LONGEST_ACTUAL = 4000;
const QUICK_TRIES = 20;

/** @type {(match: TextMatch) => (text: string) => boolean} */
export function tester({ mode, text, flags }) {
  if (mode === "EXACT") return (actual) => actual === text;
  if (mode === "WHOLE") return (actual) => normalize(actual) === normalize(text);
  if (mode === "PART") {
    const matcher = partMatcher(text, false);
    return (actual) => matcher(actual) !== Tier.NONE;
  }
  try {
    const pattern = new RegExp(text, flags + (/\\p\{/i.test(text) ? "u" : ""));
    return (actual) => pattern.test(actual);
  } catch {
    throw new Refusal("INVALID_ARGUMENT", { reason: `/${text}/ is not a valid JavaScript regular expression.` });
  }
}

/** @type {(element: Element) => string} */
export function heldBy(element) {
  // An editor copies its text to the hidden field only now and then.
  const surface = surfaceOf(element);
  const editor = isEditor(surface) ? surface : surface !== element && editorInputIn(surface);
  const value = valueOf(editor || element);
  if (value === null && isDrawnDropdown(element)) return shownLabels(element).join(", ");
  if (value === null) throw new Refusal("WRONG_KIND", { element: describe(element), expected: "a field" });
  return value;
}

/** @type {(element: Element) => boolean} whether it is a dropdown that shows nothing but words which ask for a choice */
function showsOnlyPrompt(element) {
  if (!(isCustomDropdown(element) || isDrawnDropdown(element)) || inputOf(element)?.value) return false;
  const [only, ...others] = shownLabels(element);
  return only !== undefined && others.length === 0 && isPrompt(only, [nameOf(element), ...drawnNamesOf(element)]);
}

/** @type {(element: Element) => Element} */
const blockAround = (element) =>
  closest(element, (up) => /^(block|list-item|table-cell)$/.test(style(up).display)) ?? element;

/** @type {(scope: Element, wanted: string) => Element[]} those whose own markup has the text, hidden or not */
function holdersOf(scope, wanted) {
  const key = keyOf(wanted);
  return holdersOfText(scope, (piece) => piece !== "" && piece.includes(key));
}

/** @type {(scope: Element) => string} */
const lineOf = (scope) => textOfExtent(scope, visibleText).replaceAll("\n", " ");

/** @type {(scope: Element, match: TextMatch) => boolean} */
function showsText(scope, match) {
  const test = tester(match);
  if (match.mode !== "PART")
    return test(match.mode === "EXACT" || match.flags.includes("m") ? textOfExtent(scope, drawnLines) : lineOf(scope));
  if (scope === document.documentElement) {
    // Reading a whole page costs a style and a box for each element, so look first where the markup has the text.
    const blocks = holdersOf(scope, match.text).slice(0, QUICK_TRIES).map(blockAround);
    if (blocks.some((block) => test(visibleText(block)))) return true;
  }
  return (scope !== document.documentElement || mayContain(match.text)(scope)) && test(lineOf(scope));
}

/** @type {(scope: Element, match: TextMatch, holds: boolean) => Verdict} */
function explainText(scope, match, holds) {
  const lines = textOfExtent(scope, drawnLines).split("\n").map(normalize).filter(Boolean);
  const actual = lines.join(" ");
  if (holds) return { holds, actual: lines.find(tester(match)) ?? actual };
  if (match.mode !== "PART") return { holds, actual };
  const test = tester(match);
  const hidden = holdersOf(scope, match.text).some((holder) => test(innerHtmlOf(holder).replace(/<[^>]*>/g, "")));
  const typed = selectEverywhere("input,textarea").some((field) => !isPassword(field) && test(valueOf(field) ?? ""));
  const choices = nearest(Array.from(new Set(lines)), distanceFrom(match.text), 2).map(({ item }) =>
    shorten(item, LONGEST_ACTUAL),
  );
  if (hidden) return { holds, actual, choices, reason: "That text is in the page, but hidden." };
  if (typed) return { holds, actual, choices, reason: "A field holds that text. Check the field's value instead." };
  return { holds, actual, choices };
}

/** @type {(element: Element, match: TextMatch) => Verdict} */
function hasValue(element, match) {
  const value = heldBy(element);
  const radios = descendantsOf(element).filter((part) => roleOf(part) === "radio" && checkedState(part));
  const labels = (isSelect(element) || isCustomDropdown(element) ? chosenLabels(element) : radios.map(nameOf)).map(
    normalize,
  );
  // A slider may word its value as "70 %".
  const number = roleOf(element) === "slider" ? [String(stated(element, "now"))] : [];
  // A dropdown's choices are listed with commas.
  const isDropdown = isCustomDropdown(element) || valueOf(element) === null;
  const listed = isDropdown ? value.split(", ") : [];
  const holds = [value, ...labels, ...listed, ...number].some(tester(match));
  if (isPassword(element))
    return { holds, actual: value && MASK, expected: MASK, reason: "Passwords are never shown." };
  return { holds, actual: labels.join(", ") || value };
}

/** @type {(text: string) => string} frameworks mirror what was typed in the value attribute */
function withoutPasswords(text) {
  const values = selectEverywhere("input")
    .filter(isPassword)
    .flatMap((field) => attr(field, "value") || []);
  const escaped = values.map((value) => value.replace(/&/g, "&amp;").replace(/"/g, "&quot;"));
  return [...values, ...escaped].reduce((rest, value) => rest.replaceAll(value, MASK), text);
}

/** @type {(element: Element) => string} */
export const htmlOf = (element) => (element === document.documentElement ? outerHtmlOf(element) : innerHtmlOf(element));

/** @type {Record<string, (element: Element, condition: Condition, explain: boolean) => Verdict>} */
const CONDITIONS = {
  ENABLED: (element) => ({ holds: !isDisabled(element) }),
  FOCUSED: (element) => ({ holds: isFocused(element) || isFocused(surfaceOf(element)) }),
  EDITABLE: (element) => ({
    holds: (takesText(element) || isSelect(element)) && !isDisabled(element) && !isReadOnly(element),
  }),
  CHECKED(element) {
    const state = checkedState(element);
    if (state === null)
      throw new Refusal("WRONG_KIND", { element: describe(element), expected: "something that can be checked" });
    return { holds: state === true, actual: state === "mixed" ? state : undefined };
  },
  EMPTY(element) {
    const content = valueOf(element) === null && !isDrawnDropdown(element) ? visibleText(element) : heldBy(element);
    return {
      holds: content === "" || showsOnlyPrompt(element),
      actual: isPassword(element) ? content && MASK : content,
    };
  },
  HasText(element, { match }, explain) {
    const message = /^(PART|PATTERN)$/.test(match.mode) ? validationMessageIn(element) : "";
    if (message !== "" && tester(match)(message)) return { holds: true, actual: message };
    const holds = showsText(element, match);
    return explain ? explainText(element, match, holds) : { holds };
  },
  HasValue: (element, { match }) => hasValue(element, match),
  HasHtml: (element, { match }) => ({
    holds: tester(match)(htmlOf(element)),
    actual: withoutPasswords(htmlOf(element)),
  }),
  HasAttribute(element, { name, match }) {
    const value = attr(element, name);
    return value === null ? { holds: false } : { holds: tester(match)(value), actual: withoutPasswords(value) };
  },
  HasRows: (element, { table }) => compareRows(readTable(element), table),
  HasTitle: (_page, { match }) => ({ holds: tester(match)(document.title), actual: document.title }),
  HasUrl: (_page, { match }) => ({ holds: tester(match)(location.href), actual: location.href }),
  IsAt: (_page, { url }) => ({ holds: isAt(url), actual: location.href }),
};

/** @type {(part: string) => string} */
function decoded(part) {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

/** @type {(address: string) => boolean} */
function isAt(address) {
  if (!URL.canParse(address))
    throw new Refusal("INVALID_ARGUMENT", { reason: `"${address}" is not an absolute address.` });
  const [wanted, actual] = [new URL(address), new URL(location.href)];
  const place = (/** @type {URL} */ url) => `${url.protocol}//${url.host}${decoded(url.pathname).replace(/\/$/, "")}`;
  const query = (/** @type {URL} */ url) => url.searchParams.toString();
  return (
    place(wanted) === place(actual) &&
    (wanted.search === "" || query(wanted) === query(actual)) &&
    (wanted.hash === "" || decoded(wanted.hash) === decoded(actual.hash))
  );
}

/**
 * `explain` says to spend time on saying what was seen instead.
 * @type {(element: Element, type: string, condition: Condition, explain: boolean) => Verdict}
 */
export function verdictOn(element, type, condition, explain) {
  const verdict = CONDITIONS[type](element, condition, explain);
  return verdict.actual === undefined ? verdict : { ...verdict, actual: shorten(verdict.actual, LONGEST_ACTUAL) };
}
