// The keyboard: a key's events, and what a browser does on the common keys if the page lets it.

import { matches } from "../../../../engine/page/dom.js";
import { closest } from "../../../../engine/page/tree.js";
import { dispatch, realmOf } from "../builtins.js";
import { change, commit, isEditable, isTextField, moveCaret, selectAll } from "./editing.js";
import { fire, fireNow, heldKeys } from "./dispatch.js";
import { focusByTab, focused } from "./focus.js";

/** @typedef {{ key: { key: string, code: string, keyCode: number, location: number }, modifiers: number, text?: string }} Stroke */
/** @typedef {ReturnType<typeof heldKeys>} Held */

const BUTTON = "button, summary, input:is([type=button], [type=submit], [type=reset], [type=image])";
const TOGGLE = "input:is([type=checkbox], [type=radio])";

/** @type {Record<string, (target: Element, held: Held) => void>} */
const ON_KEY_DOWN = {
  Backspace: (target) => change(target, "deleteContentBackward"),
  Delete: (target) => change(target, "deleteContentForward"),
  Tab: (target, { shiftKey }) => focusByTab(target, shiftKey ? -1 : 1),
  Escape: dismiss,
  Home: (target, { shiftKey }) => moveCaret(target, "backward", "lineboundary", shiftKey),
  End: (target, { shiftKey }) => moveCaret(target, "forward", "lineboundary", shiftKey),
  ArrowLeft: (target, { shiftKey }) => moveCaret(target, "backward", "character", shiftKey),
  ArrowRight: (target, { shiftKey }) => moveCaret(target, "forward", "character", shiftKey),
  ArrowUp: (target, { shiftKey }) => step(target, -1) || moveCaret(target, "backward", "line", shiftKey),
  ArrowDown: (target, { shiftKey }) => step(target, 1) || moveCaret(target, "forward", "line", shiftKey),
};

/** @type {Record<string, (target: Element) => void>} with Control or Meta */
const SHORTCUTS = {
  a: selectAll,
  z: (target) => change(target, "historyUndo"),
  Z: (target) => change(target, "historyRedo"),
};

/** @type {Element | null} what the space bar is holding down */
let spaced = null;

/** @param {Stroke} stroke */
const detailsOf = ({ key, modifiers }) => ({ ...key, which: key.keyCode, ...heldKeys(modifiers) });

/** @param {Element} target */
const click = (target) => fireNow(target, "PointerEvent", "click", { pointerId: -1 });

/** @param {Stroke} stroke */
export async function keyDown(stroke) {
  const details = detailsOf(stroke);
  if (!(await fire(focused(), "KeyboardEvent", "keydown", details))) return;
  const table = details.ctrlKey || details.metaKey ? SHORTCUTS : ON_KEY_DOWN;
  if (Object.hasOwn(table, details.key)) table[details.key](focused(), details);
  if (!stroke.text) return;
  const charCode = stroke.text.charCodeAt(0);
  const typed = { ...details, charCode, keyCode: charCode, which: charCode };
  if (!(await fire(focused(), "KeyboardEvent", "keypress", typed))) return;
  const target = focused();
  if (details.key === "Enter") enter(target, details);
  else if (details.key === " " && matches(target, `${BUTTON}, ${TOGGLE}`)) spaced = target;
  else change(target, "insertText", stroke.text);
}

/** @param {Stroke} stroke */
export async function keyUp(stroke) {
  const target = focused();
  const allowed = await fire(target, "KeyboardEvent", "keyup", detailsOf(stroke));
  if (allowed && spaced === target) click(target);
  spaced = null;
}

/** @param {{ text: string }} insertion */
export const insertText = ({ text }) => change(focused(), "insertText", text);

/** @param {Element} target @param {Held} held */
function enter(target, { shiftKey }) {
  if (matches(target, `${BUTTON}, a[href], area[href]`)) click(target);
  else if (matches(target, "input")) submitFrom(/** @type {HTMLInputElement} */ (target));
  else if (isEditable(target)) change(target, shiftKey || isTextField(target) ? "insertLineBreak" : "insertParagraph");
}

/** A form is sent by its first submit button, or without one if it has a single field. */
function submitFrom(/** @type {HTMLInputElement} */ field) {
  const { form } = field;
  commit(field);
  if (!form) return;
  let fields = 0;
  for (const control of /** @type {ParentNode} */ (field.getRootNode()).querySelectorAll("button, input")) {
    const { form: owner, type, disabled } = /** @type {HTMLInputElement} */ (control);
    if (owner !== form) continue;
    if (type === "submit" || type === "image") return void (disabled || click(control));
    if (type !== "hidden" && isTextField(control)) fields++;
  }
  if (fields <= 1) HTMLFormElement.prototype.requestSubmit.call(form);
}

/** @param {Element} target closes the popover or modal dialog that Escape would */
function dismiss(target) {
  const owner = target.ownerDocument;
  const popovers = "showPopover" in target ? owner.querySelectorAll(":popover-open:not([popover=manual])") : [];
  if (popovers.length > 0) return /** @type {HTMLElement} */ (popovers[popovers.length - 1]).hidePopover();
  const modal = closest(target, (each) => matches(each, "dialog:modal")) ?? owner.querySelector("dialog:modal");
  if (modal && fireNow(modal, "Event", "cancel", { bubbles: false })) /** @type {HTMLDialogElement} */ (modal).close();
}

/** @param {Element} target @param {1 | -1} down @returns {boolean} whether the arrow keys change its value */
function step(target, down) {
  const control = /** @type {HTMLInputElement & HTMLSelectElement} */ (target);
  const before = control.value;
  if (matches(target, "select:not([multiple])")) {
    let index = control.selectedIndex + down;
    while (control.options[index]?.disabled) index += down;
    if (control.options[index]) control.selectedIndex = index;
  } else if (matches(target, "input:is([type=number], [type=range]):not([readonly], [step=any])")) {
    control.stepDown(down);
  } else return false;
  if (control.value !== before) {
    const realm = realmOf(target);
    dispatch(target, new realm.Event("input", { bubbles: true, composed: true }));
    dispatch(target, new realm.Event("change", { bubbles: true }));
  }
  return true;
}
