// Scrolling, and the measures that the mouse and screenshots need.

import { isFrame, rectOf } from "../dom.js";
import { elementAt } from "../element-at.js";
import { handleOf } from "../handles.js";
import { scrollTo } from "./aim.js";
import { isInHtml5Drag, watchForLeaving } from "./guard.js";
import { surfacesOf } from "./hit.js";
import { forgetEntries } from "./input-retention.js";
import { acted, notReady } from "./actionability.js";
import { boxesOf, shownBoxesOf } from "./points.js";
import { lineage } from "../tree.js";
import { beginAction } from "../pending/work.js";

const page = () => document.scrollingElement ?? document.documentElement;

/** @param {Element} element */
function canScroll(element) {
  const overflows = element.scrollHeight > element.clientHeight || element.scrollWidth > element.clientWidth;
  return overflows && (element === page() || /auto|scroll/.test(getComputedStyle(element).overflow));
}

/**
 * Returns what the wheel would move over an element. An app that fills the window scrolls a box of its own.
 * @param {Element} element
 */
function scrollerFor(element) {
  if (element !== document.documentElement) return lineage(element).find(canScroll) ?? page();
  if (canScroll(page())) return page();
  return lineage(elementAt({ x: innerWidth / 2, y: innerHeight / 2 }) ?? element).findLast(canScroll) ?? page();
}

/** @type {Api.ElementApi["scrollBy"]} */
export function scrollBy(element, { right, down }) {
  if (isFrame(element)) return { is: "InFrame", frame: handleOf(element) };
  if (element !== document.documentElement && surfacesOf(element).length === 0) return notReady("NOT_VISIBLE", element);
  // A long list may give the elements of its rows to other rows.
  forgetEntries();
  const scroller = scrollerFor(element);
  scroller.scrollBy({ left: right, top: down, behavior: "instant" });
  return { is: "Scrolled", scroller: handleOf(scroller) };
}

/** @param {Element} scroller */
export function scrollPosition(scroller) {
  return { x: scroller.scrollLeft, y: scroller.scrollTop };
}

/** @param {Element} element */
export function scrollIntoView(element) {
  const [surface] = surfacesOf(element);
  if (!surface) return notReady("NOT_VISIBLE", element);
  if (scrollTo(surface, "center")) forgetEntries();
  // A marker at the end of a list, for one, has no size.
  if (boxesOf(surface).length > 0 && shownBoxesOf(surface).length === 0) {
    return notReady("NOT_VISIBLE", element, { reason: "It cannot be scrolled into view." });
  }
  return acted(element);
}

/**
 * Brings as much of an element into view as fits, and returns its box.
 * @param {Element} element
 */
export function frameForPicture(element) {
  const [surface] = surfacesOf(element);
  if (!surface) return notReady("NOT_VISIBLE", element);
  surface.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
  const own = rectOf(surface);
  const boxes = own.width > 0 && own.height > 0 ? [own] : boxesOf(surface);
  if (boxes.length === 0) return notReady("NOT_VISIBLE", element);
  const [x, y] = [Math.min(...boxes.map((box) => box.left)), Math.min(...boxes.map((box) => box.top))];
  const [right, bottom] = [Math.max(...boxes.map((box) => box.right)), Math.max(...boxes.map((box) => box.bottom))];
  return { x, y, width: right - x, height: bottom - y };
}

export function viewport() {
  const root = page();
  const width = Math.max(root?.scrollWidth ?? 0, innerWidth);
  const height = Math.max(root?.scrollHeight ?? 0, innerHeight);
  return {
    shown: { x: scrollX, y: scrollY, width: innerWidth, height: innerHeight },
    page: { x: 0, y: 0, width, height },
    scale: devicePixelRatio,
  };
}

/** Begins an action that has no element. */
export function beginAtViewport() {
  watchForLeaving();
  beginAction();
  return { width: innerWidth, height: innerHeight, inHtml5Drag: isInHtml5Drag() };
}
