// The parts of a slider, and where on it a value lies.
import { style } from "../clipping.js";
import { attr, inputType, isInput, matches, rawTextOf, rectOf } from "../dom.js";
import { memo } from "../memo.js";
import { roleOf } from "../roles.js";
import { closest, lineage } from "../tree.js";
import { isRendered, isVisible } from "../visibility.js";

const LARGEST_THUMB = 56;
const NATIVE_THUMB = 16;
// A track is at least so many times as long as its thumb, or as its own thickness.
const TRACK_RATIO = 2.5;
const MAX_WRAPPERS = 5;

/** @type {(control: Element, name: "now" | "min" | "max") => number} of a slider or spin button; NaN if not stated */
export function stated(control, name) {
  const own = isInput(control) && (name === "now" ? control.value : control[name]);
  const fallback = name === "now" ? rawTextOf(control) : roleOf(control) === "slider" && { min: 0, max: 100 }[name];
  return parseFloat(own || (attr(control, `aria-value${name}`) ?? String(fallback)));
}

/** @type {(control: Element) => Element | null} the thumb that is drawn around a hidden range input */
export function thumbAround(control) {
  if (inputType(control) !== "range" || isVisible(control) || !isRendered(control)) return null;
  return lineage(control).slice(1, 3).find(isVisible) ?? null;
}

/** @type {(slider: Element) => boolean} */
const isUpright = (slider) =>
  attr(slider, "aria-orientation") === "vertical" ||
  rectOf(thumbAround(slider) ?? slider).height > Math.max(LARGEST_THUMB, TRACK_RATIO * rectOf(slider).width);

/** @type {(slider: Element, part: Element) => number} */
const lengthAlong = (slider, part) => rectOf(part)[isUpright(slider) ? "height" : "width"];

/** @type {(slider: Element) => Element | null} itself if the role is on the whole slider; null for a dial */
export const trackOf = memo((slider) => {
  if (roleOf(slider) !== "slider") return null;
  const thumb = thumbAround(slider) ?? slider;
  const { width, height } = rectOf(thumb);
  if (Math.max(width, height) > LARGEST_THUMB) {
    return lengthAlong(slider, thumb) >= TRACK_RATIO * Math.min(width, height) ? thumb : null;
  }
  // A box that is shifted by a transform only carries the thumb.
  const isTrack = (/** @type {Element} */ box) =>
    lengthAlong(slider, box) >= TRACK_RATIO * lengthAlong(slider, thumb) &&
    !/^matrix\(1, 0, 0, 1, (?!0, 0)/.test(style(box).transform);
  const track = closest(thumb, isTrack);
  return track && lineage(thumb).indexOf(track) <= MAX_WRAPPERS && !matches(track, "html,body") ? track : null;
});

/**
 * Returns where to take hold of a slider, and which way its value grows.
 * @param {Element} slider
 * @returns {{ handle: Element, offset: Api.Point | null, direction: Api.Point, pixelsPerUnit: number } | null}
 */
export function gripOf(slider) {
  const track = trackOf(slider);
  const [min, max] = [stated(slider, "min"), stated(slider, "max")];
  if (!track || !(max > min)) return null;
  const handle = thumbAround(slider) ?? slider;
  const direction = isUpright(slider) ? { x: 0, y: -1 } : { x: style(track).direction === "rtl" ? -1 : 1, y: 0 };
  const length = lengthAlong(slider, track) - (handle === track ? (isInput(slider) ? NATIVE_THUMB : 2) : 0);
  const fromMiddle = ((stated(slider, "now") - min) / (max - min) - 0.5 || 0) * length;
  const { width, height } = rectOf(handle);
  const offset = { x: width / 2 + direction.x * fromMiddle, y: height / 2 + direction.y * fromMiddle };
  return { handle, offset: handle === track ? offset : null, direction, pixelsPerUnit: length / (max - min) };
}
