// Replaces this tab's document with a recorded one. The engine's tracing.js writes the record.
import { differenceIn, layoutDifference } from "./differences.js";
import { backgroundsOf, loadBackground, loadImage } from "./images.js";
import { drawPlaceholder } from "./placeholders.js";
import { adopt, loadSheet, restorePseudoClasses } from "./styles.js";

/** @import { Drawing, Recorded, RecordedPage } from "./record.js" */

const XHTML = "http://www.w3.org/1999/xhtml";
const MARK = "data-porthole-replay";
const LONGEST_LOAD_MS = 1500;
const UNSAFE = /^(on.*|nonce|autoplay|autofocus|loading|srcdoc|http-equiv|sandbox)$/;

/**
 * @param {string} json
 * @returns {Promise<{ laidOut: boolean, flaw: string } | null>} whether the elements are where the page had them, and
 *   why it does not look as the page did; null if this is not the empty page that was meant
 */
export async function redraw(json) {
  if (location.href !== "about:blank" && !document.documentElement.hasAttribute(MARK)) return null;
  /** @type {RecordedPage} */
  const page = JSON.parse(json);
  const limit = new Promise((resolve) => setTimeout(resolve, LONGEST_LOAD_MS));
  const drawings = await drawDocument(document, page.nodes[page.root], page, limit);
  document.documentElement.setAttribute(MARK, "");
  const misplaced = drawings.length > 0 ? layoutDifference(drawings[0]) : "The page was empty.";
  return { laidOut: !misplaced, flaw: drawings.map(differenceIn).find(Boolean) ?? misplaced };
}

/**
 * @param {Document} target @param {Recorded} recorded @param {RecordedPage} page @param {Promise<unknown>} limit
 * @returns {Promise<Drawing[]>} this document's, then those of its frames
 */
async function drawDocument(target, recorded, page, limit) {
  const view = /** @type {Window & typeof globalThis} */ (target.defaultView);
  view.performance.setResourceTimingBufferSize(100_000);
  const base = target.createElement("base");
  base.href = recorded.base ?? "";
  // In place first, because an image resolves its address as soon as it has one.
  target.documentElement.replaceChildren(base);
  /** @type {Drawing} */
  const drawing = { page, view, made: new Map(), loaded: new Map() };
  const root = childrenOf(target, recorded, drawing).find((node) => typeof node !== "string");
  if (!root) return [];
  const loads = [...drawing.made].map(([id, element]) => loadOf(element, page.nodes[id], drawing));
  (root.querySelector("head") ?? root).prepend(base.cloneNode());
  target.documentElement.replaceWith(root);
  adopt(target, view, recorded);
  /** @param {unknown} work */
  const inTime = (work) => Promise.race([work, limit]);
  await inTime(Promise.all(loads));

  restorePseudoClasses(drawing);
  openLayers(drawing);
  const frames = await Promise.all(
    [...drawing.made].map(([id, element]) => drawFrame(element, page.nodes[id], page, limit)),
  );
  await inTime(root.getBoundingClientRect() && target.fonts.ready);
  settle(recorded, drawing);
  await inTime(Promise.all(backgroundsOf(drawing).map((url) => loadBackground(url, drawing))));
  return [drawing, ...frames.flat()];
}

/** @param {Element} element @param {Recorded} recorded @param {Drawing} drawing */
function loadOf(element, recorded, drawing) {
  if (recorded.tag === "img") return loadImage(/** @type {HTMLImageElement} */ (element), recorded);
  return recorded.sheet === undefined ? null : loadSheet(/** @type {HTMLLinkElement} */ (element), recorded, drawing);
}

/** @param {Element} element @param {Recorded} recorded @param {RecordedPage} page @param {Promise<unknown>} limit */
function drawFrame(element, { frame }, page, limit) {
  const recorded = frame && page.nodes[frame];
  const inner = /** @type {HTMLIFrameElement} */ (element).contentDocument;
  if (!recorded || !inner) return [];
  if (!recorded.quirks) {
    // An empty frame is in quirks mode, and only the parser can change that.
    inner.write("<!doctype html>");
    inner.close();
  }
  return drawDocument(inner, recorded, page, limit);
}

