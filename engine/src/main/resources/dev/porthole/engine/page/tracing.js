// Records the document for a trace. After the first capture only changed nodes are described, so a step costs little.
// The report's redraw.js reads the record.
import { shadowOf } from "./dom.js";
import { MASK, isPassword } from "./passwords.js";
import { Refusal } from "./engine-error.js";
import { EVERYTHING } from "./watch.js";

const MOST_ELEMENTS = 30_000;
const XHTML = "http://www.w3.org/1999/xhtml";
const LEFT_OUT = new Set(["script", "noscript", "template", "base"]);
/** These change in ways that no observer sees. */
const STATEFUL = new Set(["input", "textarea", "option", "style", "dialog", "iframe"]);

/** @type {WeakMap<Node, number>} */
let ids = new WeakMap();
/** @type {Map<Node, string>} the nodes whose state is compared at each capture */
const states = new Map();
/** @type {Map<Node, boolean>} what has changed, and whether with all that is inside it */
const changed = new Map();
/** @type {MutationObserver | null} */
let observer = null;
/** @type {Record<number, object>} */
let nodes = {};
let count = 0;
let mark = "";
let heading = "";

/** @param {{ since: string }} request */
export function captureDom({ since }) {
  if (document.getElementsByTagName("*").length > MOST_ELEMENTS) {
    throw new Refusal("LIMIT_EXCEEDED", { reason: `The page has more than ${MOST_ELEMENTS} elements to record.` });
  }
  // A popup's first, blank document may have handed its window, and so our mark, to this one.
  const whole = since === "" || since !== mark || !ids.has(document);
  if (whole) startAfresh();
  else collectChanges();
  nodes = {};
  for (const [node, deep] of changed) if (node.isConnected && (deep || ids.has(node))) record(node, deep);
  changed.clear();

  const now = {
    url: location.href,
    width: innerWidth,
    height: innerHeight,
    quirks: document.compatMode === "BackCompat",
    root: ids.get(document),
    focus: ids.get(document.activeElement ?? document),
  };
  const same = heading === JSON.stringify(now) && Object.keys(nodes).length === 0;
  if (same) return { mark, whole, json: "" };
  heading = JSON.stringify(now);
  mark = Math.random().toString(36);
  return { mark, whole, json: JSON.stringify({ ...now, nodes }) };
}

function startAfresh() {
  observer?.disconnect();
  observer = new MutationObserver(noteMutations);
  ids = new WeakMap();
  states.clear();
  changed.clear();
  changed.set(document, true);
}

function collectChanges() {
  noteMutations(observer?.takeRecords() ?? []);
  for (const [node, state] of states) {
    if (!node.isConnected) states.delete(node);
    else if (JSON.stringify(stateOf(node)) !== state) touch(node);
  }
}

/** @param {MutationRecord[]} mutations */
function noteMutations(mutations) {
  for (const { type, target, addedNodes } of mutations) {
    const owner = type === "characterData" ? target.parentNode : target;
    if (owner) touch(owner);
    // What comes back may have changed unobserved while it was away.
    for (const node of addedNodes) if (ids.has(node)) changed.set(node, true);
  }
}

/** Holds only nodes that were recorded, so a page that churns between captures cannot fill the memory. @param {Node} node */
function touch(node) {
  if (ids.has(node) && !changed.has(node)) changed.set(node, false);
}

/** @param {Event} event */
function noteScroll(event) {
  const scroller = /** @type {Node} */ (event.target);
  if (ids.has(scroller)) states.set(scroller, "");
}

/**
 * @param {Node} node an element, a document or a shadow root
 * @param {boolean} deep whether to describe again what is known inside it
 * @returns {number} its id
 */
function record(node, deep) {
  const id = ids.get(node) ?? ++count;
  ids.set(node, id);
  /** @param {Node} inner */
  const idOf = (inner) => (deep || !ids.has(inner) ? record(inner, true) : ids.get(inner));
  const children = [];
  for (let child = node.firstChild; child; child = child.nextSibling) {
    if (child.nodeType === Node.TEXT_NODE) children.push(child.nodeValue);
    else if (child.nodeType === Node.ELEMENT_NODE && !LEFT_OUT.has(/** @type {Element} */ (child).localName)) {
      children.push(idOf(child));
    }
  }
  /** @type {Record<string, unknown>} */
  const entry = { children };
  if (node.nodeType === Node.ELEMENT_NODE) describeElement(/** @type {Element} */ (node), entry, idOf);
  else {
    observer?.observe(node, EVERYTHING);
    node.addEventListener("scroll", noteScroll, { capture: true, passive: true });
  }
  if (isStateful(node)) {
    const state = stateOf(node);
    states.set(node, JSON.stringify(state));
    Object.assign(entry, state, rulesOf(node));
  }
  nodes[id] = entry;
  return id;
}

/** @param {Element} element @param {Record<string, unknown>} entry @param {(inner: Node) => unknown} idOf */
function describeElement(element, entry, idOf) {
  entry.tag = element.localName;
  if (element.namespaceURI !== XHTML) entry.namespace = element.namespaceURI;
  if (element.hasAttributes()) {
    /** @type {Record<string, string | null>} */
    const attributes = {};
    for (const name of element.getAttributeNames()) attributes[name] = element.getAttribute(name);
    if (attributes.value && isPassword(element)) attributes.value = MASK;
    entry.attributes = attributes;
  }
  const shadow = shadowOf(element);
  if (shadow) entry.shadow = idOf(shadow);
  const inner = element.localName === "iframe" && /** @type {HTMLIFrameElement} */ (element).contentDocument;
  if (inner) entry.frame = idOf(inner);
}

/** @param {Node} node */
function isStateful(node) {
  if (node.nodeType !== Node.ELEMENT_NODE || states.has(node)) return true;
  const element = /** @type {Element} */ (node);
  return STATEFUL.has(element.localName) || element.localName.includes("-") || element.hasAttribute("popover");
}

/** @param {Node} node @returns {object} */
function stateOf(node) {
  if (node.nodeType !== Node.ELEMENT_NODE) {
    const { adoptedStyleSheets, defaultView: view } = /** @type {Document} */ (node);
    const rules = Array.from(adoptedStyleSheets ?? [], (sheet) => sheet.cssRules.length);
    return view ? { rules, base: node.baseURI, scroll: [view.scrollX, view.scrollY] } : { rules };
  }
  const element = /** @type {any} */ (node);
  switch (element.localName) {
    case "input":
      return { value: element.value && isPassword(element) ? MASK : element.value, checked: element.checked };
    case "textarea":
      return { value: element.value };
    case "option":
      return { checked: element.selected };
    case "style":
      return { rules: element.sheet?.cssRules.length };
    case "iframe":
      return { known: ids.has(element.contentDocument) };
  }
  const layer = element.matches(":modal") ? "modal" : element.matches(":popover-open") ? "popover" : undefined;
  const { scrollLeft, scrollTop } = element;
  return { layer, host: !!shadowOf(element), scroll: scrollLeft || scrollTop ? [scrollLeft, scrollTop] : undefined };
}

/** The rules that scripts added through the CSSOM, which no text node holds. @param {Node} node */
function rulesOf(node) {
  const { sheet, adoptedStyleSheets } = /** @type {HTMLStyleElement & Document} */ (node);
  const sheets = sheet && !node.textContent?.trim() ? [sheet] : Array.from(adoptedStyleSheets ?? []);
  const css = sheets.flatMap((each) => Array.from(each.cssRules, (rule) => rule.cssText)).join("\n");
  return css ? { css } : {};
}
