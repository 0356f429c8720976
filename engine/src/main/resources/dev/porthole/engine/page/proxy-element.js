// What a person points at in place of a control that the page hides: its label, or a widget's surface.
import { overlap, style } from "./clipping.js";
import {
  hasAttr,
  inputType,
  isFrame,
  isSelect,
  matches,
  nextElement,
  previousElement,
  rectOf,
  referencedBy,
} from "./dom.js";
import { isClickable } from "./drawn/paint.js";
import { boxOf, isCustomDropdown } from "./dropdown.js";
import { labelsOf } from "./labels.js";
import { memo } from "./memo.js";
import { isEditor, roleOf } from "./roles.js";
import { isCheckable, takesText } from "./states.js";
import { descendantsOf, lineage, parentOf } from "./tree.js";
import { isRendered, isSeen, isVisible } from "./visibility.js";
import { compositeSurfaceOf } from "./widgets/composites.js";

const NATIVE = "input,select,textarea";
const MAX_WRAPPERS = 3;

/** @type {(wrapper: Element) => boolean} such as a dialog about to fade in, whose backdrop stands in for nothing */
const isTransparentPanel = (wrapper) => isVisible(wrapper) && !isSeen(wrapper) && wrapper.childElementCount > 1;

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
    if (isTransparentPanel(wrapper)) return isCheckable(control) ? wrapper : null;
    if (isSeen(wrapper)) return overlap(around, rectOf(wrapper)) ? wrapper : null;
    wrapper = parentOf(wrapper);
  }
  return null;
}

/** @type {(part: Element) => boolean} what has a label or a name of its own is another field, and no surface */
const isOwnField = (part) => matches(part, NATIVE) && (hasAttr(part, "name") || labelsOf(part).length > 0);

/** @type {(widget: Element | null, control: Element) => Element | null} */
function surfaceIn(widget, control) {
  if (!widget || !isSeen(widget)) return null;
  const parts = [widget, ...descendantsOf(widget)];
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

/** @type {(control: Element) => Element | null} a box that takes clicks, around a control that is not drawn at all */
function clickableAround(control) {
  if (!matches(control, "select,[type=checkbox],[type=radio]")) return null;
  for (const wrapper of lineage(control).slice(1, MAX_WRAPPERS + 1)) {
    const holdsAnother = (/** @type {Element} */ part) =>
      part !== control && (matches(part, "select,[type=checkbox],[type=radio]") || isOwnField(part));
    if (wrapper === document.body || !isRendered(wrapper) || descendantsOf(wrapper).some(holdsAnother)) break;
    if (isTransparentPanel(wrapper)) break;
    if (isSeen(wrapper) && (isCustomDropdown(wrapper) || isClickable(wrapper))) return wrapper;
  }
  return null;
}

/** @type {(select: Element, parent: Element) => Element | null} a widget near a dropdown that has the same label */
function namesakeOf(select, parent) {
  const labels = [...labelsOf(select), ...referencedBy(select, "aria-labelledby")];
  const sharesLabel = (/** @type {Element} */ part) =>
    referencedBy(part, "aria-labelledby").some((label) => labels.includes(label));
  return descendantsOf(parent).find((part) => isCustomDropdown(part) && sharesLabel(part) && isSeen(part)) ?? null;
}

/** @type {(control: Element) => Element | null} the box of a dropdown whose input is not seen, or ignores the pointer */
function boxInPlaceOf(control) {
  if (!isCustomDropdown(control) || !isRendered(control)) return null;
  const box = isSeen(control) && style(control).pointerEvents !== "none" ? control : boxOf(control);
  return box === control ? null : box;
}

/** @type {(control: Element) => Element | null} null if the control can be pointed at itself, or not at all */
export const standInOf = memo((control) => {
  const surface = compositeSurfaceOf(control);
  if (surface || !matches(control, NATIVE)) return surface;
  const box = boxInPlaceOf(control);
  if (box || isVisible(control)) return box;
  const labels = [...labelsOf(control), ...referencedBy(control, "aria-labelledby")];
  if (isCheckable(control) || inputType(control) === "file") {
    return labels.find(isSeen) ?? wrapperOf(control) ?? clickableAround(control);
  }
  const parent = parentOf(control);
  if (!parent || !isRendered(parent) || matches(control, "[type=submit],[type=button],[type=reset]")) return null;
  if (inputType(control) === "hidden" && labelsOf(control).length === 0) return null;
  const around = clickableAround(control);
  if (around && isCustomDropdown(around)) return around;
  const beside = surfaceIn(nextElement(control), control) ?? surfaceIn(previousElement(control), control);
  return beside ?? (isSelect(control) ? namesakeOf(control, parent) : null) ?? wrapperOf(control) ?? around;
});
