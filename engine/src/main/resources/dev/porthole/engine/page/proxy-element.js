// What a person points at in place of a control that the page hides: its label, or a widget's surface.
import { overlap } from "./clipping.js";
import { hasAttr, inputType, isFrame, matches, nextElement, previousElement, rectOf, referencedBy } from "./dom.js";
import { labelsOf } from "./labels.js";
import { memo } from "./memo.js";
import { isEditor, roleOf } from "./roles.js";
import { isCheckable, takesText } from "./states.js";
import { descendantsOf, parentOf } from "./tree.js";
import { isRendered, isSeen, isVisible } from "./visibility.js";

const NATIVE = "input,select,textarea";
const MAX_WRAPPERS = 3;

/** @type {(control: Element) => Element | null} the visible box drawn around a control that was shrunk inside it */
function wrapperOf(control) {
  if (!isRendered(control) || !matches(control, "textarea,select,[type=checkbox],[type=radio],[role=combobox]")) {
    return null;
  }
  const { left, right, top, bottom } = rectOf(control);
  const around = { left: left - 4, right: right + 4, top: top - 4, bottom: bottom + 4 };
  let wrapper = parentOf(control);
  for (let level = 0; wrapper && level < MAX_WRAPPERS && wrapper !== document.body; level++) {
    if (descendantsOf(wrapper).some((other) => other !== control && matches(other, `${NATIVE},a[href]`))) break;
    if (isSeen(wrapper)) return overlap(around, rectOf(wrapper)) ? wrapper : null;
    wrapper = parentOf(wrapper);
  }
  return null;
}

/** @type {(widget: Element | null, control: Element) => Element | null} */
function surfaceIn(widget, control) {
  if (!widget || !isSeen(widget)) return null;
  const parts = [widget, ...descendantsOf(widget)];
  // What has a label or is submitted under a name of its own is another field, not a surface for this one.
  const isOwnField = (/** @type {Element} */ part) =>
    matches(part, NATIVE) && (hasAttr(part, "name") || labelsOf(part).length > 0);
  if (parts.some(isOwnField)) return null;
  if (matches(control, "select")) {
    const opens = (/** @type {Element} */ part) =>
      !matches(part, "select") && (/^(combobox|listbox)$/.test(roleOf(part)) || matches(part, "[aria-haspopup],input"));
    return parts.find((part) => opens(part) && isVisible(part)) ?? null;
  }
  const editor = parts.find((part) => (isEditor(part) || (isFrame(part) && part !== widget)) && isVisible(part));
  const field = parts.find((part) => takesText(part) && (isVisible(part) || wrapperOf(part)));
  if (editor || !field) return editor ?? null;
  if (!isVisible(field)) return wrapperOf(field);
  return labelsOf(control).some(isSeen) ? field : null;
}

/** @type {(control: Element) => Element | null} null if the control can be pointed at itself, or not at all */
export const standInOf = memo((control) => {
  if (!matches(control, NATIVE) || isVisible(control)) return null;
  const labels = [...labelsOf(control), ...referencedBy(control, "aria-labelledby")];
  if (isCheckable(control) || inputType(control) === "file") return labels.find(isSeen) ?? wrapperOf(control);
  const parent = parentOf(control);
  if (!parent || !isRendered(parent) || matches(control, "[type=submit],[type=button],[type=reset]")) return null;
  if (inputType(control) === "hidden" && labelsOf(control).length === 0) return null;
  return surfaceIn(nextElement(control), control) ?? surfaceIn(previousElement(control), control) ?? wrapperOf(control);
});
