// The test's own changes to the page's clock. Each order returns whether the document has a clock to change.

import { ask } from "./channel.js";
import { beginAction } from "./work.js";

/**
 * How far ahead of the real time this one is; null if the page's time zone skips it.
 * @type {Api.PageApi["leadTo"]}
 */
export function leadTo({ time }) {
  const date = new Date(time);
  const [, hours, minutes] = /T(\d\d):(\d\d)[\d:.]*$/.exec(time) ?? [];
  const isSkipped = hours !== undefined && (date.getHours() !== Number(hours) || date.getMinutes() !== Number(minutes));
  return isSkipped ? null : date.getTime() - Date.now();
}

/** @type {Api.PageApi["setLead"]} */
export const setLead = ({ millis }) => ask({ order: "lead", millis }) !== null;

/** @type {Api.PageApi["passTime"]} */
export function passTime({ millis }) {
  beginAction();
  return ask({ order: "pass", millis }) !== null;
}

export const isPassingTime = () => ask({ order: "list" })?.isPassingTime === true;
