// Carries messages between the engine and the tracker, whose worlds share only DOM events. They go through
// `performance`, because `document.open()` removes the window's listeners.

const { apply, getOwnPropertyDescriptor } = Reflect;
const { parse, stringify } = JSON;
const { addEventListener: listen, dispatchEvent: dispatch } = EventTarget.prototype;
const Message = CustomEvent;
const detailOf = /** @type {Function} */ (getOwnPropertyDescriptor(Message.prototype, "detail")?.get);
const carrier = performance;

/** @typedef {"order" | "reply" | "progress"} Topic */

/** @type {(topic: Topic, message: object) => void} the message holds no arrays, to which old libraries add `toJSON` */
export function send(topic, message) {
  apply(dispatch, carrier, [new Message(`porthole-${topic}`, { detail: stringify(message) })]);
}

/** @type {(topic: Topic, listener: (message: any) => void) => void} */
export function receive(topic, listener) {
  const onMessage = (/** @type {Event} */ event) => listener(parse(apply(detailOf, event, [])));
  apply(listen, carrier, [`porthole-${topic}`, onMessage]);
}

/** @type {any} */
let reply = null;
receive("reply", (message) => (reply = message));

/**
 * Gives the tracker an order, and returns its reply; null if the document has no tracker.
 * @param {{ order: string } & Record<string, unknown>} order
 */
export function ask(order) {
  reply = null;
  send("order", order);
  return reply;
}
