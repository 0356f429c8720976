// Whether a person can see an element.
import { Presence, placementOf, style } from "./clipping.js";
import { attr, hasBox, isElement, isSelect, isText, matches, rectOf, rootOf, selectAll, tagOf } from "./dom.js";
import { hasInk } from "./ink.js";
import { memo } from "./memo.js";
import { pseudoAreaOf } from "./pseudo.js";
import { isTurnedAway } from "./transforms.js";
import { childrenOf, closest, parentOf } from "./tree.js";

/** @type {(element: Element) => boolean} whether it takes part in layout, however small or far away */
export const isRendered = memo((element) => {
  if (hasBox(element)) return true;
  const parent = parentOf(element);
  return style(element).display === "contents" && parent !== null && isRendered(parent) && !isFoldedAway(element);
});

/** @type {(node: Node) => boolean} whether its parent is drawn but keeps it folded away, as closed details do */
export function isFoldedAway(node) {
  const parent = parentOf(node);
  if (parent === null) return false;
  if (style(parent).contentVisibility === "hidden") return true;
  return matches(parent, "details:not([open])") && !(isElement(node) && tagOf(node) === "summary");
}

/** @type {(element: Element) => boolean} */
const isTransparent = memo((element) => {
  const parent = parentOf(element);
  return style(element).opacity === "0" || (parent !== null && isTransparent(parent));
});

/** @type {(element: Element) => number} */
function paintOf(element) {
  const own = style(element);
  if (own.visibility !== "visible" || isTurnedAway(element)) return Presence.HIDDEN;
  if (!isTransparent(element)) return Presence.SEEN;
  if (own.pointerEvents === "none") return Presence.HIDDEN;
  // A see-through native control laid over a drawing of itself is how pages restyle one.
  const restyled = matches(element, "select,input:is([type=checkbox],[type=radio],[type=file],[type=range])");
  return restyled && !isTransparent(parentOf(element) ?? element) ? Presence.SEEN : Presence.FAINT;
}

/** @type {(node: Node) => number} */
function presenceOfChild(node) {
  if (isElement(node)) return presenceOf(node);
  const parent = parentOf(node);
  if (!parent || !isText(node) || node.data.trim() === "") return Presence.HIDDEN;
  const range = document.createRange();
  range.selectNodeContents(node);
  const box = range.getBoundingClientRect();
  return box.width * box.height > 0 ? Math.max(paintOf(parent), placementOf(parent, box, true)) : Presence.HIDDEN;
}

/** @type {(area: Element) => Element | undefined} the image that an area of a map is drawn on */
export function imageOf(area) {
  const map = closest(area, (element) => tagOf(element) === "map");
  const names = map ? [`#${attr(map, "name")}`, `#${attr(map, "id")}`] : [];
  return selectAll(rootOf(area), "img[usemap]").find((image) => names.includes(attr(image, "usemap") ?? ""));
}

/** @type {(element: Element) => number} a Presence */
export const presenceOf = memo((element) => {
  if (tagOf(element) === "option" || tagOf(element) === "optgroup") {
    const select = closest(element, isSelect);
    return select && style(element).display !== "none" ? presenceOf(select) : Presence.HIDDEN;
  }
  if (tagOf(element) === "area") {
    const image = imageOf(element);
    return image ? presenceOf(image) : Presence.HIDDEN;
  }
  if (!isRendered(element)) return Presence.HIDDEN;
  const paint = paintOf(element);
  if (paint === Presence.HIDDEN) return paint;
  const box = rectOf(element);
  if (box.width * box.height > 0 && Math.max(box.width, box.height) > 1) {
    return Math.max(paint, placementOf(element, box));
  }
  if (isSelect(element)) return Presence.HIDDEN;
  // With no box of its own, it shows through whatever spills out of it.
  let presence = /** @type {number} */ (Presence.HIDDEN);
  for (const child of childrenOf(element)) {
    presence = Math.min(presence, presenceOfChild(child));
    if (presence === Presence.SEEN) break;
  }
  const drawn = presence === Presence.HIDDEN && pseudoAreaOf(element);
  return drawn ? Math.max(paint, placementOf(element, drawn.area)) : presence;
});

/** @type {(element: Element) => boolean} whether the pointer can be brought to it, even if it shows only then */
export const isVisible = (element) => presenceOf(element) !== Presence.HIDDEN;

/** @type {(element: Element) => boolean} whether a person sees it now, or by scrolling */
export const isSeen = (element) => presenceOf(element) === Presence.SEEN;

/** @type {(node: Text, parent: Element) => boolean} */
export function isTextSeen(node, parent) {
  if (!isSeen(parent) || isFoldedAway(node)) return false;
  const own = style(parent);
  if (own.fontSize === "0px" || !hasInk(parent)) return false;
  // Only these can put text somewhere other than where its parent is seen.
  const displaced = own.textIndent !== "0px" || own.display === "contents" || rectOf(parent).height <= 1;
  return !displaced || presenceOfChild(node) === Presence.SEEN;
}
