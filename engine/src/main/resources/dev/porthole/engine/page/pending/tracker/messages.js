// Tracks messages to workers, ports and sockets. Each is pending until it is delivered within the page, or until the other
// side sends something back. A shared worker serves other tabs too, so its port is left alone.

import { intercept, interceptNew } from "../../intercept.js";
import { ANSWER, FURTHER_MESSAGE, SOCKET } from "../budgets.js";
import { attribute, currentAction, deriveCause, standingCause, usingNetwork } from "./causes.js";
import { begin, complete, end, noteBegun } from "./ledger.js";
import { realNow } from "./page-clock.js";

/** @typedef {import("./ledger.js").Work} Work */
/** @typedef {{ work: Work, next: Sent | null }} Sent */
/** @typedef {{ first: Sent | null, last: Sent | null }} Outbox the messages that an endpoint has sent, oldest first */

const UNASKED = "a worker's next message";
const CONNECTION = "a new connection";
const SERVICE_WORKER = "a service worker";
/** @type {Record<string, number>} */
const LONGEST_WAIT = { answer: ANSWER, further: FURTHER_MESSAGE, socket: SOCKET };

const { apply } = Reflect;
const { addEventListener: listen } = EventTarget.prototype;
/** @type {WeakMap<object, Outbox>} */
const outboxes = new WeakMap();
const outboxOf = outboxes.get.bind(outboxes);
const keepOutbox = outboxes.set.bind(outboxes);
/** @type {WeakMap<object, MessagePort>} the other end of each port that the page has made */
const twins = new WeakMap();
const twinOf = twins.get.bind(twins);
const keepTwin = twins.set.bind(twins);

/** @param {Outbox | undefined} outbox */
function takeOldest(outbox) {
  const sent = outbox?.first;
  if (!outbox || !sent) return null;
  outbox.first = sent.next;
  return sent.work;
}

/** @param {Outbox | undefined} outbox */
function dropUnanswered(outbox) {
  for (let sent = outbox?.first; sent; sent = sent.next) {
    if (realNow() - sent.work.realAt < LONGEST_WAIT[sent.work.kind]) return;
    takeOldest(outbox);
    end(sent.work);
  }
}

/** @param {object} endpoint */
function dropAll(endpoint) {
  for (let work; (work = takeOldest(outboxOf(endpoint)));) end(work);
}

/**
 * @param {EventTarget} endpoint
 * @param {{ twin?: MessagePort, isStream?: boolean, onAnswer?: (work: Work) => void }} options what a stream sends
 *   unasked is no action's work
 */
function follow(endpoint, { twin, isStream = false, onAnswer }) {
  if (twin) keepTwin(endpoint, twin);
  else noteBegun();
  /** @type {Outbox} */
  const outbox = { first: null, last: null };
  keepOutbox(endpoint, outbox);
  const onMessage = () => {
    dropUnanswered(outboxOf(endpoint));
    const delivered = twin && takeOldest(outboxOf(twin));
    const work = delivered ?? takeOldest(outboxOf(endpoint));
    attribute(endpoint, work?.cause ?? (isStream ? standingCause() : null));
    if (work && !delivered) work.cause.action.answers++;
    if (work) onAnswer?.(work);
    if (work) complete(work);
  };
  apply(listen, endpoint, ["message", onMessage]);
  apply(listen, endpoint, ["error", () => dropAll(endpoint)]);
  return outbox;
}

/** @type {(owner: object, method: string, kind: "answer" | "socket", name: string) => void} */
function trackSending(owner, method, kind, name) {
  intercept(owner, method, (original, endpoint, args) => {
    apply(original, endpoint, args);
    const outbox = outboxOf(endpoint);
    if (!outbox) return;
    dropUnanswered(outbox);
    // A worker that is given a message is taken to answer that, and not to speak first.
    if (outbox.first?.work.name === UNASKED) dropAll(endpoint);
    const cause = deriveCause(name);
    awaitAnswer(outbox, begin(kind, name, kind === "socket" ? usingNetwork(cause) : cause));
  });
}

/** @param {Outbox} outbox @param {Work} work */
function awaitAnswer(outbox, work) {
  /** @type {Sent} */
  const sent = { work, next: null };
  if (outbox.first && outbox.last) outbox.last.next = sent;
  else outbox.first = sent;
  outbox.last = sent;
}

/** @param {Worker} worker one that an action starts may do its job unasked. One of the load is often kept for later */
function followWorker(worker) {
  /** @param {"answer" | "further"} kind */
  const awaitUnasked = (kind) => awaitAnswer(outbox, begin(kind, UNASKED, deriveCause(UNASKED)));
  let hasSpoken = false;
  const outbox = follow(worker, {
    // A first message may only say that the worker is ready, and one that nobody asked for may only tell of progress.
    onAnswer({ name, cause }) {
      if (!cause.action.isLoad && (!hasSpoken || name === UNASKED)) awaitUnasked(hasSpoken ? "further" : "answer");
    },
  });
  apply(listen, worker, ["message", () => (hasSpoken = true), { once: true }]);
  if (!currentAction().isLoad) awaitUnasked("answer");
}

/** A service worker answers on a port that came with the message, or else to the page's `navigator.serviceWorker`. */
function trackServiceWorkers() {
  intercept(globalThis.ServiceWorker?.prototype, "postMessage", (original, worker, args) => {
    apply(original, worker, args);
    const endpoint = twinOf((args[1]?.transfer ?? args[1])?.[0]) ?? navigator.serviceWorker;
    const outbox = outboxOf(endpoint) ?? follow(endpoint, {});
    dropUnanswered(outbox);
    awaitAnswer(outbox, begin("answer", SERVICE_WORKER, deriveCause(SERVICE_WORKER)));
  });
}

/** @param {EventTarget} connection it is pending until the server has accepted or refused it */
function awaitOpening(connection) {
  const work = begin("answer", CONNECTION, usingNetwork(deriveCause(CONNECTION)));
  const onAnswer = () => complete(work);
  apply(listen, connection, ["open", onAnswer, { once: true }]);
  apply(listen, connection, ["error", onAnswer, { once: true }]);
}

export function trackMessages() {
  interceptNew("Worker", followWorker);
  interceptNew("WebSocket", (socket) => {
    follow(socket, { isStream: true });
    awaitOpening(socket);
  });
  interceptNew("EventSource", (source) => {
    // Many servers send no headers before their first event, and a page's start-up must not wait for that.
    if (currentAction().isLoad) noteBegun();
    else awaitOpening(source);
    attribute(source, standingCause());
  });
  interceptNew("MessageChannel", ({ port1, port2 }) => {
    follow(port1, { twin: port2 });
    follow(port2, { twin: port1 });
  });
  trackSending(Worker.prototype, "postMessage", "answer", "a worker");
  trackSending(MessagePort.prototype, "postMessage", "answer", "a message");
  trackSending(WebSocket.prototype, "send", "socket", "an answer on a WebSocket");
  trackServiceWorkers();
  intercept(Worker.prototype, "terminate", (original, worker, args) => {
    dropAll(worker);
    return apply(original, worker, args);
  });
}
