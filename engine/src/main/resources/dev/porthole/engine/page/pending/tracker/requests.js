// Tracks the requests that scripts make. A fetch ends with its headers, and goes on only if the page reads its body.

import { intercept } from "../../intercept.js";
import { attribute, currentCause, deriveCause, enter, standingCause, usingNetwork } from "./causes.js";
import { begin, complete, end, following } from "./ledger.js";

/** @typedef {import("./ledger.js").Work} Work */

const BODY_READERS = ["arrayBuffer", "blob", "bytes", "formData", "json", "text"];
const OK = 200;
/** The server is not done yet, so the page will ask again. */
const ACCEPTED = 202;

const { apply } = Reflect;
const { addEventListener: listen } = EventTarget.prototype;
const Address = URL;
const isEventStream = RegExp.prototype.test.bind(/^text\/event-stream/i);
/** @type {WeakMap<object, any>} a response's work, or what an XMLHttpRequest was opened with */
const details = new WeakMap();
const detailsOf = details.get.bind(details);
const keepDetails = details.set.bind(details);

let lastAnswered = -1;

/** When the latest of the requests that have been answered was sent, in real time. */
export const lastAnsweredRequestAt = () => lastAnswered;

/** @type {(method: unknown, address: unknown, kind?: "request" | "answer") => Work} */
function beginRequest(method, address, kind = "request") {
  let verb = "GET";
  let path = "";
  let query = "";
  try {
    verb = `${method ?? verb}`.toUpperCase();
    const url = new Address(`${address}`, document.baseURI);
    const isLocal = url.protocol === "data:" || url.protocol === "blob:";
    path = isLocal ? url.protocol : url.origin + url.pathname;
    query = isLocal ? "" : url.search;
  } catch {
    // The browser refuses the request too, in its own words.
  }
  const name = `${verb} ${path}${query}`;
  const { answered, retrying } = currentCause();
  const cause = deriveCause(`${verb} ${path}`, { identity: verb === "GET" ? name : null, isRequest: true });
  return begin(kind, name, usingNetwork(cause), { renews: verb === "GET" && answered === name && !retrying });
}

/** @param {Work} work @param {number} status 0 if no response came */
function noteAnswer(work, status) {
  work.cause = { ...work.cause, answered: work.name, retrying: status === 0 || status === ACCEPTED || status >= 400 };
  work.cause.action.answers++;
  if (work.realAt > lastAnswered) lastAnswered = work.realAt;
}

/** @param {Work} work @param {Promise<Response>} fetching */
async function followFetch(work, fetching) {
  let status = 0;
  try {
    const response = await fetching;
    // An opaque response hides its status.
    status = response.status || OK;
    if (isEventStream(response.headers.get("content-type") ?? "")) work.cause = standingCause(work.cause);
    keepDetails(response, work);
    return response;
  } finally {
    noteAnswer(work, status);
    end(work);
    enter(work.cause);
  }
}

function trackFetch() {
  intercept(globalThis, "fetch", (original, self, args) => {
    const input = args[0];
    const options = args[1];
    const fetching = apply(original, self, args);
    // A request that is meant to outlive the page is a beacon, and its server may never answer.
    const kind = (options?.keepalive ?? input?.keepalive) ? "answer" : "request";
    return followFetch(beginRequest(options?.method ?? input?.method, input?.url ?? input, kind), fetching);
  });
  for (const reader of BODY_READERS) {
    intercept(Response.prototype, reader, (original, response, args) => {
      const request = detailsOf(response);
      const work = request
        ? begin(request.kind, request.name, request.cause, request)
        : begin("answer", "a response's body", currentCause());
      return following(work, apply(original, response, args));
    });
  }
}

/** @type {(original: Function, self: unknown, args: any[]) => unknown} */
function readStream(original, self, args) {
  const reading = apply(original, self, args);
  return following(begin("answer", "a stream", deriveCause("a stream")), reading);
}

function trackStreams() {
  intercept(ReadableStreamDefaultReader.prototype, "read", readStream);
  intercept(ReadableStream.prototype, "pipeTo", readStream);
  // No global names the iterator that `for await` uses.
  const iterator = /** @type {any} */ (new ReadableStream()).values?.();
  intercept(iterator && Reflect.getPrototypeOf(iterator), "next", readStream);
}

function trackXhr() {
  intercept(XMLHttpRequest.prototype, "open", (original, xhr, args) => {
    apply(original, xhr, args);
    const earlier = detailsOf(xhr);
    if (earlier?.work) end(earlier.work);
    else if (!earlier) apply(listen, xhr, ["readystatechange", () => onStateOf(xhr)]);
    keepDetails(xhr, { method: args[0], address: args[1], work: null });
  });
  intercept(XMLHttpRequest.prototype, "send", (original, xhr, args) => {
    const opened = detailsOf(xhr);
    if (!opened || opened.work) return apply(original, xhr, args);
    const work = (opened.work = beginRequest(opened.method, opened.address));
    attribute(xhr, work.cause);
    try {
      return apply(original, xhr, args);
    } catch (error) {
      end(work);
      throw error;
    }
  });
}

/** @param {XMLHttpRequest} xhr */
function onStateOf(xhr) {
  const { work } = detailsOf(xhr);
  if (!work) return;
  // One that the page aborted in a listener of its own is unsent again.
  if (xhr.readyState === xhr.DONE || xhr.readyState === xhr.UNSENT) {
    noteAnswer(work, xhr.status);
    attribute(xhr, work.cause);
    complete(work);
  } else if (xhr.readyState === xhr.HEADERS_RECEIVED && isEventStream(xhr.getResponseHeader("content-type") ?? "")) {
    end(work);
    attribute(xhr, standingCause());
  }
}

export function trackRequests() {
  trackFetch();
  trackStreams();
  trackXhr();
  intercept(Navigator.prototype, "sendBeacon", (original, self, args) => {
    usingNetwork(currentCause());
    return apply(original, self, args);
  });
}
