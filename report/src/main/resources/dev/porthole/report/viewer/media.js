import { el } from "./dom.js";

/** @import { Media } from "./results.js" */

/** @param {Media} media */
export function sourceOf({ mediaType, data }) {
  return `data:${mediaType};base64,${data}`;
}

/** @param {Media} media */
export function showMedia(media) {
  return el("figure", { class: "media" }, captionOf(media, media.name), contentOf(media));
}

/** @param {Media} media @param {string} name */
export function captionOf(media, name) {
  const save = el("a", { download: media.name, href: sourceOf(media), "aria-label": `Save ${media.name}` }, "Save");
  return el("figcaption", {}, el("span", {}, name), save);
}

/** @param {Media} media */
function contentOf(media) {
  if (media.mediaType.startsWith("image/")) return el("img", { src: sourceOf(media), alt: media.name });
  if (media.mediaType.startsWith("video/")) {
    return el("video", { src: sourceOf(media), controls: "", "aria-label": media.name });
  }
  if (!/^text\/|json|xml|yaml/.test(media.mediaType)) return null;
  const bytes = Uint8Array.from(atob(media.data), (character) => character.charCodeAt(0));
  return el("pre", { tabindex: "0" }, new TextDecoder().decode(bytes));
}
