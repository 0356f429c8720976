// Which element a person means by the one under the pointer.

import { matches, tagOf } from "../dom.js";
import { controlOf } from "../labels.js";
import { isControl } from "../roles.js";
import { closest } from "../tree.js";

/** @type {(receiver: Element) => Element | null} the control around it, or the one that its label stands for */
export function controlAt(receiver) {
  const found = closest(receiver, (each) => isControl(each) || matches(each, "label,input,select,button,summary"));
  if (found && tagOf(found) === "label") return controlOf(found);
  return (found && closest(found, (each) => tagOf(each) === "select")) ?? found;
}

/** @type {(receiver: Element) => Element} a drawing counts as a whole */
export const thingAt = (receiver) => closest(receiver, (each) => tagOf(each) === "svg") ?? receiver;
