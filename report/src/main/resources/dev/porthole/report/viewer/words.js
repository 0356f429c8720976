import { el } from "./dom.js";

/** The order of the list: what needs attention comes first. */
export const OUTCOMES = ["FAILED", "UNDEFINED", "FLAKY", "PASSED", "SKIPPED"];

/** @type {Record<string, string>} */
export const WORDS = {
  FAILED: "failed",
  UNDEFINED: "undefined",
  FLAKY: "flaky",
  PASSED: "passed",
  SKIPPED: "skipped",
  LOST: "node lost",
};

/** @param {number} millis */
export function duration(millis) {
  if (millis < 1000) return `${millis} ms`;
  if (millis < 59_950) return `${(millis / 1000).toFixed(1)} s`;
  const seconds = Math.round(millis / 1000);
  return `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}

/** @param {number} count @param {string} noun */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * A status by shape and name as well as by colour.
 * @param {string} status
 */
export function statusMark(status) {
  return el("span", { class: "mark", "data-status": status, role: "img", "aria-label": WORDS[status] });
}

/** @param {string} status */
export function statusBadge(status) {
  return el("span", { class: "badge", "data-status": status }, WORDS[status]);
}

/**
 * A step's sentence, with its quoted values set off.
 * @param {string} keyword @param {string} text
 */
export function sentence(keyword, text) {
  const parts = text.split(/("[^"]*")/).map((part, index) => (index % 2 ? el("span", { class: "value" }, part) : part));
  return el("span", { class: "sentence" }, keyword && el("b", {}, `${keyword} `), ...parts);
}
