// Code editors that take keys in a hidden element under the caret, and draw their lines elsewhere.
import { style } from "../clipping.js";
import { attr, isText, isTextArea, matches, previousElement, rawTextOf, rectOf, selectAll, tagOf } from "../dom.js";
import { memo } from "../memo.js";
import { isEditor, roleOf } from "../roles.js";
import { childrenOf, closest, descendantsOf, lineage, parentOf } from "../tree.js";
import { isRendered, isSeen, isVisible } from "../visibility.js";

const CARET_SIZED = 24;
// A gutter's line numbers are in boxes narrower than this share of the editor.
const GUTTER_SHARE = 0.3;
const MAX_WRAPPERS = 3;

/** @type {(element: Element) => boolean} whether it is a text area that a widget keeps for its own use */
export const isEditorsHelper = (element) => matches(element, "textarea[aria-hidden=true][readonly]");

/** @type {(editor: Element) => boolean} whether all the text in an editable element is its placeholder's */
export function showsOnlyPlaceholder(editor) {
  const text = rawTextOf(editor).trim();
  return selectAll(editor, "[contenteditable=false], [aria-hidden=true]").some(
    (each) => rawTextOf(each).trim() === text,
  );
}

/** @type {(field: Element) => Element | null} the box of an editable element and the gutter beside it */
export function boxWithGutter(field) {
  const gutter = isEditor(field) ? previousElement(field) : null;
  return gutter && attr(gutter, "aria-hidden") === "true" ? parentOf(field) : null;
}

/** @type {(field: Element) => boolean} */
function hidesUnderCaret(field) {
  if (isTextArea(field)) return !isVisible(field) || rectOf(field).width <= CARET_SIZED;
  if (attr(field, "role") !== "textbox" || isEditor(field) || tagOf(field) === "input") return false;
  return (
    rectOf(field).width <= CARET_SIZED || (Reflect.get(field, "editContext") && style(field).position === "absolute")
  );
}

/** @type {(field: Element) => Element | null} the box in which the text is drawn, if the field is only its place for keys */
export const editorSurfaceOf = memo((field) => {
  if (!matches(field, "textarea,[role=textbox]") || isEditorsHelper(field)) return null;
  if (roleOf(field) !== "textbox" || !isRendered(field) || style(field).visibility !== "visible") return null;
  if (!hidesUnderCaret(field)) return null;
  const surface = lineage(field)
    .slice(1, MAX_WRAPPERS + 1)
    .find((each) => rectOf(each).height >= 10 && rectOf(each).width > 2 * CARET_SIZED);
  return surface && !matches(surface, "body,form") ? surface : null;
});

/** @type {(element: Element) => Element | null} the place for keys of the one editor that it is, or is drawn around */
export function editorInputIn(element) {
  const inputs = [element, ...descendantsOf(element)].filter(editorSurfaceOf);
  const surface = inputs.length === 1 && editorSurfaceOf(inputs[0]);
  const isOtherField = (/** @type {Element} */ part) =>
    matches(part, "input,textarea") && isSeen(part) && !lineage(part).includes(surface || element);
  return surface && !descendantsOf(element).some(isOtherField) ? inputs[0] : null;
}

/** @type {(surface: Element) => string[]} from top to bottom. Of a long text, only some are drawn. */
export function linesIn(surface) {
  const hasText = (/** @type {Element} */ part) => childrenOf(part).some((child) => isText(child) && child.data !== "");
  const isBlock = (/** @type {Element} */ part) => tagOf(part) !== "span" && !style(part).display.startsWith("inline");
  const first = descendantsOf(surface)
    .filter((part) => hasText(part) && !isTextArea(part) && attr(part, "role") !== "textbox" && isSeen(part))
    .map((part) => closest(part, isBlock) ?? part)
    .find((block) => rectOf(block).width > GUTTER_SHARE * rectOf(surface).width);
  if (!first) return [];
  const isLine = (/** @type {Element} */ part) =>
    tagOf(part) === tagOf(first) &&
    part.classList[0] === first.classList[0] &&
    isVisible(part) &&
    !editorSurfaceOf(part);
  // The lines are siblings, or have a wrapper each. An overlay may repeat some of them further out.
  const [, parent, grandparent] = lineage(first);
  const siblings = descendantsOf(parent).filter(isLine);
  const lines = siblings.length > 1 || parent === surface ? siblings : descendantsOf(grandparent).filter(isLine);
  return lines
    .filter((line) => !lines.some((other) => other !== line && line.contains(other)))
    .sort((a, b) => rectOf(a).top - rectOf(b).top)
    .map((line) =>
      rawTextOf(line)
        .replaceAll("\u00a0", " ")
        .replace(/[\u200b\u200c]/g, ""),
    );
}
