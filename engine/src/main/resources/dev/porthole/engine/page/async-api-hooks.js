// Runs in the page's own world, apart from the engine. It notes that the page has asked for something whose answer comes
// in a later task and takes no request, so that act/idle-detection.js does not take the page to be at rest.

/** The methods of each interface. None named means all. */
const ERRANDS = {
  Blob: ["arrayBuffer", "bytes", "stream", "text"],
  BroadcastChannel: ["postMessage"],
  Cache: [],
  CacheStorage: [],
  Clipboard: [],
  CookieStore: [],
  Document: ["startViewTransition"],
  Element: ["animate", "scroll", "scrollBy", "scrollIntoView", "scrollTo"],
  FileReader: [],
  Geolocation: [],
  History: ["back", "forward", "go"],
  HTMLCanvasElement: ["toBlob"],
  HTMLElement: ["click"],
  HTMLImageElement: ["decode"],
  HTMLMediaElement: ["play", "pause"],
  IDBDatabase: ["transaction"],
  IDBFactory: ["open", "deleteDatabase", "databases"],
  LockManager: [],
  MessagePort: ["postMessage"],
  Permissions: ["query"],
  Response: ["arrayBuffer", "blob", "bytes", "formData", "json", "text"],
  RTCDataChannel: ["send"],
  Scheduler: [],
  ServiceWorker: ["postMessage"],
  StorageManager: [],
  SubtleCrypto: [],
  WebSocket: ["send"],
  Worker: ["postMessage"],
};
const GLOBAL_ERRANDS = [
  "createImageBitmap",
  "EventSource",
  "open",
  "scroll",
  "scrollBy",
  "scrollTo",
  "WebSocket",
  "Worker",
];

export function start() {
  const { apply, construct } = Reflect;
  let sent = false;
  /** @type {ProxyHandler<Function>} */
  const noting = {
    apply(original, self, args) {
      sent = true;
      return apply(original, self, args);
    },
    construct(original, args, newTarget) {
      sent = true;
      return construct(original, args, newTarget);
    },
  };
  /** @param {object} owner @param {string} name */
  const wrap = (owner, name) => {
    const method = Reflect.getOwnPropertyDescriptor(owner, name)?.value;
    if (typeof method === "function") Reflect.set(owner, name, new Proxy(method, noting));
  };
  for (const [type, named] of Object.entries(ERRANDS)) {
    const owner = Reflect.get(globalThis, type)?.prototype ?? {};
    for (const name of named.length > 0 ? named : Object.keys(owner)) wrap(owner, name);
  }
  for (const name of GLOBAL_ERRANDS) wrap(globalThis, name);
  // No answer at all, as after `document.open()`, must count as an errand.
  addEventListener("porthole-no-errands-since-asked", (event) => {
    if (!sent) event.preventDefault();
    sent = false;
  });
  return "";
}
