// A page decides how long a console message or an address is. Whole, one could fill the program's heap or end the connection.

/** The longest address that the browser loads; the program keeps far less of a message. */
const LONGEST_TEXT = 2 * 1024 * 1024;

const OF_THE_PAGE = new Set([
  "Runtime.consoleAPICalled",
  "Runtime.exceptionThrown",
  "Network.requestWillBeSent",
  "Network.responseReceived",
]);

/**
 * Cuts, in place, the over-long texts of an event that quotes the page.
 *
 * @param {string} method
 * @param {Record<string, any>} params
 */
export function shorten(method, params) {
  if (OF_THE_PAGE.has(method)) cutTexts(params);
}

/** @param {Record<string, any>} owner */
function cutTexts(owner) {
  for (const [key, value] of Object.entries(owner)) {
    if (typeof value === "string" && value.length > LONGEST_TEXT) owner[key] = value.slice(0, LONGEST_TEXT);
    else if (typeof value === "object" && value !== null) cutTexts(value);
  }
}
