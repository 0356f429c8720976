// The windows that can be worked in: the top one, and the frames of its origin. Each gets the engine and our watchers.

import { tell } from "./events.js";
import { watchChoosers } from "./files.js";
import { watchFocus } from "./input/focus.js";
import { watchCapture } from "./input/pointer.js";
import { watchLogs } from "./logs.js";
import { watchMoves } from "./navigation.js";
import { watchFetch, watchScripts, watchXhr } from "./requests.js";

/** @typedef {import("./builtins.js").Realm} Realm */

/** What a request was about is no longer there. */
export class Gone extends Error {}

/** @type {Map<string, Realm>} */
const realms = new Map([["main", window]]);
/** @type {WeakMap<Window, string>} */
const names = new WeakMap([[window, "main"]]);
/** @type {WeakSet<Document>} */
const equipped = new WeakSet();
/** @type {WeakSet<Element>} */
const followed = new WeakSet();
let count = 0;
let installer = "";

/** @param {Function} installEngine its source starts the engine in a frame that does not include this script */
export function setInstaller(installEngine) {
  installer = `(${installEngine})()`;
}

/** @param {Realm} realm */
function nameOf(realm) {
  let name = names.get(realm);
  if (!name) {
    name = `frame-${++count}`;
    names.set(realm, name);
    realms.set(name, realm);
  }
  return name;
}

/** @param {Realm} realm */
export function equip(realm) {
  if (equipped.has(realm.document)) return;
  equipped.add(realm.document);
  const frame = nameOf(realm);
  watchScripts(realm, frame);
  // A frame's first document may hand its window, with the watchers that follow, to the next.
  if (Reflect.has(realm, "__portholeReport")) return;
  const value = (/** @type {string} */ text) => tell("report", { text });
  Object.defineProperty(realm, "__portholeReport", { value });
  watchLogs(realm);
  watchFetch(realm, frame);
  watchXhr(realm, frame);
  watchMoves(realm, frame);
  watchFocus(realm);
  watchCapture(realm);
  watchChoosers(realm, frame);
}

/** @param {Window} realm */
function isOurs(realm) {
  try {
    return !realm.closed && Boolean(realm.document);
  } catch {
    return false;
  }
}

/** @param {string} frame */
export function realmNamed(frame) {
  const realm = realms.get(frame);
  if (!realm || !isOurs(realm)) throw new Gone();
  equip(realm);
  return realm;
}

/** @param {Realm} realm @returns {{ call: Function, elementOf: Function }} */
export function engineOf(realm) {
  if (!Reflect.has(realm, "__portholeEngine")) realm.eval(installer);
  return Reflect.get(realm, "__portholeEngine");
}

/** @param {{ frame: string, handle: string }} named @returns {Element} */
export function elementNamed({ frame, handle }) {
  const element = engineOf(realmNamed(frame)).elementOf(handle);
  if (!element) throw new Gone();
  return element;
}

/**
 * Names the frame that an iframe shows; null if it is of another origin, or its policy keeps the engine out.
 * @param {{ frame: string, handle: string }} named
 */
export function childFrame(named) {
  const iframe = /** @type {HTMLIFrameElement} */ (elementNamed(named));
  const realm = /** @type {Realm | null} */ (iframe.contentWindow);
  if (!realm || !isOurs(realm)) return null;
  const frame = nameOf(realm);
  if (!followed.has(iframe)) iframe.addEventListener("load", () => tell("loaded", { frame }));
  followed.add(iframe);
  // The blank document that a frame shows while it waits for its own is not worth a look.
  if (realm.location.href === "about:blank" && /^https?:/.test(iframe.src) && iframe.loading !== "lazy") return null;
  try {
    engineOf(realm);
  } catch {
    return null;
  }
  return frame;
}
