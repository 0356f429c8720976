// Tracks the calls that the browser completes in a later task, and a listener's wait for the load event.

import { intercept } from "../../intercept.js";
import { attribute, currentCause, deriveCause, enter } from "./causes.js";
import { begin, complete, end, following, noteBegun } from "./ledger.js";

/** The methods that return a promise, by interface. */
const PROMISING = {
  Blob: ["arrayBuffer", "bytes", "text"],
  Cache: ["add", "addAll", "delete", "keys", "match", "matchAll", "put"],
  CacheStorage: ["delete", "has", "keys", "match", "open"],
  Clipboard: ["read", "readText", "write", "writeText"],
  CookieStore: ["delete", "get", "getAll", "set"],
  FileSystemDirectoryHandle: ["getDirectoryHandle", "getFileHandle"],
  FileSystemFileHandle: ["createWritable", "getFile"],
  FileSystemWritableFileStream: ["write"],
  IDBFactory: ["databases"],
  Permissions: ["query"],
  Scheduler: ["postTask", "yield"],
  StorageManager: ["estimate", "getDirectory"],
  SubtleCrypto: [
    "decrypt",
    "deriveBits",
    "deriveKey",
    "digest",
    "encrypt",
    "generateKey",
    "importKey",
    "sign",
    "verify",
  ],
  WritableStream: ["close"],
};
/** The methods whose effects come later, with no end that the page could be told of. */
const UNENDING = {
  BroadcastChannel: ["postMessage"],
  Document: ["startViewTransition"],
  Geolocation: ["getCurrentPosition"],
  History: ["back", "forward", "go"],
  HTMLElement: ["click"],
  HTMLMediaElement: ["play", "pause"],
  LockManager: ["request"],
  Window: ["open"],
};

const { apply } = Reflect;
const { addEventListener: listen } = EventTarget.prototype;

/** @param {string} type */
const ownerOf = (type) => (type === "Window" ? globalThis : Reflect.get(globalThis, type)?.prototype);

/** @param {string} name */
const beginCall = (name) => begin("call", name, deriveCause(name));

/** @type {(type: string, method: string, kind?: "call" | "answer") => void} */
function trackPromise(type, method, kind = "call") {
  const name = `${type}.${method}()`;
  intercept(ownerOf(type), method, (original, self, args) => {
    const promise = apply(original, self, args);
    return following(begin(kind, name, deriveCause(name)), promise);
  });
}

/**
 * Tracks a method whose work ends with one of these events, at the object that it returns or else at its own.
 * @type {(type: string, method: string, name: string, endings: string[]) => void}
 */
function trackUntilEvent(type, method, name, endings) {
  intercept(ownerOf(type), method, (original, self, args) => {
    const result = apply(original, self, args);
    const work = beginCall(name);
    attribute(result ?? self, work.cause);
    for (let i = 0; i < endings.length; i++)
      apply(listen, result ?? self, [endings[i], () => complete(work), { once: true }]);
    return result;
  });
}

function trackCanvas() {
  intercept(HTMLCanvasElement.prototype, "toBlob", (original, canvas, args) => {
    const callback = args[0];
    if (typeof callback !== "function") return apply(original, canvas, args);
    args[0] = (/** @type {Blob | null} */ blob) => {
      end(work);
      enter(work.cause);
      callback(blob);
    };
    const result = apply(original, canvas, args);
    const work = beginCall("HTMLCanvasElement.toBlob()");
    return result;
  });
}

/** A navigation does not wait for a slow image, so a page that starts at its load event may not have started yet. */
function trackLoadListeners() {
  let awaited = false;
  const awaitLoad = () => {
    if (awaited || document.readyState === "complete") return;
    awaited = true;
    const work = begin("load", "the load event", currentCause());
    apply(listen, globalThis, ["load", () => complete(work)]);
  };
  intercept(EventTarget.prototype, "addEventListener", (original, target, args) => {
    if (args[0] === "load" && (target ?? globalThis) === globalThis) awaitLoad();
    return apply(original, target, args);
  });
  apply(listen, globalThis, ["DOMContentLoaded", () => globalThis.onload && awaitLoad()]);
}

export function trackCalls() {
  for (const [type, methods] of Object.entries(PROMISING)) for (const method of methods) trackPromise(type, method);
  trackPromise("Window", "createImageBitmap");
  // This one waits for a server, which may never answer.
  trackPromise("HTMLImageElement", "decode", "answer");
  for (const method of ["open", "deleteDatabase"])
    trackUntilEvent("IDBFactory", method, "IndexedDB", ["success", "error", "blocked"]);
  trackUntilEvent("IDBDatabase", "transaction", "IndexedDB", ["complete", "abort"]);
  for (const method of ["readAsArrayBuffer", "readAsBinaryString", "readAsDataURL", "readAsText"])
    trackUntilEvent("FileReader", method, "a file reader", ["load", "error", "abort"]);
  trackCanvas();
  trackLoadListeners();
  for (const [type, methods] of Object.entries(UNENDING)) {
    for (const method of methods) {
      intercept(ownerOf(type), method, (original, self, args) => {
        noteBegun();
        return apply(original, self, args);
      });
    }
  }
}
