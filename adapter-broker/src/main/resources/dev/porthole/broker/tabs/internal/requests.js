// Tells of the requests that a window's scripts make, so that a negative check can wait for them.

import { tell } from "./events.js";
import { now, startTimer } from "./builtins.js";
import { intercept } from "../../../engine/page/intercept.js";

/** @typedef {import("./builtins.js").Realm} Realm */

const LONGEST_BODY = 8192;
// A script element that was made from markup is never fetched, and nothing says so.
const SCRIPT_TIMEOUT_MS = 3000;
const BODY_READERS = /** @type {const} */ (["arrayBuffer", "blob", "formData", "json", "text"]);

let count = 0;

/**
 * @param {string} frame
 * @param {{ type: string, method: string, url: string, body?: unknown }} request a `type` of "" is waited for, not logged
 * @returns {(status: number, failure: string) => void} tells of its end
 */
function begin(frame, { type, method, url, body }) {
  const id = String(++count);
  const began = now();
  const sent = typeof body === "string" || body instanceof URLSearchParams ? String(body) : "";
  let open = true;
  tell("started", { frame, id, method, url, script: type === "script" });
  return (status, failure) => {
    const details = { id, type, method, url, body: sent.substring(0, LONGEST_BODY), status, failure };
    // After the page has had its turn, in which it may begin to read the answer.
    if (open) startTimer(() => tell("ended", { ...details, millis: now() - began }), 0);
    open = false;
  };
}

/** @param {Realm} realm @param {unknown} address */
function absolute(realm, address) {
  try {
    return new URL(String(address), realm.document.baseURI).href;
  } catch {
    return String(address);
  }
}

/**
 * @template T
 * @param {Promise<T>} work
 * @param {(status: number, failure: string) => void} end
 * @param {(value: T) => number} statusOf
 */
function follow(work, end, statusOf) {
  return work.then(
    (value) => {
      end(statusOf(value), "");
      return value;
    },
    (error) => {
      end(0, error?.name === "AbortError" ? "aborted" : String(error?.message ?? error));
      throw error;
    },
  );
}

/** @param {Realm} realm @param {string} frame */
export function watchFetch(realm, frame) {
  /** @type {WeakMap<Response, string>} */
  const methods = new WeakMap();
  intercept(realm, "fetch", (original, self, args) => {
    const [input, options] = args;
    const method = String(options?.method ?? input?.method ?? "GET").toUpperCase();
    const end = begin(frame, {
      type: "fetch",
      method,
      url: absolute(realm, input?.url ?? input),
      body: options?.body,
    });
    return follow(Reflect.apply(original, self, args), end, (/** @type {Response} */ response) => {
      methods.set(response, method);
      return response.status;
    });
  });
  for (const name of BODY_READERS) {
    intercept(realm.Response.prototype, name, (original, response, args) => {
      const reading = Reflect.apply(original, response, args);
      const method = methods.get(response);
      return method ? follow(reading, begin(frame, { type: "", method, url: response.url }), () => 0) : reading;
    });
  }
}

/** @param {Realm} realm @param {string} frame */
export function watchXhr(realm, frame) {
  const { prototype } = realm.XMLHttpRequest;
  /** @type {WeakMap<XMLHttpRequest, { method: string, url: string }>} */
  const opened = new WeakMap();
  intercept(prototype, "open", (original, xhr, args) => {
    Reflect.apply(original, xhr, args);
    opened.set(xhr, { method: String(args[0]).toUpperCase(), url: absolute(realm, args[1]) });
  });
  intercept(prototype, "send", (original, xhr, args) => {
    const request = opened.get(xhr);
    if (!request) return Reflect.apply(original, xhr, args);
    const end = begin(frame, { type: "xhr", ...request, body: args[0] });
    xhr.addEventListener("load", () => end(xhr.status, ""));
    xhr.addEventListener("abort", () => end(0, "aborted"));
    xhr.addEventListener("loadend", () => end(0, "The request failed"));
    try {
      return Reflect.apply(original, xhr, args);
    } catch (error) {
      end(0, "The request failed");
      throw error;
    }
  });
}

/** @param {Realm} realm @param {string} frame */
export function watchScripts(realm, frame) {
  new MutationObserver((changes) => {
    if (realm.document.readyState === "loading") return;
    for (const { addedNodes } of changes) {
      for (const node of addedNodes) {
        if (!(node instanceof realm.HTMLScriptElement) || !node.src) continue;
        const end = begin(frame, { type: "script", method: "GET", url: node.src });
        node.addEventListener("load", () => end(0, ""));
        node.addEventListener("error", () => end(0, "The script could not be loaded"));
        startTimer(() => end(0, ""), SCRIPT_TIMEOUT_MS);
      }
    }
  }).observe(realm.document, { childList: true, subtree: true });
}
