// Sets a slider or a spin button that is no native input: by dragging its thumb, and by keys for what is left.

import { attr, rectOf } from "../dom.js";
import { handleOf } from "../handles.js";
import { normalize } from "../matching.js";
import { roleOf } from "../roles.js";
import { gripOf, stated } from "../widgets/sliders.js";
import { focus, hasFocus } from "./fields.js";
import { NEXT_FRAME, pressing } from "./procedure.js";

/** @import { Procedure } from "./procedure.js" */
/** @import { Widget } from "./widgets.js" */
/** @typedef {{ control: () => Element, wanted: number }} Goal */
/** @typedef {{ at: number, left: number }} Sample how far the thumb was moved, and the distance that was left there */

const FEW_STEPS = 5;
const MOST_MOVES = 14;
const MOST_KEYS_AT_ONCE = 100;
const ARROWS = [
  ["ArrowUp", "ArrowDown"],
  ["ArrowRight", "ArrowLeft"],
];
const LEAPS = [
  ["PageUp", "PageDown"],
  ["Shift+ArrowUp", "Shift+ArrowDown"],
];

/** @type {(number: number) => number} without the error of binary fractions */
const rounded = (number) => Number(number.toFixed(9));

/** @type {(goal: Goal) => number} */
const distanceOf = ({ control, wanted }) => rounded(wanted - (stated(control(), "now") || 0));

/** @type {(goal: Goal, move: Api.Move) => Procedure<number>} returns by how much the value changed */
function* attempt(goal, move) {
  const before = distanceOf(goal);
  yield move;
  if (distanceOf(goal) !== 0) yield NEXT_FRAME;
  return rounded(before - distanceOf(goal));
}

/** @type {(samples: Sample[]) => number | null} where to try next. The scale need not be linear. */
function nextPlace(samples) {
  const [previous, last] = samples.slice(-2);
  const crossing = (/** @type {Sample} */ a, /** @type {Sample} */ b) => a.left / (a.left - b.left);
  const beyond = samples.findLast(({ left }) => Math.sign(left) !== Math.sign(last.left));
  if (beyond) {
    const span = beyond.at - last.at;
    const stride = Math.min(Math.max(crossing(last, beyond) * Math.abs(span), 1), Math.abs(span) - 1);
    return Math.abs(span) > 1 ? last.at + Math.sign(span) * stride : null;
  }
  if (previous.left === last.left) return samples.length > 3 ? null : last.at + 2 * (last.at - previous.at);
  return previous.at + (last.at - previous.at) * crossing(previous, last);
}

/** @type {(goal: Goal) => Procedure} */
function* drag(goal) {
  const grip = gripOf(goal.control());
  if (!grip) return;
  const { handle, offset, direction, pixelsPerUnit } = grip;
  const samples = [{ at: 0, left: distanceOf(goal) }];
  yield { is: "TakeHold", handle: handleOf(handle), offset };
  const { left, top, width, height } = rectOf(handle);
  const from = { x: left + (offset?.x ?? width / 2), y: top + (offset?.y ?? height / 2) };
  const within = (/** @type {number} */ by, /** @type {number} */ start, /** @type {number} */ end) =>
    Math.min(Math.max(by, 1 - start), end - 2 - start);
  /** @type {number | null} */
  let place = samples[0].left * pixelsPerUnit;
  while (place !== null && samples.length <= MOST_MOVES && distanceOf(goal) !== 0) {
    const at = Math.round(place);
    const by = { x: within(at * direction.x, from.x, innerWidth), y: within(at * direction.y, from.y, innerHeight) };
    yield* attempt(goal, { is: "MoveHeld", by });
    samples.push({ at, left: distanceOf(goal) });
    place = nextPlace(samples);
  }
  yield* attempt(goal, { is: "LetGo" });
}

/** @type {(goal: Goal, keys: string[]) => Procedure<number>} */
function* press(goal, keys) {
  focus(goal.control());
  return hasFocus(goal.control()) ? yield* attempt(goal, pressing(keys)) : 0;
}

/** @typedef {{ keys: string[], size: number }} Stride what the first key adds, and the second takes away */

