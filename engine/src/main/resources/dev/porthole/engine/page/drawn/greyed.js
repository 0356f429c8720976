// Links and drawn buttons that a page switches off by styling alone.
import { style } from "../clipping.js";
import { matches } from "../dom.js";
import { closest, parentOf } from "../tree.js";
import { alphaOf } from "../ink.js";
import { classesOf } from "./paint.js";

const PRESSABLE = "a,button,[role=button],[role=link],[role=tab],[role=option],[role^=menuitem]";
const FADED_OPACITY = 0.7;
const FADED_CONTRAST = 4;
const GREY_SPREAD = 32;
const WHITE = [255, 255, 255];

/** @type {(colour: string, under: number[]) => number[] | null} null outside sRGB */
function blend(colour, under) {
  const channels = /^rgba?\((\d+), (\d+), (\d+)/.exec(colour)?.slice(1);
  const alpha = alphaOf(colour);
  return channels?.map((channel, index) => Number(channel) * alpha + under[index] * (1 - alpha)) ?? null;
}

/** @type {(rgb: number[]) => number} close to WCAG's relative luminance */
function luminanceOf(rgb) {
  const [red, green, blue] = rgb.map((channel) => (channel / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** @type {(element: Element) => boolean} whether it is see-through, or its text is a grey close to its background */
function isFaded(element) {
  if (Number(style(element).opacity) <= FADED_OPACITY) return true;
  const filled = closest(element, (up) => alphaOf(style(up).backgroundColor) > 0.5);
  const background = filled ? blend(style(filled).backgroundColor, WHITE) : WHITE;
  const text = background && blend(style(element).color, background);
  if (!text || [text, background].some((rgb) => Math.max(...rgb) - Math.min(...rgb) > GREY_SPREAD)) return false;
  const [one, other] = [text, background].map((rgb) => luminanceOf(rgb) + 0.05);
  return Math.max(one / other, other / one) < FADED_CONTRAST;
}

/** @type {(element: Element) => boolean} */
function refusesPointer(element) {
  const { cursor, pointerEvents } = style(element);
  if (cursor === "not-allowed") return true;
  // A modal dialog may take the pointer from the whole page.
  const ignores = pointerEvents === "none" && style(document.body).pointerEvents !== "none";
  return matches(element, "a[href]") && (ignores || cursor === "default");
}

/** @type {(element: Element | null) => boolean} */
const isMarked = (element) =>
  element !== null &&
  (matches(element, "a[disabled]:not([disabled=false])") ||
    classesOf(element).some((name) => /^([\w-]+[-_])?disabled$/.test(name)));

/**
 * One sign is not enough: a muted link is grey, and the link to the current page often has no hand cursor.
 * @type {(element: Element) => boolean} whether two of its mark, its cursor and its colour say that it is off
 */
export function isGreyedOut(element) {
  if (matches(element, "input,select,textarea,[contenteditable]")) return false;
  const control = closest(element, (up) => matches(up, PRESSABLE)) ?? element;
  const signs = Number(isMarked(control) || isMarked(parentOf(control))) + Number(refusesPointer(control));
  return signs === 2 || (signs === 1 && isFaded(control));
}
