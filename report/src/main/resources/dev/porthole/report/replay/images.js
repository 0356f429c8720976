// Gives a redrawn document the images that the page had at that moment.

/** @import { Drawing, Recorded } from "./record.js" */

const FETCHED = /url\("((?:https?|file|blob):[^"]+)"\)/g;

/** @param {HTMLImageElement} element @param {Recorded} recorded */
export async function loadImage(element, { image, copy }) {
  if (!image || image.blob) show(element, standIn(image?.width ?? 0, image?.height ?? 0, copy));
  await element.decode().catch(() => null);
  if (image?.width === 0 && element.naturalWidth > 0) {
    // It was broken then.
    show(element, "data:image/png,");
    await element.decode().catch(() => null);
  }
}

/** @param {HTMLImageElement} element @param {string} url */
function show(element, url) {
  const sources = element.parentElement?.localName === "picture" ? element.parentElement.children : [element];
  for (const source of sources) source.removeAttribute("srcset");
  element.src = url;
}

/** An image of this size, which is empty unless there is a copy to fill it. @param {number} width @param {number} height @param {string} [copy] */
function standIn(width, height, copy) {
  const content = copy ? `<image href="${copy}" width="100%" height="100%" preserveAspectRatio="none"/>` : "";
  const box = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" preserveAspectRatio="none"`;
  return `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" ${box}>${content}</svg>`)}`;
}

/** The URLs of the images that style sheets put in the viewport. @param {Drawing} drawing */
export function backgroundsOf({ view, made }) {
  const styles = [...made.values()]
    .filter(isInViewport)
    .flatMap((element) => [null, "::before", "::after"].map((part) => view.getComputedStyle(element, part)));
  const values = styles.map((style) => style.backgroundImage + style.maskImage + style.content).join();
  return [...new Set(Array.from(values.matchAll(FETCHED), ([, url]) => url))];
}

/** @param {string} url @param {Drawing} drawing */
export async function loadBackground(url, { view, loaded }) {
  const image = new view.Image();
  image.src = url;
  loaded.set(
    url,
    await image.decode().then(
      () => true,
      () => false,
    ),
  );
}

/** @param {Element} element @returns {boolean} */
export function isInViewport(element) {
  const view = /** @type {Window} */ (element.ownerDocument.defaultView);
  const { top, right, bottom, left, width, height } = element.getBoundingClientRect();
  const within = width > 1 && height > 1 && bottom > 0 && right > 0 && top < view.innerHeight && left < view.innerWidth;
  if (!within || !element.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return false;
  return !view.frameElement || isInViewport(view.frameElement);
}
