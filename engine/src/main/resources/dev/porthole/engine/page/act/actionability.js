// Why an element cannot be acted on yet, in the shape that Java turns into a problem.

import { describe } from "../describe.js";
import { activeModal } from "../modal.js";
import { isPassword } from "../passwords.js";
import { surfaceOf } from "../reachability.js";
import { Refusal } from "../engine-error.js";
import { isDisabled, isInert } from "../states.js";

/** @type {(code: string, element: Element, details?: Partial<Api.PageProblem>) => { notReady: Api.PageProblem }} */
export function notReady(code, element, details = {}) {
  return { notReady: { code, element: describe(element), ...details } };
}

/** @type {(code: string, element: Element, details?: Partial<Api.PageProblem>) => Refusal} */
export function refusal(code, element, details = {}) {
  return new Refusal(code, { element: describe(element), ...details });
}

/** @type {(element: Element) => Api.Subject} */
export function acted(element) {
  return { element: describe(element), secret: isPassword(element) };
}

/** @param {Element} element */
export function whyInert(element) {
  if (!isInert(surfaceOf(element))) return null;
  const modal = activeModal();
  return notReady("INERT", element, { obstacle: modal && describe(modal) });
}

/** @param {Element} element */
export function whyUnusable(element) {
  return whyInert(element) ?? (isDisabled(element) ? notReady("DISABLED", element) : null);
}
