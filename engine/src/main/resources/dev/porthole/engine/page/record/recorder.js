// The recorder's entry. Java links it apart from main.js, and runs it only in the documents of a watched tab.

import { receiverOf, swallow } from "../act/guard.js";
import { reading } from "../memo.js";
import { isPassword } from "../passwords.js";
import { report } from "../report.js";
import { selectEverywhere } from "../tree.js";
import { isSeen } from "../visibility.js";
import { addCheck, previewCheck } from "./checks.js";
import { onClick, onPointerDown } from "./clicks.js";
import { onBeforeInput, onInput, onKeyDown } from "./entries.js";
import { buttonAt, highlight, isOverlay, prepareOverlay, showOverlay } from "./overlay.js";
import { setFramePath, targetOf, tell } from "./steps.js";

const PRESS_EVENTS = /^(pointerdown|mousedown|pointerup|mouseup|click|auxclick|dblclick|contextmenu)$/;

/** @type {Record<string, (event: any, receiver: Element) => void>} */
const listeners = {
  pointerdown: onPointerDown,
  click: onClick,
  keydown: onKeyDown,
  beforeinput: onBeforeInput,
  input: onInput,
};

let pointing = false;
let pressIsOurs = false;
/** @type {Element[]} */
let frames = [];
/** @type {Api.Step[][]} */
let frameTargets = [];

/** @param {string} button */
function pressed(button) {
  report({ recorder: { type: "button", button } });
}

/** @param {Event} event only ever a trusted one */
function see(event) {
  const receiver = receiverOf(event);
  if (event.type === "pointerdown") pressIsOurs = pointing || isOverlay(receiver);
  else if (event.type === "keydown") pressIsOurs = false;

  if (pointing && event instanceof KeyboardEvent && event.type === "keydown" && event.key === "Escape") {
    swallow(event);
    stopPointing();
  } else if (isOverlay(receiver)) {
    highlight(null);
    if (PRESS_EVENTS.test(event.type)) swallow(event);
    else if (event instanceof KeyboardEvent) event.stopImmediatePropagation();
    if (event.type === "click") pressed(buttonAt(/** @type {MouseEvent} */ (event)));
  } else if (pressIsOurs && PRESS_EVENTS.test(event.type)) {
    swallow(event);
    // Not at the click, which a disabled control never gets.
    if (event.type === "pointerdown" && reading(() => addCheck(receiver))) stopPointing();
  } else if (pointing && (event.type === "pointermove" || event.type === "pointerover")) {
    highlight(reading(() => previewCheck(receiver)));
  } else if (event.type in listeners) {
    // Before a "show password" button makes one a plain field.
    if (event.type === "pointerdown") selectEverywhere("input").forEach(isPassword);
    reading(() => listeners[event.type](event, receiver));
  }
}

function stopPointing() {
  pointing = false;
  highlight(null);
  report({ recorder: { type: "button", button: "done" } });
}

/** @param {any} event of the Navigation API, which alone tells the Back button from `history.back()` */
function onNavigate(event) {
  if (!event.isTrusted || !event.userInitiated || event.navigationType !== "traverse") return;
  const distance = event.destination.index - event.currentTarget.currentEntry.index;
  for (let i = 0; i < Math.abs(distance); i++) tell({ type: distance < 0 ? "back" : "forward" });
}

/** @param {PointerEvent} event */
function onPointerOut(event) {
  if (!event.relatedTarget) highlight(null);
}

/** Each frame is named before anything happens in it, since it cannot look into this document. */
function namedFrames() {
  const now = selectEverywhere("iframe,frame").filter(isSeen);
  if (now.length !== frames.length || now.some((frame, i) => frame !== frames[i])) frameTargets = [];
  frames = now;
  return now.map((frame, i) => ({ frame, path: (frameTargets[i] ??= targetOf(frame)) }));
}

/**
 * @param {string} css the overlay's styles
 * @returns {(request: string) => string} brings this document up to date, and lists its frames
 */
export function start(css) {
  const engine = Reflect.get(globalThis, "__portholeEngine");
  let knownPath = "";
  prepareOverlay(css);
  return (request) => {
    /** @type {{path: Api.Step[], pointing: boolean, low: boolean}} */
    const state = JSON.parse(request);
    if (knownPath !== JSON.stringify(state.path)) frameTargets = [];
    knownPath = JSON.stringify(state.path);
    setFramePath(state.path);
    pointing = state.pointing;
    // Repeated, because `document.open()` removes every listener.
    engine.observe(see);
    addEventListener("pointerout", onPointerOut, true);
    if (window === top) Reflect.get(globalThis, "navigation")?.addEventListener("navigate", onNavigate);
    if (!document.documentElement) return "[]";
    showOverlay(state);
    return JSON.stringify(reading(namedFrames).map(({ frame, path }) => ({ handle: engine.handleOf(frame), path })));
  };
}
