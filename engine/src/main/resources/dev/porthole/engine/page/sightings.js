// Keeps a copy of what has appeared since the last action began, so that "should never see" can ask about it once it is
// gone. The question is not known beforehand, so this always runs, and is limited to what changes.

import { withBuiltIns } from "./builtins.js";
import { EVERYTHING, attributesOf, isElement, isText, shadowOf, tagOf } from "./dom.js";
import { reading } from "./memo.js";
import { report } from "./report.js";
import { childrenOf, parentOf } from "./tree.js";
import { isRendered, isSeen, isTextSeen } from "./visibility.js";

/**
 * @typedef {object} Copy
 * @property {string} tag
 * @property {[string, string][]} attributes
 * @property {boolean} seen
 * @property {(Copy | string)[]} children with only the text that was seen
 * @property {Element} [unconfirmed] the original, if only the browser's own quick test has called it visible
 */
/** @typedef {{ copy: Copy, root: Element, parent: Element | null, at: number }} Sighting */

const NOT_DRAWN = /^(head|script|style|template|noscript|option|textarea|svg)$/;
// The full test of visibility is slow, so a large change gets it only for its first elements.
const MOST_CONFIRMED = 40;
const MOST_IN_A_CHANGE = 600;
// Past these, a page that never rests has only its small changes copied, and then none.
const MOST_ELEMENTS = 5000;
const MOST_SIGHTINGS = 2000;
const LARGEST_PAGE_READ = 3000;

const observer = new MutationObserver((records) => withBuiltIns(() => onChange(records)));
/** @type {Sighting[]} */
let sightings = [];
/** @type {WeakMap<Element, string>} */
let lastLooks = new WeakMap();
let copied = 0;
let began = 0;
let textAtBeginning = "";
let watching = false;
let leaving = false;

/** @param {Element} element @param {{ room: number, confirmed: number }} budget @param {boolean} arriving */
function copyOf(element, budget, arriving) {
  budget.room--;
  const confirms = !arriving && budget.confirmed-- > 0;
  const confirmed = confirms && isSeen(element);
  // What is fading or sliding in cannot be seen yet, and changes nothing in the document when it can.
  const moving = arriving || (confirms && !confirmed && element.getAnimations().length > 0);
  const quickly = !confirms && !moving && element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  /** @type {Copy} */
  const copy = {
    tag: tagOf(element),
    // A field's value is no visible text, and may be a password.
    attributes: Array.from(
      attributesOf(element),
      ({ name, value }) => /** @type {[string, string]} */ ([name, value]),
    ).filter(([name]) => name !== "style" && name !== "value"),
    seen: confirmed || moving || quickly,
    children: [],
    unconfirmed: quickly ? element : undefined,
  };
  const shadow = shadowOf(element);
  if (shadow) observer.observe(shadow, EVERYTHING);
  for (const child of childrenOf(element)) {
    if (isText(child)) {
      if (copy.seen && (!confirmed || child.data.trim() === "" || isTextSeen(child, element)))
        copy.children.push(child.data);
    } else if (budget.room > 0 && isElement(child) && isDrawn(child)) {
      copy.children.push(copyOf(child, budget, moving));
    }
  }
  return copy;
}

/** @param {Element} element */
const isDrawn = (element) => !NOT_DRAWN.test(tagOf(element)) && isRendered(element);

/** @param {Element[]} roots */
function note(roots) {
  const budget = { room: copied < MOST_ELEMENTS ? MOST_IN_A_CHANGE : MOST_CONFIRMED, confirmed: MOST_CONFIRMED };
  const room = budget.room;
  const known = sightings.length;
  reading(() => {
    // The smallest go first, so that a message is not crowded out by a table that came with it.
    const sized = roots
      .slice(0, MOST_IN_A_CHANGE)
      .map((root) => ({ root, size: root.getElementsByTagName("*").length }));
    for (const { root } of sized.sort((a, b) => a.size - b.size)) {
      if (budget.room <= 0 || sightings.length >= MOST_SIGHTINGS) break;
      if (!isDrawn(root)) continue;
      const copy = copyOf(root, budget, false);
      const look = written(copy);
      if (look !== lastLooks.get(root)) sightings.push({ copy, root, parent: parentOf(root), at: Date.now() });
      lastLooks.set(root, look);
    }
  });
  copied += room - budget.room;
  if (leaving) handOver(sightings.slice(known));
}

/** @param {Copy | Copy[]} copy */
const written = (copy) => JSON.stringify(copy, (key, value) => (key === "unconfirmed" ? undefined : value));

/** @param {MutationRecord[]} records */
function onChange(records) {
  if (sightings.length >= MOST_SIGHTINGS) return;
  /** @type {Set<Element>} */
  const roots = new Set();
  for (const { type, target, addedNodes } of records) {
    for (const node of type === "childList" ? addedNodes : [target]) {
      const element = isElement(node) ? node : parentOf(node);
      if (element?.isConnected) roots.add(element);
    }
  }
  note([...roots]);
}

/** @param {Sighting[]} some Java keeps them, because this document is about to go */
function handOver(some) {
  if (some.length > 0) report({ sightings: written(some.map(({ copy }) => copy)) });
}

/** @param {any} event */
function onNavigate(event) {
  if (leaving || event.destination.sameDocument) return;
  leaving = true;
  withBuiltIns(() => handOver(sightings));
}

function begin() {
  if (watching) return;
  // Until the style sheets have come, nothing is drawn, and what they hide would count as seen.
  const links = /** @type {NodeListOf<HTMLLinkElement>} */ (document.querySelectorAll("link[rel=stylesheet]"));
  if (document.readyState !== "complete" && [...links].some((link) => !link.sheet)) return;
  watching = true;
  observer.observe(document, EVERYTHING);
  Reflect.get(globalThis, "navigation")?.addEventListener?.("navigate", onNavigate);
  if (document.body) note([document.body]);
}

/** Starts with the document's first look. It does nothing the second time. */
export function watchSightings() {
  if (document.readyState !== "loading") return begin();
  for (const type of ["DOMContentLoaded", "load"]) addEventListener(type, beginAtEvent);
}

function beginAtEvent() {
  withBuiltIns(begin);
}

/** Forgets what came before the action that is about to begin, but for the text that still shows. */
export function restartSightings() {
  observer.takeRecords();
  // A popup's first, blank document hands its window, and this script, to the next.
  if (watching) observer.observe(document, EVERYTHING);
  sightings = [];
  lastLooks = new WeakMap();
  copied = 0;
  leaving = false;
  began = Date.now();
  const small = document.getElementsByTagName("*").length <= LARGEST_PAGE_READ;
  textAtBeginning = small ? (document.body?.innerText ?? "") : "";
}

/** Returns when the last action began in this document, or 0 if none has. */
export const actionBeganAt = () => began;

/** @param {number} since when the last action began, in whichever frame */
export function sightingsSince(since) {
  onChange(observer.takeRecords());
  return {
    sightings: sightings.filter(({ at }) => at >= since || began >= since),
    textAtBeginning: began >= since ? textAtBeginning : "",
  };
}
