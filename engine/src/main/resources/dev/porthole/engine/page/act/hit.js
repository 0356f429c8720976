// Which element takes the pointer at a point, and whether that counts as pointing at a target.

import { isInput, matches, shadowOf } from "../dom.js";
import { boxOf, isCustomDropdown, wrapsOnly } from "../dropdown.js";
import { labelsOf } from "../labels.js";
import { standInOf } from "../proxy-element.js";
import { isCheckable, takesText } from "../states.js";
import { visibleText } from "../text.js";
import { drawnContains, lineage } from "../tree.js";
import { isVisible } from "../visibility.js";
import { isSkinOf } from "./decorative-overlays.js";

const CONTROLS = `a[href], button, input, select, textarea, summary, iframe, [role=button], [role=link], [role=checkbox],
  [role=switch], [role=radio], [role=tab], [role=option], [role^=menuitem], [role=treeitem]`;

/** @param {Element} element */
export const isControl = (element) => matches(element, CONTROLS);

/**
 * Returns what a person could point at to work a control, best first: itself, its stand-in or box, its labels.
 * @param {Element} element
 */
export function surfacesOf(element) {
  const standIn = standInOf(element);
  const labels = isInput(element) && (standIn || isVisible(element)) ? labelsOf(element) : [];
  const own = standIn ? [standIn, element] : [element, ...(isCustomDropdown(element) ? [boxOf(element)] : [])];
  return [...new Set([...own, ...labels])].filter(isVisible);
}

/**
 * Says whether pointing at `hit` is pointing at `surface`, and at no other control inside it.
 * @param {Element} hit
 * @param {Element} surface
 * @param {Element} target the control that the surface stands for
 */
export function landsOn(hit, surface, target) {
  const line = lineage(hit);
  const depth = line.indexOf(surface);
  if (depth < 0) return drawsToggle(hit, target) || passesThroughTo(hit, surface) || isSkinOf(hit, surface);
  const other = line.slice(0, depth).find((each) => each !== target && isControl(each));
  if (!other) return true;
  // A label passes no click on from a link inside it.
  if (matches(surface, "label") && surface !== target) return false;
  return other.getRootNode() === shadowOf(surface) || visibleText(other) === visibleText(surface);
}

/**
 * An empty label has no box of its own, yet may draw its checkbox or radio with a pseudo-element that lies over it.
 * @param {Element} hit
 * @param {Element} target
 */
function drawsToggle(hit, target) {
  return matches(target, "input[type=checkbox], input[type=radio]") && labelsOf(target).includes(hit);
}

/**
 * Text and icons often leave the pointer to the thing that they are drawn on. A control that does is switched off.
 * @param {Element} hit
 * @param {Element} surface
 */
function passesThroughTo(hit, surface) {
  if (getComputedStyle(surface).pointerEvents !== "none") return false;
  if (isDrawnOn(surface, hit)) return true;
  const line = lineage(surface);
  const depth = line.indexOf(hit);
  if (depth <= 0 || matches(hit, "html, body")) return false;
  const { cursor } = getComputedStyle(hit);
  // A row that toggles its checkbox keeps the pointer from it, so that one click is not two.
  if (isCheckable(surface) && cursor === "pointer") return true;
  // The box around a field may take the click for it, to place the caret or to open a picker.
  const isOwnBox = isInput(surface) && takesText(surface) && wrapsOnly(hit, surface);
  if (isOwnBox && (cursor === "text" || (cursor === "pointer" && surface.readOnly))) return true;
  return !line.slice(0, depth).some(isControl);
}

/** @type {(text: Element, shape: Element) => boolean} in SVG, what comes earlier is drawn underneath */
function isDrawnOn(text, shape) {
  const isSameImage =
    text instanceof SVGTextContentElement &&
    shape instanceof SVGGraphicsElement &&
    shape.ownerSVGElement === text.ownerSVGElement;
  return isSameImage && (shape.compareDocumentPosition(text) & Node.DOCUMENT_POSITION_FOLLOWING) !== 0;
}

/**
 * Returns the whole of what covers a target: the outermost box around `hit` that does not also hold the target.
 * @param {Element} hit
 * @param {Element} target
 */
export function coverOf(hit, target) {
  const apart = lineage(hit).filter((each) => !drawnContains(each, target));
  return (
    apart.find((each) => /fixed|sticky/.test(getComputedStyle(each).position)) ??
    apart.findLast((each) => getComputedStyle(each).position === "absolute") ??
    hit
  );
}
