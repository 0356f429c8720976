// File inputs: gives them files, and catches the chooser that a click would open.

import { tell } from "./events.js";
import { dispatch, realmOf } from "./builtins.js";
import { intercept } from "../../../engine/page/intercept.js";

// The engine later wraps this to see whether the page uses a file, and our own use must not count.
const { add } = DataTransferItemList.prototype;

let catching = false;

/** @param {{ on: boolean }} order */
export function catchChoosers({ on }) {
  catching = on;
}

/** @param {import("./builtins.js").Realm} realm @param {string} frame */
export function watchChoosers(realm, frame) {
  /** @param {unknown} target @returns {boolean} whether its chooser was caught */
  function caught(target) {
    if (!catching || !(target instanceof realm.HTMLInputElement) || target.type !== "file") return false;
    tell("chooser", { frame, handle: Reflect.get(realm, "__portholeEngine").handleOf(target) });
    return true;
  }
  realm.addEventListener("click", (event) => caught(event.composedPath()[0]) && event.preventDefault(), true);
  // The input may be in no document, and then its click reaches no listener of ours.
  /** @type {Parameters<typeof intercept>[2]} */
  const unlessCaught = (original, self, args) => (caught(self) ? undefined : Reflect.apply(original, self, args));
  intercept(realm.HTMLElement.prototype, "click", unlessCaught);
  intercept(realm.HTMLInputElement.prototype, "showPicker", unlessCaught);
}

/**
 * @param {Element} input
 * @param {{ name: string, type: string, base64: string }[]} files
 */
export function setFiles(input, files) {
  const realm = realmOf(input);
  const transfer = new realm.DataTransfer();
  for (const { name, type, base64 } of files) {
    const binary = atob(base64);
    const bytes = new Uint8Array(binary.length);
    for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
    Reflect.apply(add, transfer.items, [new realm.File([bytes], name, { type })]);
  }
  /** @type {HTMLInputElement} */ (input).files = transfer.files;
  dispatch(input, new realm.Event("input", { bubbles: true, composed: true }));
  dispatch(input, new realm.Event("change", { bubbles: true }));
}
