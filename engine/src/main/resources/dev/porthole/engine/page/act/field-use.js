// A button that follows the wiping of a field may cancel the edit, or save what is now empty. A button that cancels only
// takes the field away, so anything more counts as a use of it.

import { readLedger } from "../pending/work.js";
import { visibleText } from "../text.js";
import { selectEverywhere } from "../tree.js";
import { isVisible } from "../visibility.js";
import { textIn } from "./fields.js";

const CONTROLS = "button, a[href], [role=button]";

/** @param {import("../pending/work.js").Item} item */
const carriesData = ({ kind, name }) =>
  kind === "socket" || name === "IndexedDB" || (kind === "request" && !name.startsWith("GET "));

const countSubmissions = () =>
  readLedger().items.filter((item) => item.ofLastAction && !item.standing && carriesData(item)).length;

/** @returns {string[]} */
const wordsOf = (/** @type {string} */ text) => text.match(/\p{L}+/gu) ?? [];

const wordsShown = () => wordsOf(visibleText(document.documentElement));

/**
 * Whether the page shows a word that it did not. A view that comes back in an editor's place has the old value, and
 * controls to open the editor again.
 * @param {string[]} before
 */
function hasSaidSomething(before) {
  const known = new Set([...before, ...selectEverywhere(CONTROLS).flatMap((control) => wordsOf(visibleText(control)))]);
  return wordsShown().some((word) => !known.has(word));
}

/** @param {Element} field whether its form is saved by a submit button, which the pressed one is not */
const hasOtherWayToSave = (field) =>
  Array.from(/** @type {HTMLInputElement} */ (field).form?.elements ?? []).some(
    (control) => Reflect.get(control, "type") === "submit",
  );

/**
 * Returns a test of whether the page has since read the field's value, is sending or storing data, or has removed the
 * field and announced something.
 * @param {Element} field
 */
export function watchUseOf(field) {
  const submissions = countSubmissions();
  const before = hasOtherWayToSave(field) ? null : [...wordsShown(), ...wordsOf(textIn(field))];
  let read = false;
  const noteRead = () => (read = true);
  field.addEventListener("porthole-value-read", noteRead, { once: true });
  addEventListener("formdata", noteRead, { capture: true, once: true });
  field.dispatchEvent(new Event("porthole-watch-value", { composed: true }));
  return () =>
    read || countSubmissions() > submissions || (before !== null && !isVisible(field) && hasSaidSomething(before));
}
