// A dropdown that the page draws itself: the box around its control, and the values and tags shown in that box.
import { style } from "./clipping.js";
import { attr, isElement, isInput, matches, rectOf, referencedBy } from "./dom.js";
import { areaOf, bordersOf, floats, isBoxed, isClickable, isFilled, piecesOf } from "./drawn/paint.js";
import { normalize } from "./matching.js";
import { memo } from "./memo.js";
import { isEditor } from "./roles.js";
import { shortText, visibleText } from "./text.js";
import { closest, descendantsOf, lineage, parentOf } from "./tree.js";
import { isSeen, isVisible } from "./visibility.js";

/** @typedef {{label: string, element: Element}} ShownChoice */

const MAX_WRAPPERS = 6;
const TALLEST_BOX_PX = 200;
const DROPDOWN = ":is([role=combobox], [aria-haspopup=listbox]):not(select, textarea)";
const NO_VALUE = `label, legend, kbd, select, svg, [aria-hidden=true], [role=menu], [role=status], [role=tooltip],
  [role=option]:not([aria-selected=true])`;
const PLACEHOLDER = "[data-placeholder=''], [data-placeholder=true], [data-placeholder-shown]";
const PROMPT = /^\W*(please (select|choose|pick)\b|(select|choose|pick)( (an?|one|your)\b|.*(…|\.\.\.|--|—)$))/i;
const WORD = /[\p{L}\p{N}]/u;

/** @type {(element: Element) => boolean} whether its markup says that it is a dropdown, and it is no native one */
export const isCustomDropdown = (element) => matches(element, DROPDOWN) && !isEditor(element);

/** @type {(wrapper: Element, input: Element) => boolean} whether it is small, and holds no other field or link */
export const wrapsOnly = (wrapper, input) =>
  !matches(wrapper, "body, form") &&
  rectOf(wrapper).height <= TALLEST_BOX_PX &&
  !descendantsOf(wrapper).some((part) => part !== input && matches(part, "input, textarea, a[href]") && isSeen(part));

/** @type {(element: Element) => boolean} */
const hasOutline = (element) => bordersOf(element) > 0 || style(element).boxShadow !== "none";

/** @type {(wrapper: Element) => boolean} */
function looksLikeField(wrapper) {
  const takesCaret = style(wrapper).cursor === "text" && style(parentOf(wrapper) ?? wrapper).cursor !== "text";
  return matches(wrapper, DROPDOWN) || isBoxed(wrapper) || hasOutline(wrapper) || takesCaret || isClickable(wrapper);
}

/** @type {(control: Element) => Element} what a person sees as the dropdown, of which an input may be a small part */
export const boxOf = memo((control) => {
  if (!isInput(control) || (isSeen(control) && hasOutline(control))) return control;
  for (const wrapper of lineage(control).slice(1, MAX_WRAPPERS + 1)) {
    if (!wrapsOnly(wrapper, control)) break;
    if (isSeen(wrapper) && looksLikeField(wrapper)) return wrapper;
  }
  return control;
});

/** @type {(control: Element) => HTMLInputElement | undefined} the input in which a dropdown takes text or shows its value */
export const inputOf = (control) =>
  [control, ...descendantsOf(control)].filter(isInput).find((input) => /^(text|search|email)$/.test(input.type));

/** @type {(part: Element, input: Element | undefined) => boolean} */
function isPlaceholder(part, input) {
  if (matches(part, PLACEHOLDER) || attr(part, "data-placeholder") === visibleText(part)) return true;
  if (!/placeholder/i.test(`${attr(part, "class")} ${attr(part, "id")}`)) return false;
  // One element may show the prompt and later the value, which has the colour of typed text.
  return !input || style(part).color !== style(input).color || style(part).opacity !== "1";
}

/** @type {(part: Element, input: Element | undefined) => boolean} a label without markup, which lies over the input */
const isFloatingLabel = (part, input) =>
  input !== undefined && floats(part) && attr(input, "aria-label") === visibleText(part);

