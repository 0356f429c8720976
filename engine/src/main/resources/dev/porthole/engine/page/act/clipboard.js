// All sessions of a browser share its clipboard, so Java keeps what each one copied. This reports the copies, and lets
// the browser paste only while its clipboard still holds the session's copy. Otherwise it pastes Java's record.

import { blobOf, isBinary } from "../clipboard-hooks.js";
import { nextTask } from "../clock.js";
import { focusedElement, isInput, isTextArea, matches } from "../dom.js";
import { LONGEST_REPLY } from "../limits.js";
import { pathOf } from "../event-path.js";
import { report } from "../report.js";

/**
 * @typedef {import("../clipboard-hooks.js").Contents} Contents
 * @typedef {{ contents: Contents | null, latest: boolean }} Copy `latest` says that no other session has copied since.
 * Null contents are known only to the browser's clipboard.
 */

/** @type {(Copy & { plain: boolean, until: number }) | null} */
let expected = null;

/** @param {Element | null} element @returns {element is HTMLInputElement} */
const isField = (element) => element !== null && (isInput(element) || isTextArea(element));

/** @param {Element | null} element */
const isEditable = (element) => element !== null && matches(element, ":read-write");

/** @param {Range} range @returns {string} its markup, inside the elements that format it, such as a link or a list */
function markupOf(range) {
  /** @type {Node} */
  let copy = range.cloneContents();
  const common = range.commonAncestorContainer;
  let around = common instanceof Element ? common : common.parentElement;
  while (around && matches(around, "a, b, code, em, i, ol, s, span, strong, sub, sup, table, tbody, tr, u, ul")) {
    const wrapper = around.cloneNode();
    wrapper.appendChild(copy);
    copy = wrapper;
    around = around.parentElement;
  }
  const holder = document.createElement("div");
  holder.append(copy);
  return holder.innerHTML;
}

/** @returns {Contents} */
function selectedContents() {
  const focused = focusedElement();
  const selection = getSelection();
  if (isField(focused) && focused.type === "password") return {};
  const inField = isField(focused) && focused.value.slice(focused.selectionStart ?? 0, focused.selectionEnd ?? 0);
  const text = inField || String(selection ?? "");
  const html = !inField && selection && !selection.isCollapsed ? markupOf(selection.getRangeAt(0)) : "";
  return { ...(text && { "text/plain": text }), ...(html && { "text/html": html }) };
}

/** @param {ClipboardEvent} event once the page's listeners have run @returns {Contents} */
function copiedBy(event) {
  const data = event.clipboardData;
  if (data && event.defaultPrevented) return Object.fromEntries(data.types.map((type) => [type, data.getData(type)]));
  return event.type === "copy" || isEditable(focusedElement()) ? selectedContents() : {};
}

/** @param {{ clipboard: string, contents?: Contents | null }} message */
function reportClipboard({ clipboard, contents }) {
  const size = Object.values(contents ?? {}).reduce((sum, data) => sum + data.length, 0);
  report({ clipboard, contents: size > LONGEST_REPLY / 8 ? null : contents });
}

/**
 * The event's data can be read only while it is dispatched, so this listens last wherever the page may stop it.
 * @param {ClipboardEvent} event
 */
function onCopy(event) {
  if (!event.isTrusted) return;
  const listening = new AbortController();
  for (const target of pathOf(event)) {
    for (const capture of [true, false]) {
      const afterPage = (/** @type {Event} */ seen) => {
        if (seen !== event || !(event.cancelBubble || (target === window && !capture))) return;
        listening.abort();
        const contents = copiedBy(event);
        if (Object.keys(contents).length > 0) reportClipboard({ clipboard: "copied", contents });
      };
      target.addEventListener(event.type, afterPage, { capture, signal: listening.signal });
    }
  }
  nextTask().then(() => {
    // The page called stopImmediatePropagation, so its data was never seen.
    if (!listening.signal.aborted) reportClipboard({ clipboard: "copied", contents: null });
    listening.abort();
  });
}

/** @param {string} text the browser spaces copied text in its own way */
const withoutSpaces = (text) => text.replace(/\s/g, "");

/** @param {ClipboardEvent} event */
function onPaste(event) {
  if (!event.isTrusted || !expected?.contents || performance.now() > expected.until) return;
  const { contents, latest, plain } = expected;
  const text = contents["text/plain"] ?? "";
  if (latest && withoutSpaces(event.clipboardData?.getData("text/plain") ?? "") === withoutSpaces(text)) return;
  event.stopImmediatePropagation();
  event.preventDefault();
  paste(pathOf(event)[0], plain && text ? { "text/plain": text } : plain ? {} : contents);
}

const FROM_A_PERSON = { bubbles: true, cancelable: true, composed: true };

/** @type {(target: EventTarget, data: DataTransfer) => boolean} false if the page has taken the paste over */
export function dispatchPaste(target, data) {
  const event = new ClipboardEvent("paste", { ...FROM_A_PERSON, clipboardData: data });
  // Firefox ignores the constructor's data.
  Object.defineProperty(event, "clipboardData", { value: data });
  return target.dispatchEvent(event);
}

/** @param {EventTarget} target @param {Contents} contents */
function paste(target, contents) {
  const data = new DataTransfer();
  for (const [type, value] of Object.entries(contents)) {
    if (isBinary(type)) data.items.add(new File([blobOf(type, value)], "image.png", { type }));
    else data.setData(type, value);
  }
  if (!dispatchPaste(target, data)) return;
  const receiver = focusedElement();
  const text = contents["text/plain"];
  const html = !isField(receiver) && contents["text/html"];
  if (!isEditable(receiver) || !(text || html)) return;
  const payload = isField(receiver) ? { data: text } : { dataTransfer: data };
  if (
    receiver?.dispatchEvent(
      new InputEvent("beforeinput", { ...FROM_A_PERSON, ...payload, inputType: "insertFromPaste" }),
    )
  ) {
    document.execCommand(html ? "insertHTML" : "insertText", false, html || text);
  }
}

/** @param {Event} event */
function onHook(event) {
  event.preventDefault();
  reportClipboard(JSON.parse(/** @type {CustomEvent<string>} */ (event).detail));
}

export function listenToClipboard() {
  addEventListener("copy", onCopy, true);
  addEventListener("cut", onCopy, true);
  addEventListener("paste", onPaste, true);
  addEventListener("porthole-clipboard", onHook);
}

/**
 * Precedes input that pastes. The expiry leaves a person's own paste in a headed browser alone.
 * @param {{ copy?: Copy | null, plain: boolean, lifetime: number }} args with no copy for the middle button, which
 * pastes the selected text on Linux
 */
export function expectPaste({ copy, plain, lifetime }) {
  expected = {
    ...(copy ?? { contents: selectedContents(), latest: true }),
    plain,
    until: performance.now() + lifetime,
  };
}

/** @param {{ contents: Contents | null }} copy for the page's calls of `navigator.clipboard.read` that wait for it */
export function answerClipboardReads({ contents }) {
  dispatchEvent(new CustomEvent("porthole-clipboard-contents", { detail: JSON.stringify(contents) }));
}
