// Runs in the page's own world, apart from the engine. It makes `navigator.clipboard` write to and read from the
// session's clipboard. The browser's own method is always called too, so it still decides what is permitted.
// The worlds share only DOM events, so that is how this talks to act/clipboard.js.

import { intercept } from "./intercept.js";

/** @typedef {Record<string, string>} Contents the data of each MIME type. An image has one character for each byte. */

/** @param {string} type */
export const isBinary = (type) => type === "image/png";

/** @param {string} type @param {string} data */
export function blobOf(type, data) {
  return new Blob([isBinary(type) ? Uint8Array.from(data, (byte) => byte.charCodeAt(0)) : data], { type });
}

/** @param {ClipboardItem} item */
async function contentsOf(item) {
  /** @type {Contents} */
  const contents = {};
  for (const type of item.types) {
    const blob = await item.getType(type);
    contents[type] = isBinary(type)
      ? Array.from(new Uint8Array(await blob.arrayBuffer()), (byte) => String.fromCharCode(byte)).join("")
      : await blob.text();
  }
  return contents;
}

/** @param {Contents} contents */
function itemsOf(contents) {
  const types = Object.keys(contents).filter((type) => ClipboardItem.supports(type));
  const blobs = types.map((type) => [type, blobOf(type, contents[type])]);
  return blobs.length > 0 ? [new ClipboardItem(Object.fromEntries(blobs))] : [];
}

/** @param {object} message @returns {boolean} whether the engine heard it */
function tell(message) {
  return !dispatchEvent(new CustomEvent("porthole-clipboard", { detail: JSON.stringify(message), cancelable: true }));
}

/** @returns {Promise<Contents | null>} null if only the browser's clipboard has what the session copied */
function ask() {
  return new Promise((resolve) => {
    const answered = (/** @type {any} */ event) => resolve(JSON.parse(event.detail));
    addEventListener("porthole-clipboard-contents", answered, { once: true });
    if (!tell({ clipboard: "read" })) resolve({});
  });
}

/**
 * The copy is noted before the browser confirms it, because the next step may paste at once.
 * @param {Promise<void>} written the browser's own write
 * @param {Promise<Contents> | Contents} copied
 */
async function write(written, copied) {
  const [outcome, noted] = await Promise.allSettled([
    written,
    (async () => tell({ clipboard: "copied", contents: await copied }))(),
  ]);
  if (outcome.status === "rejected" && noted.status === "fulfilled") tell({ clipboard: "refused" });
  return written;
}

/** @type {Record<string, (native: Promise<any>, argument: any) => Promise<unknown>>} */
const METHODS = {
  writeText: (native, text) => write(native, { "text/plain": String(text) }),
  write: (native, items) => write(native, contentsOf(items?.[0])),
  async readText(native) {
    const [text, contents] = await Promise.all([native, ask()]);
    return contents ? (contents["text/plain"] ?? "") : text;
  },
  async read(native) {
    const [items, contents] = await Promise.all([native, ask()]);
    return contents ? itemsOf(contents) : items;
  },
};

export function start() {
  // Only a secure context has the interface.
  if (typeof Clipboard !== "function") return;
  for (const [name, hook] of Object.entries(METHODS)) {
    intercept(Clipboard.prototype, name, (original, self, args) => hook(Reflect.apply(original, self, args), args[0]));
  }
}