/** @type {(part: Element, box: Element, input: Element | undefined) => boolean} not in a list below, nor after the caret */
function liesInValueArea(part, box, input) {
  const [own, around] = [areaOf(part), rectOf(box)];
  const middle = (own.top + own.bottom) / 2;
  if (middle < around.top || middle > around.bottom) return false;
  return !input || !isSeen(input) || own.left < rectOf(input).right || middle < rectOf(input).top;
}

/** @type {(control: Element) => ShownChoice[]} the texts in a dropdown's box, but for its prompt, label and icons */
export const shownChoices = memo((control) => {
  const box = boxOf(control);
  const input = inputOf(control);
  const lists = ["aria-controls", "aria-owns"].flatMap((name) => referencedBy(control, name));
  const apart = [...lists, ...(input ? referencedBy(input, "aria-labelledby") : [])];
  const isBlock = (/** @type {Element} */ part) =>
    part === box || isBoxed(part) || !/^(inline|contents)$/.test(style(part).display);
  /** @type {Map<Element, string>} */
  const texts = new Map();
  const collect = (/** @type {Element} */ part) => {
    if (apart.includes(part) || isPlaceholder(part, input) || (part !== box && isFloatingLabel(part, input))) return;
    for (const piece of piecesOf(part)) {
      if (isElement(piece)) {
        if (!matches(piece, NO_VALUE)) collect(piece);
      } else if (shortText(part, 0) !== "") {
        const block = closest(part, isBlock) ?? box;
        texts.set(block, (texts.get(block) ?? "") + piece.textContent);
      }
    }
  };
  collect(box);
  return Array.from(texts, ([element, text]) => ({
    element,
    label: normalize(text).replace(/^[×✕✖] ?| ?[,×✕✖▾▼⌄]$/g, ""),
  })).filter(({ element, label }) => WORD.test(label) && !label.endsWith(":") && liesInValueArea(element, box, input));
});

/** @type {(control: Element) => string[]} */
export const shownLabels = (control) => shownChoices(control).map(({ label }) => label);

/**
 * An option may be worded the same, so only a check for emptiness goes by this.
 * @type {(text: string, names: string[]) => boolean} whether it asks for a choice, as "Select one" and "Choose city" do
 */
export function isPrompt(text, names) {
  const subject = /^(?:select|choose|pick) (.+)/i.exec(text)?.[1].toLowerCase();
  return PROMPT.test(text) || names.some((name) => normalize(name).toLowerCase() === subject);
}

/** @type {(piece: Node) => boolean} an empty layer that gives its parent a colour */
const isBackdrop = (piece) => isElement(piece) && floats(piece) && isFilled(piece) && piecesOf(piece).length === 0;

/** @type {(control: Element) => ShownChoice[]} the choices that are each drawn in a small box of their own */
export const tagsOf = memo((control) => {
  const box = boxOf(control);
  const shown = shownChoices(control);
  return shown.flatMap(({ element, label }) => {
    const tag = closest(element, (up) => up === box || isBoxed(up) || piecesOf(up).some(isBackdrop));
    const parts = tag && tag !== box ? descendantsOf(tag) : null;
    const holdsMore = parts?.some((part) => matches(part, "input, select"));
    return tag && parts && !holdsMore ? [{ element: tag, label }] : [];
  });
});

/** @type {(tag: Element) => Element | undefined} the button or cross that takes a tag away */
export function removerOf(tag) {
  const parts = descendantsOf(tag).filter(isVisible);
  const isCross = (/** @type {Element} */ part) =>
    !matches(part, "svg *, img") &&
    rectOf(part).width < rectOf(tag).width * 0.9 &&
    !WORD.test(shortText(part, 1) ?? "long") &&
    (style(part).cursor === "pointer" || matches(part, "svg, [onclick]"));
  return parts.findLast((part) => matches(part, "button, [role=button]")) ?? parts.findLast(isCross);
}
