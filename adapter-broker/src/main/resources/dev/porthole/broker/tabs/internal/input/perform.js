// Acts out the engine's input with scripted events.

import { nextTask } from "../builtins.js";
import { dragOver, drop, grab, moveOrLift } from "./drag.js";
import { announceFocus } from "./focus.js";
import { insertText, keyDown, keyUp } from "./keys.js";
import { press, release, wheel } from "./pointer.js";

/** @type {Record<string, (event: any) => unknown>} by the names of Java's InputEvent */
const PERFORMERS = {
  MouseMove: moveOrLift,
  MouseDown: press,
  MouseUp: release,
  Wheel: wheel,
  Grab: grab,
  DragOver: dragOver,
  Drop: drop,
  KeyDown: keyDown,
  KeyUp: keyUp,
  InsertText: insertText,
};

/** @param {{ events: { type: string }[] }} batch */
export async function perform({ events }) {
  for (const event of events) {
    await PERFORMERS[event.type](event);
    await nextTask();
    announceFocus();
  }
}
