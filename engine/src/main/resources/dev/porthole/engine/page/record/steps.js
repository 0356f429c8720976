// Names elements and reports steps. Both happen at once, since the page's reaction may remove the element or the document.

import { describe } from "../describe.js";
import { lastingQuery } from "../lasting-query.js";
import { report } from "../report.js";

/**
 * @typedef {object} Deed
 * @property {string} type
 * @property {Element} [element]
 * @property {Api.Step[]} [target] none for the page, or for whatever has the focus
 * @property {string} [gesture] that of the last deed, to take its place
 * @property {Record<string, any>} [details]
 */

const prefix = Math.random().toString(36).slice(2, 10);
let gestures = 0;
/** @type {Api.Step[]} */
let framePath = [];
/** @type {Deed} */
let last = { type: "" };

/** @param {Api.Step[]} path how the tab reaches this document */
export function setFramePath(path) {
  framePath = path;
}

/** @type {(element: Element) => Api.Step[]} as it reads from the tab */
export const targetOf = (element) => [...framePath, ...lastingQuery(element, { entered: [] })];

export const lastDeed = () => last;

/** @param {Deed} deed */
export function tell(deed) {
  last = { ...deed, gesture: deed.gesture ?? `${prefix}-${++gestures}` };
  const { type, gesture, element, target = [], details } = last;
  const { role, name } = element ? describe(element) : { role: "", name: "" };
  report({ recorder: { ...details, type, gesture, target, role, name } });
}

/** @type {(event: MouseEvent | KeyboardEvent) => string[]} */
export const heldKeys = (event) => ["Alt", "Control", "Meta", "Shift"].filter((key) => event.getModifierState(key));
