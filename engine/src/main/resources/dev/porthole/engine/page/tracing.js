// Records the document for a trace. After the first capture only changed nodes are described, so a step costs little.
// The report's redraw.js reads the record.
import { EVERYTHING, matches, shadowOf } from "./dom.js";
import { MASK, isPassword } from "./passwords.js";
import { forgetAssets, loadedFonts, takeAssets, watchAssets } from "./tracing/assets.js";
import { copyOf, imageStateOf } from "./tracing/images.js";
import { hoveredIn, probesOf, sampleViewport, scriptedAnimations } from "./tracing/probes.js";
import { adoptedRulesOf, editedRulesOf, lookAgainAtSheets, sheetStateOf } from "./tracing/sheets.js";

const MOST_ELEMENTS = 30_000;
const XHTML = "http://www.w3.org/1999/xhtml";
/** These are recorded empty, since a selector may count them. */
const LEFT_OUT = new Set(["script", "noscript", "template", "base"]);
/** These change in ways that no observer sees. */
const STATEFUL = new Set([
  "input",
  "textarea",
  "option",
  "style",
  "link",
  "img",
  "dialog",
  "iframe",
  "video",
  "embed",
  "object",
]);

/** @type {WeakMap<Node, number>} */
let ids = new WeakMap();
/** @type {Map<Node, string>} the nodes whose state is compared at each capture */
const states = new Map();
/** @type {Map<Node, boolean>} what has changed, and whether with all that is inside it */
const changed = new Map();
/** @type {WeakMap<Node, number>} open dialogs and popovers, numbered in the order in which they opened */
const layers = new WeakMap();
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
    const unrecorded = `The page had more than ${MOST_ELEMENTS.toLocaleString("en")} elements, too many to record.`;
    mark = "";
    return { mark: "too large", whole: true, json: JSON.stringify({ unrecorded, nodes: {} }) };
  }
  // A popup's first, blank document may have handed its window, and so our mark, to this one.
  const whole = since === "" || since !== mark || !ids.has(document);
  lookAgainAtSheets();
  const sample = sampleViewport();
  if (whole) startAfresh();
  else collectChanges(sample.ancestry);
  nodes = {};
  for (const [node, deep] of changed) if (node.isConnected && (deep || ids.has(node))) record(node, deep);
  changed.clear();

  const now = {
    url: location.href,
    width: innerWidth,
    height: innerHeight,
    screen: { width: screen.width, height: screen.height },
    scale: devicePixelRatio,
    dark: matchMedia("(prefers-color-scheme: dark)").matches,
    quirks: document.compatMode === "BackCompat",
    root: ids.get(document),
    focus: ids.get(sample.focused ?? document),
    focusVisible: !!sample.focused && matches(sample.focused, ":focus-visible"),
    hover: hoveredIn(document).map((element) => ids.get(element)),
    target: ids.get((location.hash && document.querySelector(":target")) || document),
    fonts: loadedFonts(),
    animations: scriptedAnimations(sample, ids),
    probes: probesOf(sample, ids),
  };
  const same = heading === JSON.stringify(now) && Object.keys(nodes).length === 0;
  if (same) return { mark, whole, json: "" };
  heading = JSON.stringify(now);
  mark = Math.random().toString(36);
  return { mark, whole, json: JSON.stringify({ ...now, nodes, assets: takeAssets() }) };
}

function startAfresh() {
  observer?.disconnect();
  observer = new MutationObserver(noteMutations);
  ids = new WeakMap();
  forgetAssets();
  states.clear();
  changed.clear();
  changed.set(document, true);
}

