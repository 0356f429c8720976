// The select action that is under way: its control, and how far the work on each choice has come.

import { isSelect, matches } from "../dom.js";
import { boxOf, inputOf, shownLabels } from "../dropdown.js";
import { Gone } from "../engine-error.js";
import { normalize } from "../matching.js";
import { standInOf } from "../proxy-element.js";
import { visibleText } from "../text.js";
import { descendantsOf, drawnContains, lineage, parentOf } from "../tree.js";
import { isVisible } from "../visibility.js";
import { LIST, drawnOptions } from "./drawn-options.js";
import { checkboxIn, pick } from "./options.js";

/** What can be chosen from by its markup alone. */
export const CHOOSER = `select, ${LIST}, [role=combobox], [aria-haspopup], [aria-expanded], button, [role=button], input`;

/**
 * @typedef {object} Step the work on one choice
 * @property {string} choice
 * @property {boolean} wanted false to take the choice back
 * @property {number} openings how often the widget has been clicked to open it
 * @property {boolean} sawOpen
 * @property {boolean} searched
 * @property {boolean} awaitedResults whether frames have been drawn since the search ended
 * @property {boolean} leftAsText whether no option matched, and the search text was left in the field
 * @property {Element[]} branches the options that have been clicked on the way to a nested one
 * @property {Element[]} retried those of them that needed a second click
 * @property {() => void} [onOpened] notes that the click which was asked for has arrived
 * @property {import("./option-search.js").Search} scrolling
 * @property {string[]} offered
 * @property {string} shown the text in and around the widget before
 * @property {string[]} values the values that it showed before
 * @property {Element | null} option the one that was clicked
 * @property {string} label
 * @property {string[]} others the folded labels of the other options
 */
/**
 * @typedef {object} Choosing
 * @property {Element} control
 * @property {() => Element | null} find
 * @property {HTMLSelectElement | null} native the dropdown, or the hidden one behind the widget
 * @property {Element | null} widget
 * @property {string[]} choices
 * @property {boolean} add
 * @property {boolean} orText whether a field that has no such option may keep the choice as its text
 * @property {ReturnType<typeof import("./input-retention.js").beginEntry>} note
 * @property {import("./drawn-options.js").Opening | null} opening
 * @property {string[]} tagsBefore
 * @property {string[]} chosenBefore the other options that were chosen when one was clicked
 * @property {string[]} labels those of the options that the choices have turned out to mean
 * @property {Step} [step]
 */

/** @type {Choosing | null} */
let choosing = null;

/** @param {Choosing} state */
export function beginChoosing(state) {
  choosing = state;
}

/** Follows a control that the page has replaced. */
export function current() {
  if (!choosing) throw new Gone();
  const found = choosing.control.isConnected ? null : choosing.find();
  return Object.assign(choosing, found && partsOf(found));
}

/** @param {Element} element */
export function partsOf(element) {
  const labelled = element instanceof HTMLLabelElement ? (element.control ?? element) : element;
  const inner = matches(labelled, CHOOSER) ? [] : descendantsOf(labelled);
  const isUsable = (/** @type {Element} */ each) => isVisible(standInOf(each) ?? each);
  const isControl = (/** @type {Element} */ each) => matches(each, "select, [role=combobox], [role=listbox]");
  const control = inner.find((each) => isControl(each) && isUsable(each)) ?? labelled;
  const native = isSelect(control) ? control : null;
  if (!native) return { control, native, widget: control };
  const standIn = standInOf(control);
  // A styled box around a transparent native dropdown is no widget.
  const isSkin =
    standIn &&
    drawnContains(standIn, native) &&
    !matches(native, "[hidden], [tabindex='-1']") &&
    native.checkVisibility();
  return { control, native, widget: isSkin ? null : standIn };
}

/** @param {Choosing} state */
export const widgetOf = ({ widget, control }) => widget ?? control;

/** @param {Choosing} state */
export const optionsOf = (state) => drawnOptions(widgetOf(state), state.opening);

/** @param {Choosing} state */
export function nativeOptions({ native, widget }) {
  const isOffered = (/** @type {HTMLOptionElement} */ option) => widget || getComputedStyle(option).display !== "none";
  return [...(native?.options ?? [])].filter(isOffered);
}

/** @param {Choosing} state @param {Element[]} options */
export function takesSeveral({ native, step }, options) {
  if (native) return native.multiple;
  if (options.length === 0 || step?.branches.length) return false;
  const saysSo = (/** @type {Element} */ each) => matches(each, "[aria-multiselectable=true], [role=menuitemcheckbox]");
  return lineage(options[0]).some(saysSo) || checkboxIn(options[0]) !== undefined;
}

/** @param {Choosing} state each value in the widget's box, and each part of a list with commas */
export function shownValues(state) {
  const widget = widgetOf(state);
  const texts = [...shownLabels(widget), normalize(inputOf(widget)?.value ?? "")].filter(Boolean);
  return [...new Set([...texts, ...texts.flatMap((text) => text.split(", "))])];
}

/** @param {Choosing} state what the widget shows, in itself or around it */
export function shownText(state) {
  const own = widgetOf(state);
  const fields = [own, ...descendantsOf(own)].filter((each) => matches(each, "input, textarea"));
  const values = fields.map((field) => /** @type {HTMLInputElement} */ (field).value);
  const box = boxOf(own);
  const around = fields.includes(box) ? (lineage(own).slice(1, 4).find(visibleText) ?? parentOf(own) ?? own) : box;
  return normalize([...values, visibleText(around)].join(" "));
}

/** @param {Choosing} state the native options that the choices name */
export function wantedOptions(state) {
  const picks = state.choices.map((choice) => pick(state.control, nativeOptions(state), choice));
  return picks.flatMap((picked) => ("option" in picked ? [picked.option] : []));
}
