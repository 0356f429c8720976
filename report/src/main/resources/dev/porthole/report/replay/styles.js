// Gives a redrawn document the styles that its markup does not hold.

/** @import { Drawing, Recorded } from "./record.js" */

/** No script can set these, so attributes stand in for them. An escaped colon is part of a class's name. */
const PSEUDO_CLASSES = /(?<![\\:]):(hover|target|user-invalid)(?![\w-])/g;
/** Its place is not recorded. */
const NO_CARET = "* { caret-color: transparent !important; }";
const STAND_IN = "data-porthole-";

/** @param {Document | ShadowRoot} root @param {typeof globalThis} view @param {Recorded} recorded */
export function adopt(root, view, { css = [] }) {
  const sheet = new view.CSSStyleSheet();
  sheet.replaceSync([...css, NO_CARET].join("\n"));
  root.adoptedStyleSheets = [sheet];
}

/**
 * Call it before the element is in the document.
 * @param {HTMLLinkElement} element a link or a style
 * @param {Recorded} recorded @param {Drawing} drawing
 */
export async function loadSheet(element, { tag, sheet, css }, { loaded }) {
  if (!sheet) {
    element.removeAttribute("href");
    element.replaceChildren();
    return;
  }
  if (tag === "style") {
    if (css) element.textContent = css.join("\n");
    if (element.textContent?.includes("@import")) await endOf(element);
    return;
  }
  // The rules of another origin's sheet can be rewritten only if it allows CORS.
  const triesCors = !element.crossOrigin && !element.href.startsWith(`${origin}/`);
  if (triesCors) element.crossOrigin = "anonymous";
  let succeeded = await endOf(element);
  if (!succeeded && triesCors) {
    const { href } = element;
    element.removeAttribute("href");
    element.removeAttribute("crossorigin");
    element.href = href;
    succeeded = await endOf(element);
  }
  // In the link's own sheet, against whose URL the rules' URLs are resolved.
  if (css && element.sheet && rulesOf(element.sheet)) replaceRules(element.sheet, css);
  loaded.set(element.href, succeeded);
}

/** @param {Element} element @returns {Promise<boolean>} */
function endOf(element) {
  return new Promise((resolve) => {
    element.addEventListener("load", () => resolve(true), { once: true });
    element.addEventListener("error", () => resolve(false), { once: true });
  });
}

/** @param {CSSStyleSheet} sheet @param {string[]} rules */
function replaceRules(sheet, rules) {
  while (sheet.cssRules.length > 0) sheet.deleteRule(sheet.cssRules.length - 1);
  rules.forEach((rule, index) => sheet.insertRule(rule, index));
}

/** @param {CSSStyleSheet | null} sheet @returns null if they may not be read */
export function rulesOf(sheet) {
  try {
    return sheet?.cssRules ?? null;
  } catch {
    return null;
  }
}

/** @param {Drawing} drawing */
export function restorePseudoClasses({ page, view, made }) {
  for (const id of page.hover) made.get(id)?.setAttribute(`${STAND_IN}hover`, "");
  made.get(page.target)?.setAttribute(`${STAND_IN}target`, "");
  const roots = /** @type {(Document | ShadowRoot)[]} */ ([view.document]);
  for (const [id, element] of made) {
    if (page.nodes[id].userInvalid) element.setAttribute(`${STAND_IN}user-invalid`, "");
    if (element.shadowRoot) roots.push(element.shadowRoot);
  }
  for (const root of roots)
    for (const sheet of [...root.styleSheets, ...root.adoptedStyleSheets]) rewrite(rulesOf(sheet));
}

/** @param {CSSRuleList | null | undefined} rules */
function rewrite(rules) {
  for (const rule of /** @type {Iterable<CSSStyleRule & CSSImportRule>} */ (rules ?? [])) {
    const selector = rule.selectorText?.replace(PSEUDO_CLASSES, `[${STAND_IN}$1]`);
    if (selector !== rule.selectorText) rule.selectorText = selector;
    rewrite(rule.styleSheet ? rulesOf(rule.styleSheet) : rule.cssRules);
  }
}
