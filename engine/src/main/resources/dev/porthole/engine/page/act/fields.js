// The element that really takes the keys for a target, and what it holds.

import { focusedElement, inputType, isFrame, isInput, isTextArea, matches } from "../dom.js";
import { withPagePatches } from "../builtins.js";
import { isEditor } from "../roles.js";
import { standInOf } from "../proxy-element.js";
import { takesText } from "../states.js";
import { descendantsOf, drawnContains, lineage } from "../tree.js";
import { isRendered, isVisible } from "../visibility.js";
import { editorInputIn, editorSurfaceOf, showsOnlyPlaceholder } from "../widgets/code-editors.js";

/** @type {(element: Element) => element is HTMLInputElement | HTMLTextAreaElement} */
export const isNativeField = (element) => isInput(element) || isTextArea(element);

/** @param {Element} element */
const takesKeys = (element) => (isNativeField(element) && takesText(element)) || isEditor(element);

/**
 * Returns the field behind a label, a wrapper, a component or a hidden original; an editor's frame; or null.
 * @param {Element} element
 * @returns {Element | null}
 */
export function fieldOf(element) {
  const standIn = standInOf(element);
  if (standIn && !drawnContains(standIn, element)) return isFrame(standIn) ? standIn : fieldOf(standIn);
  if (takesKeys(element) || isFrame(element)) return element;
  if (/** @type {HTMLElement} */ (element).isContentEditable) return lineage(element).find(isEditor) ?? element;
  if (element instanceof HTMLLabelElement && element.control) return fieldOf(element.control);
  const editor = editorInputIn(element);
  if (editor) return editor;
  const inner = descendantsOf(element).filter((each) => takesKeys(each) && isRendered(each));
  const shown = inner.length > 1 ? inner.filter(isVisible) : inner;
  if (shown.length === 1) return shown[0];
  return takesText(element) && !matches(element, "[role=combobox]") ? element : null;
}

/** @param {Element} field */
export function textIn(field) {
  if (isNativeField(field)) return field.value;
  return showsOnlyPlaceholder(field) ? "" : /** @type {HTMLElement} */ (field).innerText.replace(/\n+$/, "");
}

/** @param {Element} element */
export function hasFocus(element) {
  const focused = focusedElement();
  return focused !== null && (focused === element || drawnContains(element, focused));
}

/** @param {Element} element */
export function focus(element) {
  // A frame that lacks the focus still has an active element.
  if (hasFocus(element) && (window === top || document.hasFocus())) return;
  // Each method is taken first, since the page may have replaced it.
  const take = /** @type {HTMLElement} */ (element).focus.bind(element, { preventScroll: true });
  withPagePatches(take);
  if (window !== top && !document.hasFocus()) withPagePatches(window.focus.bind(window));
}

/** @param {Element} field */
export function selectContent(field) {
  if (isNativeField(field)) field.select();
  else getSelection()?.selectAllChildren(field);
}

/**
 * @param {Element} field
 * @returns {boolean} false if only the End key can, as in email and number fields
 */
export function moveCaretToEnd(field) {
  if (isNativeField(field)) {
    if (field.selectionStart === null) return field.value === "" || !/^(email|number)$/.test(inputType(field));
    if (!editorSurfaceOf(field)) field.setSelectionRange(field.value.length, field.value.length);
  } else if (/** @type {HTMLElement} */ (field).isContentEditable) {
    let last = field;
    while (
      last.lastChild instanceof HTMLElement &&
      last.lastChild.isContentEditable &&
      last.lastChild.hasChildNodes()
    ) {
      last = last.lastChild;
    }
    getSelection()?.selectAllChildren(last);
    getSelection()?.collapseToEnd();
  }
  return true;
}

/**
 * Tells the page's listeners of a change that no key can make.
 * @param {Element} control
 */
export function announceChange(control) {
  withPagePatches(control.dispatchEvent.bind(control, new Event("input", { bubbles: true, composed: true })));
  withPagePatches(control.dispatchEvent.bind(control, new Event("change", { bubbles: true })));
}

/** @param {Element} next takes the focus from the field that has it, unless that is part of this */
export function leaveField(next) {
  const field = /** @type {HTMLElement | null} */ (focusedElement());
  if (field && takesKeys(field) && !drawnContains(next, field)) withPagePatches(field.blur.bind(field));
}
