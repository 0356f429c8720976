// Runs a user's script, in whichever world it was asked for, and carries its result or error out as JSON.

import { LONGEST_REPLY, MOST_VALUES } from "./limits.js";

const LONGEST_ERROR = 8192;

/** @param {unknown} value */
export function plainFormOf(value) {
  if (typeof value === "bigint") return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  if (value instanceof Error) return { name: value.name, message: value.message };
  if (value instanceof Map) return Object.fromEntries(value);
  if (value instanceof Set || value instanceof NodeList || value instanceof HTMLCollection) return [...value];
  if (value instanceof Element) return `<${value.localName}>`;
  return value;
}

/** @param {unknown} value */
function reply(value) {
  let values = 0;
  const json =
    JSON.stringify(value, (_key, part) => (++values > MOST_VALUES ? undefined : plainFormOf(part))) ?? "null";
  if (values > MOST_VALUES) return `{"tooLarge":"${MOST_VALUES} values"}`;
  return json.length > LONGEST_REPLY ? `{"tooLarge":"${LONGEST_REPLY} characters"}` : `{"value":${json}}`;
}

/**
 * @param {(...args: unknown[]) => unknown} script gives the script's value, which is called if it is a function
 * @param {unknown[]} element one element, or none
 * @param {string} args a JSON array
 */
export async function run(script, element, args) {
  try {
    const all = [...element, ...JSON.parse(args)];
    const first = await script(...all);
    return reply(typeof first === "function" ? await first(...all) : first);
  } catch (error) {
    const isPlainObject = typeof error === "object" && error !== null && !("message" in error);
    const message = String(isPlainObject ? JSON.stringify(error) : error);
    return JSON.stringify({
      error: message.length > LONGEST_ERROR ? `${message.slice(0, LONGEST_ERROR - 1)}…` : message,
    });
  }
}
