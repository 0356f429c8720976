// Holds a page still for its picture.

import { rootsOf } from "../engine/page/tree.js";

/** @typedef {{ sheet: CSSStyleSheet, paused: Set<Animation> }} Pose */

const POSE = Symbol.for("porthole.pose");

export function identify() {
  const engine = "mozInnerScreenX" in window ? "firefox" : navigator.vendor.startsWith("Apple") ? "webkit" : "chromium";
  return { engine, platform: navigator.platform };
}

/**
 * Hides the caret, ends what is animated, and waits for what is still loading.
 * @param {Document} page
 * @param {{ timeout: number }} request
 */
export async function pose(page, { timeout }) {
  /** @type {Pose} */
  const held = Reflect.get(globalThis, POSE) ?? { sheet: new CSSStyleSheet(), paused: new Set() };
  Reflect.set(globalThis, POSE, held);
  held.sheet.replaceSync("* { caret-color: transparent !important; }");
  if (!page.adoptedStyleSheets.includes(held.sheet)) page.adoptedStyleSheets.push(held.sheet);

  const roots = rootsOf(page);
  const images = roots.flatMap((root) => [...root.querySelectorAll("img")]).filter(isComing);
  const loaded = Promise.allSettled([page.fonts.ready, ...images.map((image) => image.decode())]);
  await Promise.race([loaded, new Promise((resolve) => setTimeout(resolve, timeout))]);

  for (const animation of roots.flatMap((root) => root.getAnimations())) {
    if (animation.playState !== "running" || !(animation.timeline instanceof DocumentTimeline)) continue;
    if (animation.effect?.getComputedTiming().endTime !== Infinity && animation.playbackRate !== 0) animation.finish();
    else {
      animation.pause();
      animation.currentTime = 0;
      held.paused.add(animation);
    }
  }
  await new Promise(requestAnimationFrame);
  const { scrollWidth, scrollHeight } = page.documentElement;
  return {
    viewport: { x: 0, y: 0, width: innerWidth, height: innerHeight },
    page: { x: -scrollX, y: -scrollY, width: scrollWidth, height: scrollHeight },
  };
}

/** @param {Document} page */
export function release(page) {
  /** @type {Pose | undefined} */
  const held = Reflect.get(globalThis, POSE);
  Reflect.deleteProperty(globalThis, POSE);
  page.adoptedStyleSheets = page.adoptedStyleSheets.filter((sheet) => sheet !== held?.sheet);
  held?.paused.forEach((animation) => animation.play());
}

/** A lazy image outside the viewport never comes. @param {HTMLImageElement} image */
function isComing(image) {
  if (image.complete) return false;
  const { top, bottom } = image.getBoundingClientRect();
  return image.loading !== "lazy" || (bottom > 0 && top < innerHeight);
}