/** @param {Drawing} drawing */
function openLayers({ page, view, made }) {
  /** @param {number} id */
  const levelOf = (id) => page.nodes[id].level ?? 0;
  for (const id of [...made.keys()].filter(levelOf).sort((a, b) => levelOf(a) - levelOf(b))) {
    const element = made.get(id);
    if (page.nodes[id].layer === "modal" && element instanceof view.HTMLDialogElement) element.showModal();
    if (page.nodes[id].layer === "popover" && element instanceof view.HTMLElement) {
      // The button that opens a popover is its anchor.
      const source = [...made.values()].find((each) => Reflect.get(each, "popoverTargetElement") === element);
      Reflect.apply(element.showPopover, element, [{ source }]);
    }
  }
}

/** Puts back what depends on layout. @param {Recorded} recorded @param {Drawing} drawing */
function settle(recorded, { page, view, made }) {
  /** @type {HTMLElement | null} */ (view.document.activeElement)?.blur();
  const focus = { preventScroll: true, focusVisible: page.focusVisible };
  /** @type {HTMLElement | undefined} */ (made.get(page.focus))?.focus(focus);
  for (const { id, keyframes, options } of page.animations) tolerantly(() => made.get(id)?.animate(keyframes, options));
  const roots = [view.document, ...[...made.values()].flatMap((element) => element.shadowRoot ?? [])];
  for (const animation of roots.flatMap((root) => root.getAnimations())) {
    const ends = Number.isFinite(animation.effect?.getComputedTiming().endTime);
    if (ends && animation.playState === "running") animation.finish();
  }
  /** @param {Element | Window} scroller @param {Recorded} node */
  const scroll = (scroller, { scroll: [left, top] = [0, 0] }) => scroller.scrollTo({ left, top, behavior: "instant" });
  for (const [id, element] of made) if (page.nodes[id].scroll) scroll(element, page.nodes[id]);
  scroll(view, recorded);
}

/**
 * @param {Document} owner @param {Recorded} parent @param {Drawing} drawing
 * @returns {(Element | string)[]}
 */
function childrenOf(owner, parent, drawing) {
  return parent.children.flatMap((child) =>
    typeof child === "string" ? child : (elementOf(owner, child, drawing) ?? []),
  );
}

/** @param {Document} owner @param {number} id @param {Drawing} drawing */
function elementOf(owner, id, drawing) {
  const recorded = drawing.page.nodes[id];
  if (!recorded?.tag) return null;
  const { tag, namespace = XHTML, attributes = {} } = recorded;
  const { view } = drawing;
  // Styles often hide a custom element until it is defined.
  if (tag.includes("-") && !view.customElements.get(tag)) {
    tolerantly(() => view.customElements.define(tag, class extends view.HTMLElement {}));
  }
  const element = tolerantly(() => owner.createElementNS(namespace, tag)) ?? owner.createElement("span");
  drawing.made.set(id, element);
  for (const [name, value] of Object.entries(attributes)) {
    if (UNSAFE.test(name) || (tag === "iframe" && name === "src") || (recorded.layer && name === "open")) continue;
    tolerantly(() => element.setAttribute(name === "xlink:href" ? "href" : name, value));
  }
  for (const child of childrenOf(owner, recorded, drawing)) element.append(child);
  const shadow = recorded.shadow && drawing.page.nodes[recorded.shadow];
  if (shadow) {
    const root = element.attachShadow({ mode: "open" });
    root.append(...childrenOf(owner, shadow, drawing));
    adopt(root, view, shadow);
  }
  restoreState(/** @type {HTMLInputElement} */ (element), recorded);
  drawPlaceholder(/** @type {HTMLElement} */ (element), recorded);
  return element;
}

/** @param {HTMLInputElement} element @param {Recorded} recorded */
function restoreState(element, { tag, value, checked, mixed, files, refused }) {
  if (value !== undefined && element.type !== "file") element.value = value;
  if (checked !== undefined) Reflect.set(element, tag === "option" ? "selected" : "checked", checked);
  if (mixed) element.indeterminate = true;
  if (refused) element.setCustomValidity("Refused");
  if (files) {
    // The field shows the name of one file, or else their number.
    const chosen = new DataTransfer();
    for (let i = 0; i < files; i++) chosen.items.add(new File([], value?.split("\\").pop() ?? ""));
    element.files = chosen.files;
  }
}

/**
 * The HTML parser takes names, such as "@click", that the DOM's methods refuse.
 * @template T
 * @param {() => T} work
 */
function tolerantly(work) {
  try {
    return work();
  } catch {
    return null;
  }
}
