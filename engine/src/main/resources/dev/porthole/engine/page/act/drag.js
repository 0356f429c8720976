// The two ends of a drag, and whether the page took it.

import { matches, rectOf } from "../dom.js";
import { visibleText } from "../text.js";
import { closest, descendantsOf, drawnContains, lineage } from "../tree.js";
import { isVisible } from "../visibility.js";
import { inspect, scrollTo } from "./aim.js";
import { aimClick } from "./click.js";
import { forgetMoves } from "./drag-moves.js";
import { surfacesOf } from "./hit.js";
import { watchNotices } from "./notices.js";
import { notReady, whyInert } from "./actionability.js";
import { pointIn, shownBoxesOf } from "./points.js";
import { gripOf } from "../widgets/sliders.js";
import { roleOf } from "../roles.js";
import { drawnNamesOf } from "../drawn/names.js";
import { mayBeControl } from "../kinds.js";
import { reading } from "../memo.js";
import { nameOf } from "../names.js";

const CAPTION_LEVELS = 5;
const EFFECTS = ["drop", "dragend", "input"];
const REDRAWING = { subtree: true, childList: true, characterData: true, attributeFilter: ["style", "src", "hidden"] };

/** @type {{ source?: End, destination?: End }} the ends that are in this document, as they were before the drag */
let ends = {};
/** @type {string | null} what the document showed before the drag */
let pageText = null;
let dropped = false;
let entered = false;
let redrawn = false;
let hasMoved = false;
const observer = new MutationObserver(() => (redrawn = true));

/** @typedef {{ element: Element, parent: Node | null, next: Element | null, styled: boolean, look: string }} End */

/** @param {Event} event */
function onEffect(event) {
  dropped ||= event.type === "drop";
  if (event.type === "drop") observer.observe(document, REDRAWING);
  // What the page does from here on is tidying up, whether it took the drop or not.
  if (event.type === "dragend") observer.disconnect();
  entered ||= event.type === "input";
}

/**
 * Sums up what a drop that is taken would leave changed. What a refused one changes on the way, it puts back.
 * @param {Element} element
 * @param {boolean} styled whether its class counts. That of the source changes at a mere press, which selects it.
 */
function lookOf(element, styled) {
  const [own, parent] = [rectOf(element), element.parentElement ?? element];
  const origin = rectOf(parent);
  const place = [own.x - origin.x + parent.scrollLeft, own.y - origin.y + parent.scrollTop, own.width, own.height];
  const state = [
    styled && element.getAttribute("class"),
    element.getAttribute("aria-valuenow"),
    element.scrollLeft,
    element.scrollTop,
  ];
  return [...place.map(Math.round), ...state, element.innerHTML].join();
}

/** Takes long on a large page, so it is read once before the drag, and afterwards only if nothing else shows an effect. */
const readPageText = () => visibleText(document.documentElement);

/** @param {Element} element @param {boolean} styled */
const endAt = (element, styled) => ({
  element,
  parent: element.parentNode,
  next: element.nextElementSibling,
  styled,
  look: lookOf(element, styled),
});

/** @param {typeof ends} known */
function startAfresh(known) {
  ends = known;
  forgetMoves();
  pageText = null;
  dropped = entered = redrawn = hasMoved = false;
}

function watchEffects() {
  pageText ??= readPageText();
  for (const type of EFFECTS) addEventListener(type, onEffect, true);
  watchNotices("DROP");
}

/**
 * Says, before anything is picked up, whether it could be put down here.
 * @param {Element} element
 */
export function inspectDestination(element) {
  // A drop zone may appear, or begin to take the pointer, only once something is being dragged.
  const dormant = surfacesOf(element).length === 0 || getComputedStyle(element).pointerEvents === "none";
  const inspected = dormant ? (whyInert(element) ?? {}) : inspect(element);
  startAfresh({ destination: endAt(element, true) });
  return inspected;
}

