// Runs in the page's own world. DevTools can answer a file input's chooser, but can only cancel `showOpenFilePicker`.
// When it has, this asks again through an input, and gives the page handles to copies of the chosen files.

import { intercept } from "./intercept.js";

const CANCELLED_BY_DRIVER = "setInterceptFileChooserDialog";

/** @typedef {{ multiple?: boolean, excludeAcceptAllOption?: boolean, types?: { accept?: object }[] }} PickerOptions */

/** @type {(options: PickerOptions) => Promise<File[]>} */
function chooseFiles({ multiple, excludeAcceptAllOption, types = [] }) {
  const accepted = excludeAcceptAllOption ? types.flatMap(({ accept = {} }) => Object.entries(accept).flat(2)) : [];
  const input = Object.assign(document.createElement("input"), { type: "file", multiple, accept: accepted.join() });
  return new Promise((resolve) => {
    input.addEventListener("change", () => resolve([...(input.files ?? [])]));
    input.click();
  });
}

/**
 * The copy is in the origin's private file system. So its handle is real: the page can store it, or write through it
 * without changing the test's file.
 * @param {File} file
 */
async function handleToCopyOf(file) {
  const root = await navigator.storage.getDirectory();
  const folder = await root.getDirectoryHandle(`porthole-${crypto.randomUUID()}`, { create: true });
  const handle = await folder.getFileHandle(file.name, { create: true });
  const writer = await handle.createWritable();
  await writer.write(file);
  await writer.close();
  return handle;
}

export function hookFilePicker() {
  intercept(globalThis, "showOpenFilePicker", async (original, self, args) => {
    try {
      return await Reflect.apply(original, self, args);
    } catch (error) {
      if (!String(error).includes(CANCELLED_BY_DRIVER)) throw error;
      return Promise.all((await chooseFiles(args[0] ?? {})).map(handleToCopyOf));
    }
  });
}
