// Changes text as a key would. The browser's editing commands do the work, so that limits, undo and `input` are its own.

import { matches } from "../../../../engine/page/dom.js";
import { dispatch, edit, realmOf } from "../builtins.js";
import { fireNow } from "./dispatch.js";

const TEXT_FIELD = `textarea, input:not([type=button], [type=checkbox], [type=color], [type=file], [type=image],
  [type=radio], [type=range], [type=reset], [type=submit])`;

/** For each `inputType`, its command. */
const COMMANDS = {
  insertText: "insertText",
  insertLineBreak: "insertLineBreak",
  insertParagraph: "insertParagraph",
  deleteContentBackward: "delete",
  deleteContentForward: "forwardDelete",
  historyUndo: "undo",
  historyRedo: "redo",
};

/** @type {WeakSet<Element>} the fields that were edited since their last `change` */
const edited = new WeakSet();

/** @type {(element: Element) => element is HTMLInputElement} */
export const isTextField = (element) => matches(element, TEXT_FIELD);

/** @param {Element} element */
export const isEditable = (element) =>
  isTextField(element) ? !element.readOnly : /** @type {HTMLElement} */ (element).isContentEditable;

/** @param {Element} target @param {keyof typeof COMMANDS} inputType @param {string} [data] */
export function change(target, inputType, data) {
  if (!isEditable(target) || !fireNow(target, "InputEvent", "beforeinput", { inputType, data })) return;
  if (!edited.has(target)) target.addEventListener("change", () => edited.delete(target), { once: true });
  edited.add(target);
  edit(target.ownerDocument, COMMANDS[inputType], data);
}

/** Enter commits a field's text. The browser would say so again when the field is left, which is held back. */
export function commit(/** @type {HTMLInputElement} */ field) {
  if (!edited.has(field)) return;
  const realm = realmOf(field);
  dispatch(field, new realm.Event("change", { bubbles: true }));
  const { value } = field;
  const root = field.getRootNode();
  /** @param {Event} event */
  function holdBack(event) {
    if (event.target !== field) return;
    if (event.isTrusted && field.value === value) event.stopImmediatePropagation();
    root.removeEventListener("change", holdBack, true);
  }
  root.addEventListener("change", holdBack, true);
}

/** @param {Element} target */
export function selectAll(target) {
  if (isTextField(target)) target.select();
  else edit(target.ownerDocument, "selectAll");
}

/** @param {Element} target @param {"forward" | "backward"} way @param {string} unit @param {boolean} extend */
export function moveCaret(target, way, unit, extend) {
  target.ownerDocument.getSelection()?.modify(extend ? "extend" : "move", way, unit);
}

/** @param {Element} target */
export function moveCaretToEnd(target) {
  if (isEditable(target)) moveCaret(target, "forward", "documentboundary", false);
}
