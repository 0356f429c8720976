// A button that follows the wiping of a field may cancel the edit, or save what is now empty. This tells them apart.

import { readLedger } from "../pending/work.js";

const countSubmissions = () =>
  readLedger().items.filter(
    ({ kind, name, ofLastAction, standing }) =>
      kind === "request" && ofLastAction && !standing && !name.startsWith("GET "),
  ).length;

/**
 * Returns a test of whether the page has since read the field's value, or is sending data.
 * @param {Element} field
 */
export function watchUseOf(field) {
  const submissions = countSubmissions();
  let read = false;
  const noteRead = () => (read = true);
  field.addEventListener("porthole-value-read", noteRead, { once: true });
  addEventListener("formdata", noteRead, { capture: true, once: true });
  field.dispatchEvent(new Event("porthole-watch-value", { composed: true }));
  return () => read || countSubmissions() > submissions;
}