/** @param {Element} element */
const isGrip = (element) =>
  /^(grab|move|all-scroll)$/.test(getComputedStyle(element).cursor) || matches(element, "[draggable=true]");

/** @type {Api.ElementApi["aimDrag"]} */
export function aimDrag(element, args, again) {
  const grips = isGrip(element) ? [] : descendantsOf(element).filter((each) => isGrip(each) && isVisible(each));
  const handle = grips.every((each) => drawnContains(grips[0], each)) ? grips[0] : null;
  const aimed = handle ? aimClick(handle, args, () => null) : aimClick(element, args, again);
  ends.source = endAt(element, false);
  pageText = "notReady" in aimed ? null : readPageText();
  return aimed;
}

/** @type {(element: Element) => Element | null} the slider that it is, wraps or is the caption of */
function sliderMeantBy(element) {
  if (roleOf(element) === "slider") return element;
  const caption = visibleText(element);
  const boxes = caption === "" ? [element] : closest(element, isGrip) ? [] : lineage(element).slice(0, CAPTION_LEVELS);
  const isMeant = (/** @type {Element} */ each) =>
    mayBeControl(each) &&
    roleOf(each) === "slider" &&
    surfacesOf(each).length > 0 &&
    (caption === "" || drawnNamesOf(each).includes(caption) || nameOf(each) === caption);
  const sliders = boxes.map((box) => descendantsOf(box).filter(isMeant)).find((found) => found.length > 0) ?? [];
  return sliders.length === 1 ? sliders[0] : null;
}

/** @type {Api.ElementApi["aimDragBy"]} */
export function aimDragBy(element, args, again) {
  const slider = reading(() => sliderMeantBy(element));
  const grip = slider && gripOf(slider);
  startAfresh({});
  const aimed = slider
    ? aimClick(slider, { ...args, offset: grip?.offset }, () => null)
    : aimDrag(element, args, again);
  if (slider) ends.source = endAt(grip?.handle ?? slider, false);
  if (!("notReady" in aimed)) watchEffects();
  return aimed;
}

/**
 * Returns where to drop. It makes no hit test, since what is being dragged may be under the pointer.
 * @type {Api.ElementApi["dropPoint"]}
 */
export function dropPoint(element) {
  const surface = surfacesOf(element)[0] ?? element;
  const middle = () => {
    const [box] = shownBoxesOf(surface);
    return box && pointIn(box, 0.5, 0.5);
  };
  const hidden = () => {
    const point = middle();
    const root = /** @type {Document | ShadowRoot} */ (surface.getRootNode());
    return !point || !root.elementsFromPoint(point.x, point.y).some((each) => surface.contains(each));
  };
  const scrolled = hidden() && scrollTo(surface, "center");
  const point = middle();
  watchEffects();
  return point ? { point, scrolled } : notReady("NOT_VISIBLE", element);
}

export function dragOutcome() {
  const here = Object.values(ends);
  const moved = here.some(
    ({ element, parent, next }) => element.parentNode !== parent || element.nextElementSibling !== next,
  );
  // What is drawn on a canvas changes with no trace in the document.
  const hasChanged = (/** @type {End} */ { element, styled, look }) =>
    element instanceof HTMLCanvasElement || lookOf(element, styled) !== look;
  const changed =
    moved ||
    entered ||
    (dropped && redrawn) ||
    here.some(hasChanged) ||
    (pageText !== null && readPageText() !== pageText);
  hasMoved ||= moved;
  const refusal = hasMoved && !moved ? "The page put it back." : undefined;
  // What a drop from another frame changes may be there, and what one in a component changes is in its shadow root.
  const elsewhere = !ends.source || (ends.destination ?? ends.source).element.getRootNode() !== document;
  return { dropped, moved, refusal, redrawn: redrawn || elsewhere, changed };
}

export function endDrag() {
  for (const type of EFFECTS) removeEventListener(type, onEffect, true);
  observer.disconnect();
  forgetMoves();
  ends = {};
  pageText = null;
}
