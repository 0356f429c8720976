// Types a PIN or a one-time code into a line of boxes, one for each character.

import { isInput, matches, rectOf } from "../dom.js";
import { captionsOf } from "../drawn/captions.js";
import { isBeside } from "../drawn/paint.js";
import { nameOf } from "../names.js";
import { MASK, isPassword } from "../passwords.js";
import { takesText } from "../states.js";
import { descendantsOf, lineage } from "../tree.js";
import { isSeen } from "../visibility.js";
import { focus, hasFocus } from "./fields.js";
import { NEXT_FRAME, pressing } from "./procedure.js";

/** @import { Widget } from "./widgets.js" */

const CODE = /^[a-z\d]{4,12}$/i;
const MAX_WRAPPERS = 4;
const MOST_WIDTH_PER_HEIGHT = 1.5;

/** @type {(box: HTMLInputElement) => boolean} */
const fitsOneCharacter = (box) =>
  box.maxLength === 1 || (box.maxLength < 0 && rectOf(box).width <= MOST_WIDTH_PER_HEIGHT * rectOf(box).height);

/** @type {(first: Element) => boolean} as "Digit 1" is, unless a caption names the whole line */
const isFieldOfItsOwn = (first) => /\b1\b/.test(nameOf(first)) && captionsOf(first).length === 0;

/** @type {(first: Element, text: string) => HTMLInputElement[]} none unless it begins a line with a box for each character */
export function characterBoxesFrom(first, text) {
  if (!CODE.test(text) || !isInput(first) || !fitsOneCharacter(first) || isFieldOfItsOwn(first)) return [];
  for (const wrapper of lineage(first).slice(1, MAX_WRAPPERS + 1)) {
    if (matches(wrapper, "body,tr,[role=row]")) break;
    const boxes = descendantsOf(wrapper)
      .filter(isInput)
      .filter((box) => takesText(box) && isSeen(box));
    const isInLine = boxes.slice(1).every((box) => fitsOneCharacter(box) && isBeside(rectOf(first), rectOf(box)));
    if (boxes.length === text.length && boxes[0] === first && isInLine) return boxes;
  }
  return [];
}

/** @type {(first: () => Element, text: string) => Widget} */
export function characterBoxesWidget(first, text) {
  // The page may take the boxes away once it has the whole code.
  const boxes = characterBoxesFrom(first(), text);
  const held = () => boxes.map((box) => box.value).join("");
  return {
    holds: () => held().toLowerCase() === text.toLowerCase(),
    shown: () => (boxes.some(isPassword) ? MASK : held()),
    *enter() {
      for (const [index, box] of boxes.entries()) {
        focus(box);
        // The page may move the focus itself, in its next rendering.
        yield NEXT_FRAME;
        focus(box);
        if (!hasFocus(box)) return;
        box.select();
        yield pressing([text[index]]);
      }
    },
  };
}
