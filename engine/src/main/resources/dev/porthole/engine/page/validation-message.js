// The message that the browser shows at a control when it refuses a form. It is drawn outside the document.

import { withBuiltIns } from "./builtins.js";
import { focusedElement } from "./dom.js";
import { pathOf } from "./event-path.js";
import { nameOf } from "./names.js";
import { report } from "./report.js";
import { drawnContains } from "./tree.js";

/** @type {{ control: HTMLInputElement, event: Event }[]} the controls that the last validation found invalid */
let refused = [];
let reported = false;

/** The browser gives the focus to the control that it explains, and hides the message when that is valid or left. */
function explained() {
  const focused = focusedElement();
  const shown = refused.find(({ control, event }) => control === focused && !event.defaultPrevented);
  return shown?.control.validationMessage ? shown.control : null;
}

/** @param {Element} scope @returns {string} empty if no message shows at a control inside it */
export function validationMessageIn(scope) {
  const control = refused.length > 0 ? explained() : null;
  return control && drawnContains(scope, control) ? control.validationMessage : "";
}

/** Tells Java, for the message of any later failure. */
function tell() {
  withBuiltIns(() => {
    const control = explained();
    const lines = control ? [[nameOf(control), control.validationMessage].filter(Boolean).join(": ")] : [];
    if (control || reported) report({ notice: { topic: "VALIDATION", lines } });
    reported = control !== null;
  });
}

/** @param {Event} event */
function onInvalid(event) {
  withBuiltIns(() => {
    const silent = !dispatchEvent(new Event("porthole-silent-validation", { cancelable: true }));
    if (silent || !event.isTrusted) return;
    const control = /** @type {HTMLInputElement} */ (event.target);
    refused = [{ control, event }, ...refused.filter((other) => other.control !== control)];
    // By then the page has had its chance to cancel the event, and the browser has moved the focus.
    setTimeout(() => {
      refused = refused.filter((other) => other.control === focusedElement());
      tell();
    });
  });
}

/** @param {Event} event */
function onChange(event) {
  if (refused.length === 0 && !reported) return;
  withBuiltIns(() => {
    const ends = (/** @type {HTMLInputElement} */ control) => event.type === "focusout" || control.validity?.valid;
    refused = refused.filter(({ control }) => !pathOf(event).includes(control) || !ends(control));
  });
  tell();
}

/** @param {Event} event `invalid` events do not leave a shadow root, so each root that gets input is listened to */
function listenInRoots(event) {
  withBuiltIns(() => {
    for (const target of pathOf(event)) {
      const root = target instanceof Node ? target.getRootNode() : null;
      if (root instanceof ShadowRoot) root.addEventListener("invalid", onInvalid, true);
    }
  });
}

export function listenForValidation() {
  addEventListener("invalid", onInvalid, true);
  for (const type of ["input", "focusout"]) addEventListener(type, onChange, true);
  for (const type of ["click", "keydown"]) addEventListener(type, listenInRoots, true);
}