/** @type {(goal: Goal, pairs: string[][]) => Procedure<Stride | null>} tries keys until one moves the value */
function* findStride(goal, pairs) {
  for (const keys of pairs) {
    const sign = Math.sign(distanceOf(goal));
    const size = sign * (yield* press(goal, [keys[sign > 0 ? 0 : 1]]));
    if (size !== 0) return { keys, size };
  }
  return null;
}

/** @type {(goal: Goal, stride: Stride) => Procedure} for as long as that comes nearer */
function* approach(goal, { keys, size }) {
  for (let before = Infinity; Math.abs(distanceOf(goal)) < before;) {
    before = Math.abs(distanceOf(goal));
    const count = Math.round(distanceOf(goal) / size);
    if (count === 0) return;
    yield* press(goal, Array(Math.min(Math.abs(count), MOST_KEYS_AT_ONCE)).fill(keys[count > 0 ? 0 : 1]));
  }
}

/** @type {(goal: Goal) => Procedure} */
function* step(goal) {
  const [toMin, toMax] = [goal.wanted - stated(goal.control(), "min"), stated(goal.control(), "max") - goal.wanted];
  if (toMin === 0 || toMax === 0) yield* press(goal, [toMin === 0 ? "Home" : "End"]);
  const small = distanceOf(goal) === 0 ? null : yield* findStride(goal, ARROWS);
  if (!small || distanceOf(goal) === 0) return;
  const isWhole = (/** @type {number} */ distance) => Number.isInteger(Number((distance / small.size).toFixed(4)));
  const isFar = () => Math.abs(distanceOf(goal) / small.size) > 2 * FEW_STEPS;
  // A slider without steps is left between two keys' values by a drag.
  if (!isWhole(distanceOf(goal)) && isWhole(toMin)) yield* press(goal, ["Home"]);
  else if (isFar() && Math.min(toMin, toMax) < Math.abs(distanceOf(goal))) {
    yield* press(goal, [toMin < toMax ? "Home" : "End"]);
  }
  const large = isFar() ? yield* findStride(goal, LEAPS) : null;
  if (large) yield* approach(goal, large);
  yield* approach(goal, small);
}

/** @type {(control: () => Element, isThere: () => boolean) => Procedure} for a value that has only a name, such as "Large" */
function* walk(control, isThere) {
  const start = { control, wanted: stated(control(), "min") || 0 };
  if (distanceOf(start) !== 0) yield* step(start);
  for (let steps = 0; steps < MOST_KEYS_AT_ONCE && !isThere(); steps++) {
    if (!(yield* findStride({ control, wanted: stated(control(), "now") + MOST_KEYS_AT_ONCE }, ARROWS))) return;
  }
}

/** @type {(control: () => Element, text: string) => Widget} */
export function steppedWidget(control, text) {
  const digits = /^\D*?(-?\d[\d,]*\.?\d*|-?\.\d+)\D*$/.exec(text)?.[1];
  const goal = { control, wanted: Number(digits?.replace(/,(?=\d{3})/g, "").replace(",", ".")) };
  const named = () => attr(control(), "aria-valuetext");
  const holds = () =>
    named()?.toLowerCase() === normalize(text).toLowerCase() || rounded(stated(control(), "now") - goal.wanted) === 0;
  const [min, max] = [stated(control(), "min"), stated(control(), "max")];
  const hasLimits = attr(control(), "aria-valuemax") !== null && max > min;
  const isOutside = hasLimits && (goal.wanted < min || goal.wanted > max);
  const isByName = (Number.isNaN(goal.wanted) || isOutside) && named() !== null && !/^[-\d.,]*$/.test(text);
  const limits = hasLimits ? `It goes from ${min} to ${max}.` : "It takes a number.";
  return {
    unfit: !isByName && (Number.isNaN(goal.wanted) || isOutside) ? limits : undefined,
    mayTry: isOutside,
    mayDrift: true,
    holds,
    shown: () => named() ?? String(stated(control(), "now")),
    *enter() {
      if (isByName) return yield* walk(control, holds);
      if (roleOf(control()) === "spinbutton") yield* press(goal, Array.from(digits ?? ""));
      const isNear = Math.abs(distanceOf(goal)) <= FEW_STEPS && max - min > 1;
      for (const means of isNear ? [step, drag] : [drag, step]) if (!holds()) yield* means(goal);
    },
  };
}
