// Fields that are made of several elements, as the rest of the page script sees them.
import { firstElement, hasAttr, selectFirst } from "../dom.js";
import { editorSurfaceOf, linesIn, showsOnlyPlaceholder } from "./code-editors.js";
import { ratingAround, scoreIn, starsIn } from "./ratings.js";
import { segmentedFieldAround, segmentedFieldOf, segmentedValue } from "./segments.js";
import { thumbAround } from "./sliders.js";
import { isEditor } from "../roles.js";

const PARTS = "[role=spinbutton],input[type=number],[role=radio],input[type=radio]";

/** @type {(element: Element) => boolean} whether it is a whole date in segments, or a whole rating */
export function isGroupedField(element) {
  const part = firstElement(element) && selectFirst(element, PARTS);
  return part !== null && (segmentedFieldAround(part) ?? ratingAround(part)) === element;
}

/** @type {(control: Element) => Element | null} what is drawn for the hidden control of a slider or a code editor */
export const compositeSurfaceOf = (control) => thumbAround(control) ?? editorSurfaceOf(control);

/** @type {(element: Element) => string | null} null if it is no such field */
export function compositeValueOf(element) {
  const surface = editorSurfaceOf(element);
  if (surface) return linesIn(surface).join("\n");
  if (isEditor(element) && !hasAttr(element, "aria-valuetext") && showsOnlyPlaceholder(element)) return "";
  const segmented = segmentedFieldOf(element);
  if (segmented) return segmentedValue(segmented);
  return starsIn(element).length > 0 ? String(scoreIn(element) || "") : null;
}
