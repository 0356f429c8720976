// Which elements a person would call by each kind, and which each verb can act on.
import { style } from "./clipping.js";
import {
  hasAttr,
  hasAttrs,
  inputType,
  isElement,
  isFrame,
  isInput,
  isSelect,
  matches,
  nextElement,
  previousElement,
  tagOf,
} from "./dom.js";
import { hasPopup } from "./drawn/dropdowns.js";
import { DRAWN_ALONE } from "./drawn/kinds.js";
import { isControl, isEditor, roleOf, setOf } from "./roles.js";
import { isCheckable, takesText } from "./states.js";
import { childrenOf, closest, descendantsOf, parentOf } from "./tree.js";
import { isGroupedField } from "./widgets/composites.js";
import { isEditorsHelper } from "./widgets/code-editors.js";

/** How well an element fits a kind or a verb; lower is better. A LOOSE one counts only where no TRUE one matches. */
export const Fit = Object.freeze({ TRUE: 0, LOOSE: 1, OTHER_VERB: 4, NONE: Infinity });

/** @typedef {(element: Element) => boolean} Test */

/** @type {(list: string) => Test} */
function role(list) {
  const roles = setOf(list);
  return (element) => roles.has(roleOf(element));
}

/** @type {(isTrue: Test, isLoose?: Test) => (element: Element) => number} */
const fit = (isTrue, isLoose) => (element) => (isTrue(element) ? Fit.TRUE : isLoose?.(element) ? Fit.LOOSE : Fit.NONE);

/** @type {(...tests: Test[]) => Test} */
const either =
  (...tests) =>
  (element) =>
    tests.some((test) => test(element));

/** @type {(name: string) => Test} */
const tag = (name) => (element) => tagOf(element) === name;

const isPressable = role("button link");
const isFieldRole = role("textbox searchbox spinbutton combobox slider checkbox radio switch");
const isHeaderCell = role("columnheader");

/** @type {Test} */
function isField(element) {
  if (isInput(element)) return !/^(button|submit|reset|image)$/.test(element.type);
  return isSelect(element) || isEditor(element) || (isFieldRole(element) && !isEditorsHelper(element));
}

/** @type {Test} */
const opensChoices = (element) => isControl(element) && hasPopup(element);

/** @type {Test} */
function isMenu(element) {
  const opener = previousElement(element);
  return matches(element, "menu,nav,[role=menu],[role=menubar]") || (opener !== null && opensChoices(opener));
}

/** @type {Test} */
const isRadioGroup = (element) =>
  roleOf(element) === "radiogroup" ||
  (roleOf(element) === "group" && descendantsOf(element).some((part) => roleOf(part) === "radio"));

/** @type {Test} */
const isOneOfToggleButtons = (element) =>
  hasAttr(element, "aria-pressed") &&
  [previousElement(element), nextElement(element)].some((peer) => peer !== null && hasAttr(peer, "aria-pressed"));

const isDropdown = either(isSelect, role("combobox"));
const isDropdownLike = either(role("listbox"), opensChoices);

const KINDS = new Map([
  ["FRAME", fit(isFrame)],
  ["CHECKBOX", fit(role("checkbox"), (element) => isCheckable(element) && !roleOf(element).endsWith("radio"))],
  ["RADIO", fit(role("radio"), either(role("menuitemradio"), isOneOfToggleButtons))],
  ["SWITCH", fit(role("switch"), (element) => roleOf(element) === "checkbox" || hasAttr(element, "aria-pressed"))],
  ["SLIDER", fit(role("slider"))],
  ["DROPDOWN", fit(isDropdown, isDropdownLike)],
  ["FIELD", fit(either(isField, isGroupedField), either(role("listbox"), isRadioGroup))],
  ["BUTTON", fit(role("button"), tag("button"))],
  ["LINK", fit(role("link"), (element) => tagOf(element) === "a" && style(element).cursor === "pointer")],
  ["OPTION", fit(role("option"))],
  ["TAB", fit(role("tab"))],
  [
    "MENU_ITEM",
    fit(
      role("menuitem menuitemcheckbox menuitemradio"),
      (element) => isPressable(element) && !!closest(element, isMenu),
    ),
  ],
  ["HEADING", fit(role("heading"))],
  ["IMAGE", fit(role("img"), (element) => tagOf(element) === "img" || inputType(element) === "image")],
  ["ROW", fit(role("row"))],
  ["COLUMN_HEADER", fit(isHeaderCell)],
  ["CELL", fit(role("cell gridcell rowheader"), isHeaderCell)],
  ["TABLE", fit(role("table grid treegrid"))],
  ["LIST", fit(role("list"), role("listbox menu tree feed"))],
  ["LIST_ITEM", fit(role("listitem"), either(role("treeitem"), tag("li")))],
  ["DIALOG", fit(role("dialog alertdialog"))],
  ["ALERT", fit(role("alert"), role("alertdialog status"))],
  ["FORM", fit(either(tag("form"), role("form")), role("search"))],
  [
    "REGION",
    fit(
      either(tag("section"), role("region navigation main complementary banner contentinfo search")),
      role("group radiogroup article tabpanel toolbar figure"),
    ),
  ],
]);

