// Each of these is sent to a page as its own source text, so none may use anything from outside its body.

/**
 * @param {string} selector
 * @param {number} index
 */
export function aim(selector, index) {
  const element = document.querySelectorAll(selector)[index];
  if (!element) throw new Error(`Element not found: ${selector}`);
  element.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
  const box = [...element.getClientRects()].find(({ width, height }) => width > 0 && height > 0);
  if (!box) throw new Error(`Element is not visible: ${selector}`);
  if (element.matches(":disabled")) throw new Error(`Element is disabled: ${selector}`);
  const x = (Math.max(box.left, 0) + Math.min(box.right, innerWidth)) / 2;
  const y = (Math.max(box.top, 0) + Math.min(box.bottom, innerHeight)) / 2;
  const hit = document.elementFromPoint(x, y);
  if (!element.contains(hit) && hit?.closest("label")?.control !== element) {
    throw new Error(`Element is covered by <${hit?.localName}>: ${selector}`);
  }
  return { x, y };
}

/**
 * Leaves the caret at the end of the field, or all of its text selected.
 *
 * @param {string} selector
 * @param {boolean} append
 */
export function focusField(selector, append) {
  const field = document.querySelector(selector);
  if (!field) throw new Error(`Element not found: ${selector}`);
  if (!(field instanceof HTMLElement) || !field.matches(":read-write")) {
    throw new Error(`Element does not take text: ${selector}`);
  }
  field.focus();
  if (!document.activeElement?.contains(field)) throw new Error(`Element is not visible: ${selector}`);
  if (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) field.select();
  else getSelection()?.selectAllChildren(field);
  if (append) getSelection()?.modify("move", "forward", "character");
}

/**
 * @param {number} x
 * @param {number} y
 * @param {ScrollBehavior} behavior
 */
export async function scrollPage(x, y, behavior) {
  const root = document.scrollingElement ?? document.documentElement;
  const left = Math.max(0, Math.min(x, root.scrollWidth - root.clientWidth));
  const top = Math.max(0, Math.min(y, root.scrollHeight - root.clientHeight));
  scrollTo({ left, top, behavior });
  if (Math.abs(scrollX - left) >= 1 || Math.abs(scrollY - top) >= 1) {
    await new Promise((ended) => {
      document.addEventListener("scrollend", ended, { once: true });
      // A page that does not let itself be scrolled never sends that event.
      setTimeout(ended, 3000);
    });
  }
  return { x: scrollX, y: scrollY };
}

/**
 * @param {string} selector
 * @param {number} timeout
 * @returns {boolean | Promise<boolean>}
 */
export function appears(selector, timeout) {
  if (document.querySelector(selector)) return true;
  return new Promise((resolve) => {
    const look = () => document.querySelector(selector) && end(true);
    const observer = new MutationObserver(look);
    // A selector such as :checked starts to match without a mutation.
    const poll = setInterval(look, 100);
    const timer = setTimeout(() => end(false), timeout);
    /** @param {boolean} found */
    function end(found) {
      observer.disconnect();
      clearInterval(poll);
      clearTimeout(timer);
      resolve(found);
    }
    observer.observe(document, { subtree: true, childList: true, attributes: true });
  });
}

/** @param {string} selector */
export function readText(selector) {
  if (selector === "") return document.body?.innerText ?? "";
  return Array.from(document.querySelectorAll(selector), (element) =>
    element instanceof HTMLElement ? element.innerText : element.textContent,
  );
}

/** @param {string} selector */
export function describeElements(selector) {
  return Array.from(document.querySelectorAll(selector), (element, index) => ({
    index,
    tagName: element.tagName,
    id: element.getAttribute("id") ?? "",
    className: element.getAttribute("class") ?? "",
    text: (element.textContent ?? "").trim().slice(0, 100),
    attributes: Object.fromEntries(Array.from(element.attributes, ({ name, value }) => [name, value])),
    rect: element.getBoundingClientRect().toJSON(),
  }));
}

/** @param {string} key empty for all */
export function readStorage(key) {
  const keys = key === "" ? Object.keys(localStorage) : [key];
  return Object.fromEntries(
    keys.map((name) => [name, localStorage.getItem(name)]).filter(([, value]) => value !== null),
  );
}