/** @param {Set<Element>} scrollers elements whose scroll event may be still to come */
function collectChanges(scrollers) {
  noteMutations(observer?.takeRecords() ?? []);
  for (const element of scrollers) if (!states.has(element) && scrollOf(element)) touch(element);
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

/** @param {Event} event */
function noteLayer(event) {
  layers.set(/** @type {Node} */ (event.target), ++count);
}

/**
 * @param {Node} node an element, a document or a shadow root
 * @param {boolean} deep whether to describe again what is known inside it
 * @returns {number} its id
 */
function record(node, deep) {
  const id = ids.get(node) ?? ++count;
  ids.set(node, id);
  const tag = /** @type {Element} */ (node).localName;
  if (LEFT_OUT.has(tag)) {
    nodes[id] = { tag, children: [] };
    return id;
  }
  /** @param {Node} inner */
  const idOf = (inner) => (deep || !ids.has(inner) ? record(inner, true) : ids.get(inner));
  const children = [];
  for (let child = node.firstChild; child; child = child.nextSibling) {
    if (child.nodeType === Node.TEXT_NODE) children.push(child.nodeValue);
    else if (child.nodeType === Node.ELEMENT_NODE) children.push(idOf(child));
  }
  /** @type {Record<string, unknown>} */
  const entry = { children };
  if (node.nodeType === Node.ELEMENT_NODE) describeElement(/** @type {Element} */ (node), entry, idOf);
  else {
    observer?.observe(node, EVERYTHING);
    node.addEventListener("scroll", noteScroll, { capture: true, passive: true });
    node.addEventListener("beforetoggle", noteLayer, true);
    watchAssets(/** @type {Document} */ (node).defaultView);
  }
  if (isStateful(node)) {
    const state = stateOf(node);
    states.set(node, JSON.stringify(state));
    Object.assign(entry, state, contentOf(node));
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
  const { localName } = element;
  if (STATEFUL.has(localName) || localName.includes("-") || element.hasAttribute("popover")) return true;
  // It may have been scrolled before the recording began.
  return element.hasChildNodes() && !!scrollOf(element);
}

/** @param {Element} element */
function scrollOf({ scrollLeft, scrollTop }) {
  return scrollLeft || scrollTop ? [scrollLeft, scrollTop] : undefined;
}

/** @param {Node} node @returns {object} */
function stateOf(node) {
  if (node.nodeType !== Node.ELEMENT_NODE) {
    const { adoptedStyleSheets, defaultView: view, compatMode } = /** @type {Document} */ (node);
    const sheets = Array.from(adoptedStyleSheets ?? [], sheetStateOf);
    if (!view) return { sheets };
    return { sheets, base: node.baseURI, quirks: compatMode === "BackCompat", scroll: [view.scrollX, view.scrollY] };
  }
  const element = /** @type {any} */ (node);
  switch (element.localName) {
    case "input":
    case "textarea":
      return fieldStateOf(element);
    case "option":
      return { checked: element.selected };
    case "style":
    case "link":
      return { sheet: sheetStateOf(element.sheet) };
    case "img":
      return { image: imageStateOf(element) };
    case "video":
    case "embed":
    case "object": {
      const { width, height, display } = getComputedStyle(element);
      return { layout: { width, height, display: display === "inline" ? "inline-block" : display } };
    }
    case "iframe":
      return { known: ids.has(element.contentDocument) };
  }
  const layer = element.matches(":modal") ? "modal" : element.matches(":popover-open") ? "popover" : undefined;
  if (!layer) layers.delete(node);
  else if (!layers.has(node)) layers.set(node, ++count);
  return { layer, level: layers.get(node), host: !!shadowOf(element), scroll: scrollOf(element) };
}

/** @param {HTMLInputElement} field */
function fieldStateOf(field) {
  return {
    value: field.value && isPassword(field) ? MASK : field.value,
    checked: field.checked,
    mixed: field.indeterminate || undefined,
    files: field.files?.length,
    refused: field.validity?.customError || undefined,
    userInvalid: field.matches(":user-invalid") || undefined,
    scroll: field.value ? scrollOf(field) : undefined,
  };
}

/** What a script gave the node that no markup holds. It is too long to compare at each capture. @param {Node} node */
function contentOf(node) {
  const { localName, sheet } = /** @type {HTMLStyleElement} */ (node);
  if (localName === "img") return { copy: copyOf(/** @type {HTMLImageElement} */ (node)) };
  if (localName === "style" || localName === "link") return { css: sheet ? editedRulesOf(sheet) : undefined };
  return { css: /** @type {Document} */ (node).adoptedStyleSheets?.flatMap(adoptedRulesOf) };
}
