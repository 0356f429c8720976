// What state a control is in, native or ARIA.
import { attr, focusedElement, inputType, isInput, isSelect, isTextArea, matches, tagOf } from "./dom.js";
import { isGreyedOut } from "./drawn/greyed.js";
import { isDrawnRadioGroup } from "./drawn/radio-groups.js";
import { inputOf, isCustomDropdown, shownLabels } from "./dropdown.js";
import { isBehindModal } from "./modal.js";
import { isEditor, roleOf, setOf } from "./roles.js";
import { drawnLines, visibleText } from "./text.js";
import { stateOfToggle } from "./toggle-state.js";
import { closest, descendantsOf, drawnContains } from "./tree.js";
import { compositeValueOf } from "./widgets/composites.js";

const NOT_TEXT = setOf("button checkbox file hidden image radio reset submit");
const TEXT_ROLES = setOf("textbox searchbox spinbutton combobox slider");
const CHECKABLE_ROLES = setOf("checkbox radio switch menuitemcheckbox menuitemradio");

/** @type {(element: Element) => boolean} true also inside a disabled control, fieldset or aria-disabled group, and if greyed out */
export function isDisabled(element) {
  if (matches(element, ":disabled")) return true;
  // The browser switches off only its own controls. A component does so itself, by the same attribute.
  if (tagOf(element).includes("-") && matches(element, "[role][disabled]:not([disabled=false])")) return true;
  const deciding = closest(element, (candidate) => matches(candidate, ":disabled:not(fieldset),[aria-disabled]"));
  return deciding ? matches(deciding, ":disabled,[aria-disabled=true i]") : isGreyedOut(element);
}

/** @type {(element: Element) => boolean} */
export function isReadOnly(element) {
  if (attr(element, "aria-readonly") === "true") return true;
  if (isInput(element) || isTextArea(element)) return element.readOnly && takesText(element);
  return attr(element, "contenteditable") === "false" && takesText(element);
}

/** @type {(element: Element) => boolean} whether it is inert, or behind a modal dialog */
export function isInert(element) {
  return closest(element, (candidate) => matches(candidate, "[inert]")) !== null || isBehindModal(element);
}

/** @type {(element: Element) => boolean} whether a value can be filled in, were it enabled */
export function takesText(element) {
  if (isInput(element)) return !NOT_TEXT.has(element.type);
  return isTextArea(element) || isEditor(element) || (!isSelect(element) && TEXT_ROLES.has(roleOf(element)));
}

/** @type {(element: Element) => boolean} */
export function isCheckable(element) {
  return inputType(element) === "checkbox" || inputType(element) === "radio" || CHECKABLE_ROLES.has(roleOf(element));
}

/** @type {(element: Element) => boolean | "mixed" | null} null for what has no such state */
export function checkedState(element) {
  if (isInput(element) && (element.type === "checkbox" || element.type === "radio")) {
    return stateOfToggle(element);
  }
  const state = attr(element, "aria-checked") ?? attr(element, "aria-pressed");
  if (state === null) return isCheckable(element) ? false : null;
  return state === "mixed" ? state : state === "true";
}

/** @type {(element: Element) => boolean} */
export function isFocused(element) {
  const focused = focusedElement();
  if (focused === null) return false;
  return focused === element || (tagOf(element).includes("-") && drawnContains(element, focused));
}

/** @type {(element: Element) => string[]} the labels of what is chosen in a dropdown or a list */
export function chosenLabels(element) {
  if (isSelect(element)) return Array.from(element.selectedOptions, (option) => option.label);
  if (isCustomDropdown(element)) return shownLabels(element);
  return descendantsOf(element)
    .filter((option) => roleOf(option) === "option" && attr(option, "aria-selected") === "true")
    .map(visibleText);
}

/** @type {(element: Element) => string | null} null for what holds no value */
export function valueOf(element) {
  if (isCustomDropdown(element) && !matches(element, "[aria-valuetext]")) {
    const field = inputOf(element) ?? descendantsOf(element).find((part) => matches(part, "input,select"));
    return (field && /** @type {HTMLInputElement} */ (field).value) || shownLabels(element).join(", ");
  }
  const composite = compositeValueOf(element);
  if (composite !== null) return composite;
  if (isInput(element) || isTextArea(element) || isSelect(element)) return element.value;
  if (matches(element, "output,progress,meter")) return String(/** @type {HTMLOutputElement} */ (element).value);
  const stated = attr(element, "aria-valuetext") ?? attr(element, "aria-valuenow");
  if (stated !== null) return stated;
  if (roleOf(element) === "listbox") return chosenLabels(element).join(", ");
  if (isEditor(element)) return drawnLines(element);
  const radios =
    /group$/.test(roleOf(element)) || isDrawnRadioGroup(element)
      ? descendantsOf(element).filter((part) => roleOf(part) === "radio")
      : [];
  if (radios.length > 0) {
    const chosen = radios.find((radio) => checkedState(radio));
    return chosen ? (valueOf(chosen) ?? visibleText(chosen)) : "";
  }
  const wraps = takesText(element) || tagOf(element).includes("-");
  const inner = wraps ? descendantsOf(element).filter((other) => matches(other, "input,textarea,select")) : [];
  if (inner.length === 1) return valueOf(inner[0]);
  return takesText(element) ? drawnLines(element) : null;
}
