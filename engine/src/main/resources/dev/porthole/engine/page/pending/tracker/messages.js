// Tracks messages to workers, ports and sockets. Each is pending until it is delivered within the page, or until the other
// side sends something back. A shared worker serves other tabs too, so its port is left alone.

import { intercept, interceptNew } from "../../intercept.js";
import { ANSWER, SOCKET } from "../budgets.js";
import { attribute, deriveCause, isStanding, standingCause } from "./causes.js";
import { begin, complete, end, noteBegun } from "./ledger.js";
import { realNow } from "./page-clock.js";

/** @typedef {{ work: import("./ledger.js").Work, next: Sent | null }} Sent */
/** @typedef {{ first: Sent | null, last: Sent | null }} Outbox the messages that an endpoint has sent, oldest first */

const { apply } = Reflect;
const { addEventListener: listen } = EventTarget.prototype;
/** @type {WeakMap<object, Outbox>} */
const outboxes = new WeakMap();
const outboxOf = outboxes.get.bind(outboxes);
const keepOutbox = outboxes.set.bind(outboxes);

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
    if (realNow() - sent.work.realAt < (sent.work.kind === "socket" ? SOCKET : ANSWER)) return;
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
 * @param {{ twin?: MessagePort, isStream?: boolean }} options what a stream sends unasked is no action's work
 */
function follow(endpoint, { twin, isStream = false }) {
  if (!twin) noteBegun();
  keepOutbox(endpoint, { first: null, last: null });
  const onMessage = () => {
    dropUnanswered(outboxOf(endpoint));
    const delivered = twin && takeOldest(outboxOf(twin));
    const work = delivered ?? takeOldest(outboxOf(endpoint));
    attribute(endpoint, work?.cause ?? (isStream ? standingCause() : null));
    if (work && !delivered) work.cause.action.answers++;
    if (work) complete(work);
  };
  apply(listen, endpoint, ["message", onMessage]);
  apply(listen, endpoint, ["error", () => dropAll(endpoint)]);
}

/** @type {(owner: object, method: string, kind: "answer" | "socket", name: string) => void} */
function trackSending(owner, method, kind, name) {
  intercept(owner, method, (original, endpoint, args) => {
    apply(original, endpoint, args);
    const outbox = outboxOf(endpoint);
    if (!outbox) return;
    dropUnanswered(outbox);
    const cause = deriveCause(name);
    if (kind === "socket" && !isStanding(cause)) cause.action.usedNetwork = true;
    /** @type {Sent} */
    const sent = { work: begin(kind, name, cause), next: null };
    if (outbox.first && outbox.last) outbox.last.next = sent;
    else outbox.first = sent;
    outbox.last = sent;
  });
}

export function trackMessages() {
  interceptNew("Worker", (worker) => follow(worker, {}));
  interceptNew("WebSocket", (socket) => follow(socket, { isStream: true }));
  interceptNew("EventSource", (source) => {
    noteBegun();
    attribute(source, standingCause());
  });
  interceptNew("MessageChannel", ({ port1, port2 }) => {
    follow(port1, { twin: port2 });
    follow(port2, { twin: port1 });
  });
  trackSending(Worker.prototype, "postMessage", "answer", "a worker");
  trackSending(MessagePort.prototype, "postMessage", "answer", "a message");
  trackSending(WebSocket.prototype, "send", "socket", "an answer on a WebSocket");
  intercept(Worker.prototype, "terminate", (original, worker, args) => {
    dropAll(worker);
    return apply(original, worker, args);
  });
}
