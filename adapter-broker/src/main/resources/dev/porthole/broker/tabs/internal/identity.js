// Lets a driver know this tab again in its next document. The window's name carries that, and leaves storage alone.

import { expectDriver } from "./events.js";
import { now, startTimer } from "./builtins.js";

const NAME = /^porthole-tab:(\w+)(:driven)?$/;
const DRIVER_TIMEOUT_MS = 10_000;

const token = () => Math.random().toString(36).slice(2, 12);

let key = "";
let inherited = false;
let documentKey = "";
let since = 0;

/** Call it for a new document, and for one that comes back from the browser's cache. */
export function arrive() {
  const named = NAME.exec(window.name);
  inherited = named !== null;
  key = named?.[1] ?? (key || token());
  documentKey = token();
  since = now();
  expectDriver(Boolean(named?.[2]));
  startTimer(() => expectDriver(false), DRIVER_TIMEOUT_MS);
}

/** A name that the page or its opener chose is theirs. The driver then knows the tab by when it joined. */
export function noteDriven(/** @type {boolean} */ driven) {
  if (window.name === "" || NAME.test(window.name)) window.name = `porthole-tab:${key}${driven ? ":driven" : ""}`;
}

export const identity = () => ({ key, inherited, document: documentKey, age: now() - since });
