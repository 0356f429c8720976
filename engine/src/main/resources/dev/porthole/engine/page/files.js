// Runs in the page's own world, apart from the engine. It tells act/upload.js, by a DOM event, when the page reads a
// file or hands it on: a page that empties its input afterwards has then taken the file, not refused it.

import { intercept } from "./intercept.js";

/** @type {Record<string, string[]>} */
const METHODS = {
  Blob: ["text", "arrayBuffer", "bytes", "stream", "slice"],
  FileReader: ["readAsText", "readAsDataURL", "readAsArrayBuffer", "readAsBinaryString"],
  FormData: ["append", "set"],
  DataTransferItemList: ["add"],
  XMLHttpRequest: ["send"],
  WebSocket: ["send"],
  Worker: ["postMessage"],
  IDBObjectStore: ["add", "put"],
};

export function start() {
  const { apply } = Reflect;
  const announce = dispatchEvent.bind(globalThis);
  /** @param {any} value */
  const isFile = (value) => value instanceof File || value?.body instanceof File || value?.file instanceof File;

  /** @param {any} owner @param {string} name */
  function follow(owner, name) {
    intercept(owner, name, (original, self, args) => {
      if (self instanceof File || isFile(args[0]) || isFile(args[1])) announce(new Event("porthole-file-used"));
      return apply(original, self, args);
    });
  }

  for (const type in METHODS) {
    for (const name of METHODS[type]) follow(Reflect.get(globalThis, type)?.prototype, name);
  }
  follow(URL, "createObjectURL");
  follow(globalThis, "createImageBitmap");
  follow(globalThis, "fetch");
  return "";
}
