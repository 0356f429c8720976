// Compares a redrawn document with what was noted of the page. Each function gives a sentence for the report, or "".
import { backgroundsOf, isInViewport } from "./images.js";
import { rulesOf } from "./styles.js";

/** @import { Drawing, Recorded } from "./record.js" */

const TOLERANCE_PX = 2;

/** What is missing from the drawing, or has changed since. @param {Drawing} drawing */
export function differenceIn(drawing) {
  const { page, made } = drawing;
  const ofElements = [...made].map(([id, element]) => elementDifference(element, page.nodes[id], drawing));
  return ofElements.find(Boolean) ?? (assetDifference(drawing) || fontDifference(drawing) || colorDifference(drawing));
}

/** @param {Drawing} drawing of the main document */
export function layoutDifference({ page, made }) {
  if (Math.abs(innerWidth - page.width) > 1 || Math.abs(innerHeight - page.height) > 1) {
    return `The page could not be redrawn at its size of ${page.width} by ${page.height} pixels.`;
  }
  const moved = page.probes.find(({ id, box }) => {
    const now = made.get(id)?.getBoundingClientRect();
    return !now || [now.x, now.y, now.width, now.height].some((value, i) => Math.abs(value - box[i]) > TOLERANCE_PX);
  });
  return moved ? `In the redrawing, a <${page.nodes[moved.id]?.tag}> was not where the page had it.` : "";
}

/** @param {Drawing} drawing */
function colorDifference({ page, view, made }) {
  if (view === window && matchMedia("(prefers-color-scheme: dark)").matches !== page.dark) {
    return "The page could not be redrawn in its colour scheme.";
  }
  const changed = page.probes.find(({ id, color, backgroundColor }) => {
    const element = made.get(id);
    // The browser's own hover colour for a control cannot be put back.
    if (page.hover.includes(id) && element?.matches("button, input, select")) return false;
    const now = element && view.getComputedStyle(element);
    return now && (now.color !== color || now.backgroundColor !== backgroundColor);
  });
  return changed ? `In the redrawing, a <${page.nodes[changed.id].tag}> had another colour than in the page.` : "";
}

/** @param {any} element @param {Recorded} recorded @param {Drawing} drawing */
function elementDifference(element, recorded, { loaded }) {
  const { tag, layer, sheet, image, css, copy } = recorded;
  if (tag === "frame") return "The page was a frameset, whose frames are not recorded.";
  if (layer && !element.matches(":modal, :popover-open")) return `The page's <${tag}> could not be opened again.`;
  if (sheet?.rules) {
    if (tag === "link" && !loaded.get(element.href)) return notAgain(element.href);
    const rules = rulesOf(element.sheet);
    if (!css && rules && rules.length !== sheet.rules) {
      return `The style sheet ${element.href ?? "in the page"} had other rules when the page was redrawn.`;
    }
  }
  if (image?.width) {
    const same =
      Math.abs(element.naturalWidth - image.width) <= 1 && Math.abs(element.naturalHeight - image.height) <= 1;
    // A broken image may take no room.
    if (!same && (isInViewport(element) || isInViewport(element.parentElement ?? element))) {
      return element.naturalWidth > 0 ? changed(element.currentSrc) : notAgain(element.currentSrc || element.src);
    }
    if (image.blob && !copy && isInViewport(element)) return "The page showed an image that could not be copied.";
  }
  return "";
}

/** @param {Drawing} drawing */
function assetDifference(drawing) {
  const { page, view, made, loaded } = drawing;
  const backgrounds = backgroundsOf(drawing);
  const lost = backgrounds.find((url) => !loaded.has(url) || (url.startsWith("blob:") && !loaded.get(url)));
  if (lost) return notAgain(lost);

  const images = [...made.values()].filter((each) => each instanceof view.HTMLImageElement && isInViewport(each));
  const shown = new Set([...backgrounds, ...images.map((image) => /** @type {HTMLImageElement} */ (image).currentSrc)]);
  const entries = /** @type {PerformanceResourceTiming[]} */ (view.performance.getEntriesByType("resource"));
  for (const [url, now] of new Map(entries.map((entry) => [entry.name, entry]))) {
    const then = page.assets[url];
    if (!then || (now.initiatorType === "img" && !shown.has(url))) continue;
    const [hadLoaded, hasLoaded] = [then.status, now.responseStatus].map((status) => status > 0 && status < 400);
    // Another origin hides its statuses.
    if (url.startsWith(`${origin}/`) && hadLoaded !== hasLoaded) return hadLoaded ? notAgain(url) : changed(url);
    if (hadLoaded && then.size > 0 && now.decodedBodySize > 0 && then.size !== now.decodedBodySize) return changed(url);
  }
  return "";
}

/** @param {Drawing} drawing */
function fontDifference({ page, view }) {
  if (view !== window) return "";
  const faces = [...document.fonts];
  const lost = page.fonts.find((family) => {
    const statuses = faces.filter((face) => face.family === family).map((face) => face.status);
    return !statuses.includes("loaded") && (statuses.length === 0 || statuses.some((status) => status !== "unloaded"));
  });
  return lost ? notAgain(`The font ${lost}`) : "";
}

/** @param {string} what */
function notAgain(what) {
  return `${what} could not be loaded again for the redrawing.`;
}

/** @param {string} url */
function changed(url) {
  return `${url} had changed by the time of the redrawing.`;
}
