// The recorder's bar and highlight. They are in a closed shadow root, which neither the page nor the engine can read,
// and are styled through the object model, which no content security policy restricts.

import { selectEverywhere } from "../tree.js";

const LABEL_ROOM = 72;

const host = document.createElementNS("http://www.w3.org/1999/xhtml", "porthole-recorder");
const root = host.attachShadow({ mode: "closed" });

/** @type {(parent: Node, tag: string, name: string, text?: string) => HTMLElement} */
function add(parent, tag, name, text = "") {
  const element = /** @type {HTMLElement} */ (document.createElementNS("http://www.w3.org/1999/xhtml", tag));
  element.className = name;
  element.textContent = text;
  return parent.appendChild(element);
}

const layer = add(root, "div", "layer");
const box = add(layer, "div", "box");
const label = add(layer, "div", "label");
const bar = add(layer, "div", "bar");
add(bar, "span", "light");
const status = add(bar, "span", "status");
const check = add(bar, "button", "check");
add(bar, "button", "stop", "Stop");
const move = add(bar, "button", "move");

let styles = "";

/** A sheet serves one document, and is dropped when a frame's first, blank one hands its window to the next. */
function keepStyled() {
  if (root.adoptedStyleSheets.length > 0) return;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles);
  root.adoptedStyleSheets = [sheet];
}

/** @param {string} css */
export function prepareOverlay(css) {
  styles = css;
  layer.popover = "manual";
  bar.role = "toolbar";
  bar.ariaLabel = "Porthole recorder";
  bar.hidden = window !== top;
  status.role = "status";
  move.title = move.ariaLabel = "Move this bar out of the way";
  highlight(null);
}

/** @type {(element: HTMLElement, text: string) => void} */
function say(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @param {{pointing: boolean, low: boolean}} state */
export function showOverlay({ pointing, low }) {
  if (!pointing) highlight(null);
  if (!pointing && bar.hidden) return host.remove();
  // Everything outside a modal dialog is inert, even in the top layer.
  const parent = selectEverywhere("dialog:modal").at(-1) ?? document.documentElement;
  if (host.parentNode !== parent) parent.append(host);
  keepStyled();
  if (!layer.matches(":popover-open")) layer.showPopover();
  host.toggleAttribute("pointing", pointing);
  bar.classList.toggle("low", low);
  say(status, pointing ? "Click what to check" : "Recording");
  say(check, pointing ? "Cancel" : "Add check");
}

/** @param {{box: DOMRect, words: string} | null} preview */
export function highlight(preview) {
  box.hidden = label.hidden = preview === null;
  if (!preview) return;
  const { left, top, bottom, width, height } = preview.box;
  Object.assign(box.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
  say(label, preview.words);
  const x = Math.max(4, Math.min(left - 3, innerWidth - label.offsetWidth - 4));
  const y = Math.min(top > LABEL_ROOM ? top - label.offsetHeight - 7 : bottom + 7, innerHeight - label.offsetHeight);
  Object.assign(label.style, { left: `${x}px`, top: `${Math.max(0, y)}px` });
}

/** @type {(element: Element) => boolean} */
export const isOverlay = (element) => element === host;

/** @type {(click: MouseEvent) => string} the name of the bar's button that was clicked, by pointer or by key */
export function buttonAt(click) {
  const element = click.detail === 0 ? root.activeElement : root.elementFromPoint(click.clientX, click.clientY);
  return element?.parentNode === bar && element.localName === "button" ? element.className : "";
}
