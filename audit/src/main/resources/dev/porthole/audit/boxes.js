// Finds where the elements that axe-core named are in the tab's viewport.

/**
 * @param {Document | Element} root what was scanned
 * @param {string[]} selectors each a path through frames and shadow hosts, joined by " >> "
 */
export function boxesOf(root, selectors) {
  const scanned = root.ownerDocument ?? /** @type {Document} */ (root);
  return Object.fromEntries(selectors.map((selector) => [selector, boxOf(elementAt(scanned, selector))]));
}

/** A frame of another origin cannot be entered, and stands for what is inside it. @param {Document} scanned @param {string} path */
function elementAt(scanned, path) {
  /** @type {Document | ShadowRoot | null} */
  let scope = scanned;
  /** @type {Element | null} */
  let element = null;
  for (const selector of path.split(" >> ")) {
    if (!scope) break;
    element = scope.querySelector(selector);
    scope = element && (element.shadowRoot ?? /** @type {HTMLIFrameElement} */ (element).contentDocument);
  }
  return element;
}

/** @param {Element | null} element */
function boxOf(element) {
  if (!element?.checkVisibility()) return null;
  const box = element.getBoundingClientRect();
  /** @type {Window | null} */
  let view = element.ownerDocument.defaultView;
  for (; view && view !== view.parent; view = view.parent) {
    const frame = view.frameElement;
    if (!frame || box.bottom < 0 || box.top > view.innerHeight) return null;
    const outer = frame.getBoundingClientRect();
    box.x += outer.x + frame.clientLeft;
    box.y += outer.y + frame.clientTop;
  }
  return { x: box.x, y: box.y, width: box.width, height: box.height };
}
