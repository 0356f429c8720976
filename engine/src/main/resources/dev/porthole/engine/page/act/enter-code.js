// Replaces a code editor's text. It is pasted, because an editor adds brackets and indentation to what is typed.

import { editorSurfaceOf, linesIn } from "../widgets/code-editors.js";
import { dispatchPaste } from "./clipboard.js";
import { focus, hasFocus } from "./fields.js";
import { NEXT_FRAME, pressing } from "./procedure.js";

/** @import { Widget } from "./widgets.js" */

/** @type {(text: string) => string} an editor wraps long lines, and draws a tab as spaces */
const withoutSpaces = (text) => text.replace(/\s/g, "");

/** @type {(input: () => Element, text: string) => Widget} */
export function codeWidget(input, text) {
  const lines = () => linesIn(editorSurfaceOf(input()) ?? input());
  return {
    // What was there may have the same last lines, or differ only in its spaces.
    entersAlways: true,
    shown: () => lines().join("\n"),
    holds() {
      const [drawn, wanted] = [withoutSpaces(lines().join("")), withoutSpaces(text)];
      // Of a long text, it draws the lines near the caret, which is at the end.
      const isScrolled = lines().length > 1 && (lines().length < text.split("\n").length || text.length > 1000);
      return drawn === wanted || (isScrolled && wanted.endsWith(drawn));
    },
    *enter() {
      focus(input());
      if (!hasFocus(input())) return;
      yield pressing(["ControlOrMeta+A", ...(text === "" ? ["Backspace"] : [])]);
      if (text !== "" && hasFocus(input())) {
        const data = new DataTransfer();
        data.setData("text/plain", text);
        if (dispatchPaste(input(), data)) yield { is: "EnterText", text };
      }
      yield NEXT_FRAME;
    },
  };
}
