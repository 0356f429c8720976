// Writes an outline as YAML, in the shape that agents know from Playwright.
import { attr, inputType, isInput, isSelect, matches, tagOf } from "./dom.js";
import { handleOf } from "./handles.js";
import { normalize, shorten } from "./matching.js";
import { outlineOf } from "./outline.js";
import { MASK, isPassword } from "./passwords.js";
import { refOf } from "./refs.js";
import { isControl } from "./roles.js";
import { levelOf } from "./sections.js";
import { checkedState, isCheckable, isDisabled, isFocused, isReadOnly, takesText, valueOf } from "./states.js";
import { validationMessageIn } from "./validation-message.js";

/** @typedef {import("./outline.js").Entry} Entry */
/** @typedef {import("./outline.js").Item} Item */
/** @typedef {Api.Sheet & { refs: boolean }} Sheet */

// Past so many rows, a table is written tightly: an agent names a row by its words.
const LONG_TABLE = 200;
const LONGEST_NAME = 500;
const LONGEST_TEXT = 10_000;
const LONGEST_URL = 300;
// These inputs have the role of a textbox or a button, and take only values of one form.
const TELLING_TYPES = /^(date|datetime-local|month|week|time|color|file)$/;
const AMBIGUOUS_IN_YAML =
  /^[-?:,[\]{}#&*!|>'"%@`\s]|: |:$| #|\s$|\p{Cc}|^(true|false|null|~|yes|no|on|off|[-+.\d][\d._e]*)$/iu;

/** @type {(text: string) => string} */
function scalar(text) {
  const cut = shorten(text, LONGEST_TEXT);
  return AMBIGUOUS_IN_YAML.test(cut) ? JSON.stringify(cut) : cut;
}

/** @type {(text: string) => string} */
const key = (text) => (/: | #/.test(text) ? `'${text.replace(/'/g, "''")}'` : text);

/** @type {(entry: Entry) => string[]} */
function statesOf({ element, role, clickable }) {
  const flag = (/** @type {string} */ name, /** @type {unknown} */ value) =>
    value === true || value === "true" ? [name] : value === "mixed" ? [`${name}=mixed`] : [];
  return [
    ...(TELLING_TYPES.test(inputType(element)) ? [`type=${inputType(element)}`] : []),
    ...flag("checked", isCheckable(element) && checkedState(element)),
    ...flag("disabled", (isControl(element) || clickable) && isDisabled(element)),
    ...flag("readonly", isControl(element) && isReadOnly(element)),
    ...flag("expanded", attr(element, "aria-expanded") ?? matches(element, "details[open] > summary")),
    ...flag("active", isControl(element) && isFocused(element)),
    ...flag("invalid", attr(element, "aria-invalid")),
    ...(role === "heading" ? [`level=${levelOf(element)}`] : []),
    ...flag("pressed", attr(element, "aria-pressed")),
    ...flag("selected", attr(element, "aria-selected") ?? matches(element, "option:checked")),
    ...(clickable ? ["cursor=pointer"] : []),
  ];
}

/** @type {(entry: Entry, withRef: boolean) => string} */
function headOf(entry, withRef) {
  const name = entry.name ? ` ${JSON.stringify(shorten(entry.name, LONGEST_NAME))}` : "";
  const ref = withRef && tagOf(entry.element) !== "option" ? [`ref=${refOf(entry.element)}`] : [];
  return entry.role + name + [...statesOf(entry), ...ref].map((state) => ` [${state}]`).join("");
}

/** @type {(entry: Entry) => string} what a field holds */
function heldText({ element, children }) {
  if (isInput(element) && inputType(element) === "file")
    return Array.from(element.files ?? [], (file) => file.name).join(", ");
  const holds = takesText(element) || matches(element, "progress,meter,[aria-valuenow]");
  const value = holds && children.length === 0 ? (valueOf(element) ?? "") : "";
  return value && isPassword(element) ? MASK : value;
}

/** @type {(item: Item) => boolean} */
const isOperable = (item) =>
  typeof item !== "string" && (isControl(item.element) || item.clickable || item.role === "combobox");

/** @type {(item: Item, test: (entry: Entry) => boolean) => boolean} */
const hasInside = (item, test) =>
  typeof item !== "string" &&
  item.children.some((child) => typeof child !== "string" && (test(child) || hasInside(child, test)));

/** @type {(item: Item, refs: boolean) => string} part of a row's one line */
function inline(item, refs) {
  if (typeof item === "string") return item;
  if (isOperable(item) || item.role === "img") {
    const value = isSelect(item.element) ? (item.element.selectedOptions[0]?.label ?? "") : heldText(item);
    const text = value || (item.name === "" ? item.children.map((child) => inline(child, refs)).join(" ") : "");
    return headOf(item, refs && isOperable(item)) + (text ? ` ${JSON.stringify(normalize(text))}` : "");
  }
  return item.children.map((child) => inline(child, refs)).join(" ") || item.name;
}

/** @type {(entry: Entry) => string[]} */
function propertiesOf({ element, role, name }) {
  const url = role === "link" ? attr(element, "href") : null;
  const hint = attr(element, "placeholder");
  const refusal = isControl(element) ? validationMessageIn(element) : "";
  return [
    ...(url ? [`/url: ${scalar(shorten(url, LONGEST_URL))}`] : []),
    ...(hint && normalize(hint) !== name ? [`/placeholder: ${scalar(hint)}`] : []),
    ...(refusal ? [`/validation: ${scalar(refusal)}`] : []),
  ];
}

/** @type {(item: Item, level: number, depth: number, sheet: Sheet, crowded?: boolean) => void} */
function write(item, level, depth, sheet, crowded = false) {
  const line = (/** @type {string} */ text, deeper = 0) =>
    void sheet.lines.push(`${"  ".repeat(level + deeper)}- ${text}`);
  if (typeof item === "string") return line(`text: ${scalar(item)}`);
  if (item.role === "row" && !hasInside(item, ({ role }) => role === "iframe" || role === "row")) {
    // The controls' refs are enough to act on a row that has some.
    const head = headOf(item, sheet.refs && (item.clickable || !(crowded || hasInside(item, isOperable))));
    const cells = item.children.map((cell) => inline(cell, sheet.refs)).join(crowded ? "|" : " | ");
    return line(cells ? `${head}: ${rowScalar(cells)}` : head);
  }
  const head = key(headOf(item, sheet.refs));
  const held = heldText(item);
  const children = held ? [held] : item.children;
  const properties = propertiesOf(item);
  if (properties.length === 0 && children.length === 1 && typeof children[0] === "string") {
    return line(`${head}: ${scalar(children[0])}`);
  }
  const opens = level + 1 < depth;
  if (opens && item.role === "iframe")
    sheet.frames.push({ line: sheet.lines.length, level: level + 1, handle: handleOf(item.element) });
  if (!opens || properties.length + children.length === 0) return line(head);
  line(`${head}:`);
  properties.forEach((property) => line(property, 1));
  children.forEach((child) => write(child, level + 1, depth, sheet, children.length > LONG_TABLE));
}

/** @type {(cells: string) => string} in single quotes if in any, which leaves the controls' names unescaped */
function rowScalar(cells) {
  const cut = shorten(cells, LONGEST_TEXT).replace(/\p{Cc}/gu, " ");
  return AMBIGUOUS_IN_YAML.test(cut) ? `'${cut.replace(/'/g, "''")}'` : cut;
}

/**
 * @param {Element} element
 * @param {{depth: number, refs: boolean}} options
 * @returns the lines, and for each frame the line that its own snapshot belongs under
 */
export function snapshotOf(element, { depth, refs }) {
  /** @type {Sheet} */
  const sheet = { refs, lines: [], frames: [] };
  outlineOf(element).forEach((item) => write(item, 0, depth, sheet));
  return { lines: sheet.lines, frames: sheet.frames };
}
