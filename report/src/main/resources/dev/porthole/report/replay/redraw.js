// Replaces this tab's document with a recorded one. The engine's tracing.js writes the record.

/**
 * @typedef {object} Recorded
 * @property {string} [tag] none for a document or a shadow root
 * @property {string} [namespace]
 * @property {Record<string, string>} [attributes]
 * @property {(number | string)[]} children ids of elements, and text
 * @property {number} [shadow]
 * @property {number} [frame] the id of an iframe's document, if it is of the same origin
 * @property {string} [value]
 * @property {boolean} [checked]
 * @property {string} [css] rules that are in no text node
 * @property {"modal" | "popover"} [layer]
 * @property {string} [base]
 * @property {[number, number]} [scroll]
 */
/** @typedef {{ root: number, focus: number, nodes: Record<number, Recorded> }} RecordedPage */

const XHTML = "http://www.w3.org/1999/xhtml";
const MARK = "data-porthole-replay";
const LONGEST_LOAD_MS = 1500;
const UNSAFE = /^(on.*|nonce|autoplay|autofocus|loading|srcdoc|http-equiv|sandbox)$/;
const HATCHED = "repeating-linear-gradient(45deg, #8882 0 8px, #8881 8px 16px)";

/**
 * @param {string} json
 * @returns {Promise<boolean>} false if this is not the empty page that was meant
 */
export async function redraw(json) {
  if (location.href !== "about:blank" && !document.documentElement.hasAttribute(MARK)) return false;
  /** @type {RecordedPage} */
  const page = JSON.parse(json);
  const limit = new Promise((resolve) => setTimeout(resolve, LONGEST_LOAD_MS));
  await drawDocument(document, page.nodes[page.root], { page, limit });
  document.documentElement.setAttribute(MARK, "");
  return true;
}

/** @typedef {{ page: RecordedPage, made: Map<number, Element>, limit: Promise<unknown> }} Drawing */

/** @param {Document} target @param {Recorded} recorded @param {Omit<Drawing, "made">} outer */
async function drawDocument(target, recorded, { page, limit }) {
  const view = /** @type {Window & typeof globalThis} */ (target.defaultView);
  const base = target.createElement("base");
  base.href = recorded.base ?? "";
  // In place first, because an image resolves its address as soon as it has one.
  target.documentElement.replaceChildren(base);
  /** @type {Drawing} */
  const drawing = { page, made: new Map(), limit };
  const root = childrenOf(target, recorded, drawing).find((node) => typeof node !== "string");
  if (!root) return;
  const loads = [...drawing.made.values()].map(loadOf);
  (root.querySelector("head") ?? root).prepend(base.cloneNode());
  target.documentElement.replaceWith(root);
  adopt(target, view, recorded);

  for (const [id, element] of drawing.made) {
    const { layer, frame } = page.nodes[id];
    if (layer === "modal" && element instanceof view.HTMLDialogElement) element.showModal();
    if (layer === "popover" && element instanceof view.HTMLElement) element.showPopover();
    const inner = element instanceof view.HTMLIFrameElement && element.contentDocument;
    if (inner && frame && page.nodes[frame]) loads.push(drawDocument(inner, page.nodes[frame], drawing));
  }
  const fontsLoaded = () => root.getBoundingClientRect() && target.fonts.ready;
  await Promise.race([Promise.all(loads).then(fontsLoaded), limit]);
  settle(view, recorded, drawing);
}

/** Puts back what depends on layout. @param {Window} view @param {Recorded} recorded @param {Drawing} drawing */
function settle(view, recorded, { page, made }) {
  /** @type {HTMLElement | undefined} */ (made.get(page.focus))?.focus({ preventScroll: true });
  const roots = [view.document, ...[...made.values()].flatMap((element) => element.shadowRoot ?? [])];
  for (const animation of roots.flatMap((root) => root.getAnimations())) {
    if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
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
  if (tag === "link" && !/\bstylesheet\b/i.test(attributes.rel ?? "")) return null;
  const view = /** @type {Window & typeof globalThis} */ (owner.defaultView);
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
  return element;
}

/** @param {HTMLInputElement} element @param {Recorded} recorded */
function restoreState(element, { tag, value, checked, css, frame }) {
  if (css !== undefined) element.textContent = css;
  if (value !== undefined && element.type !== "file") element.value = value;
  if (checked !== undefined) Reflect.set(element, tag === "option" ? "selected" : "checked", checked);
  if (tag === "canvas" || (tag === "iframe" && !frame)) element.style.background = HATCHED;
}

/** @param {Document | ShadowRoot} root @param {typeof globalThis} view @param {Recorded} recorded */
function adopt(root, view, { css = "" }) {
  const sheet = new view.CSSStyleSheet();
  sheet.replaceSync(css);
  root.adoptedStyleSheets = [sheet];
}

/** @param {Element} element @returns {Promise<unknown> | null} */
function loadOf(element) {
  if (element.localName === "img") return /** @type {HTMLImageElement} */ (element).decode().catch(() => null);
  if (element.localName !== "link") return null;
  return new Promise((resolve) => ["load", "error"].forEach((end) => element.addEventListener(end, resolve)));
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