const PURPOSES = new Map([
  ["fill", fit(either((element) => takesText(element) && !isEditorsHelper(element), isGroupedField))],
  ["check", fit(isCheckable, (element) => hasAttr(element, "aria-pressed") || hasAttr(element, "aria-checked"))],
  ["select", fit(isDropdown, either(isDropdownLike, isRadioGroup))],
  ["upload", fit((element) => inputType(element) === "file")],
  ["field", fit(either(isField, isGroupedField), either(isDropdownLike, isRadioGroup, isCheckable))],
]);

const CONTROL_TAGS = setOf("a area button fieldset input select summary textarea");

/** The only tags that can be of a kind without an attribute that says so. The other kinds have CONTROL_TAGS. */
const TAGS = new Map(
  Object.entries({
    FIELD: "fieldset input select textarea",
    FRAME: "iframe frame",
    OPTION: "option",
    HEADING: "h1 h2 h3 h4 h5 h6",
    IMAGE: "img svg input",
    ROW: "tr",
    COLUMN_HEADER: "th",
    CELL: "td th",
    TABLE: "table",
    LIST: "ul ol menu select",
    LIST_ITEM: "li",
    DIALOG: "dialog",
    ALERT: "output",
    FORM: "form search",
    REGION: "address article aside details fieldset figure footer header hgroup main nav search section",
  }).map(([kind, tags]) => [kind, setOf(tags)]),
);

/** @type {Test} */
const hasOwnRole = (element) =>
  hasAttrs(element) && matches(element, "[role],[contenteditable],[aria-checked],[aria-pressed]");

/** @type {Test} a cheap test that every control passes */
export const mayBeControl = (element) => CONTROL_TAGS.has(tagOf(element)) || hasOwnRole(element);

/** @type {(kind: string) => Test} a cheap test that everything of the kind passes; for ANY, every control */
export function mayBeOf(kind) {
  const tags = TAGS.get(kind) ?? CONTROL_TAGS;
  return (element) => tags.has(tagOf(element)) || hasOwnRole(element);
}

const BY_WORDS = setOf("ROW CELL LIST_ITEM DIALOG ALERT FORM");

/** @type {(kind: string) => boolean} whether the kind also matches by whole words inside it */
export const matchesByWords = (kind) => BY_WORDS.has(kind);

/** @type {(purpose: string) => boolean} whether the verb acts on certain controls only */
export const narrows = (purpose) => PURPOSES.has(purpose);

/**
 * @param {string} kind
 * @param {string} purpose
 * @returns {(element: Element) => number} a Fit
 */
export function fitFor(kind, purpose) {
  const ofKind = KINDS.get(kind);
  const forPurpose = PURPOSES.get(purpose);
  if (!ofKind || !forPurpose) return ofKind ?? forPurpose ?? (() => Fit.TRUE);
  // A named kind that the verb cannot act on is still found, so that the failure can say so.
  return (element) => {
    const own = ofKind(element);
    return own === Fit.NONE ? own : own + Math.min(forPurpose(element) * 2, Fit.OTHER_VERB);
  };
}

/** @type {(element: Element) => string} the most telling kind of an element, by its markup or else its drawing, or ANY */
export function kindOf(element) {
  for (const [kind, fitOf] of KINDS) if (fitOf(element) === Fit.TRUE) return kind;
  if (tagOf(element) === "button") return "BUTTON";
  return (
    ["REGION", "LIST", "ALERT"].find((kind) => KINDS.get(kind)?.(element) === Fit.LOOSE) ??
    ["DIALOG", "DROPDOWN", "ROW"].find((kind) => DRAWN_ALONE.get(kind)?.(element)) ??
    "ANY"
  );
}

const isCell = role("cell gridcell rowheader columnheader");

/** @type {(parent: Element) => Element[]} the cells of a row, looking through wrappers */
export function cellsOf(parent) {
  return childrenOf(parent)
    .filter(isElement)
    .flatMap((child) => (isCell(child) ? [child] : cellsOf(child)));
}

/** @type {Test} whether a row holds column headings rather than data */
export function isHeaderRow(row) {
  const group = parentOf(row);
  return (group !== null && tagOf(group) === "thead") || cellsOf(row).some(isHeaderCell);
}
