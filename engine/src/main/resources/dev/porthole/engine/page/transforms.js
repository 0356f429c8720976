// How CSS transforms turn an element and place its points, in three dimensions.

import { style } from "./clipping.js";
import { rectOf } from "./dom.js";
import { memo } from "./memo.js";
import { lineage, parentOf } from "./tree.js";

/** @type {Record<string, string>} */
const AXES = { "": "0 0 1", x: "1 0 0", y: "0 1 0", z: "0 0 1" };

/** @type {(lengths: string) => number[]} */
const numbersIn = (lengths) => lengths.split(" ").map(parseFloat);

/** @type {(element: Element) => DOMMatrix} about its origin, from `transform` and the three single properties */
function ownTransformOf(element) {
  const { transform, translate, rotate, scale, display } = style(element);
  const matrix = new DOMMatrix();
  if (display === "contents" || (display === "inline" && element.localName !== "iframe")) return matrix;
  if (translate !== "none") {
    const { offsetWidth = 0, offsetHeight = 0 } = /** @type {HTMLElement} */ (element);
    const whole = [offsetWidth, offsetHeight];
    const pixels = (/** @type {string} */ length, /** @type {number} */ axis) =>
      (parseFloat(length) || 0) * (length.endsWith("%") ? whole[axis] / 100 : 1);
    matrix.translateSelf(...translate.split(" ").slice(0, 3).map(pixels));
  }
  if (rotate !== "none") {
    const axis = rotate.split(" ").slice(0, -1).join(" ");
    matrix.rotateAxisAngleSelf(...numbersIn(AXES[axis] ?? axis), numbersIn(rotate).at(-1));
  }
  if (scale !== "none") matrix.scaleSelf(...numbersIn(scale));
  return transform === "none" ? matrix : matrix.multiplySelf(new DOMMatrix(transform));
}

/** @type {(element: Element) => boolean} whether its children keep their depth, and are not drawn flat onto it */
function keepsDepth(element) {
  const { transformStyle, display, overflow, opacity, filter } = style(element);
  if (display === "contents") return true;
  return transformStyle === "preserve-3d" && overflow === "visible" && opacity === "1" && filter === "none";
}

/** @type {(element: Element) => DOMMatrix} its transform within the space that it shares with its ancestors */
function orientationOf(element) {
  const parent = parentOf(element);
  const own = ownTransformOf(element);
  return parent && keepsDepth(parent) ? orientationOf(parent).multiply(own) : own;
}

/** @type {(element: Element) => boolean} whether it is on the back of something whose back is not drawn */
export const isTurnedAway = memo((element) => {
  if (style(element).backfaceVisibility === "hidden" && orientationOf(element).inverse().m33 < 0) return true;
  const parent = parentOf(element);
  if (parent === null || !isTurnedAway(parent)) return false;
  return !keepsDepth(parent) || ownTransformOf(element).isIdentity;
});

/** @type {(element: Element) => Api.Point} where layout puts its corner, before any transform */
function layoutCornerOf(element) {
  const corner = { x: 0, y: 0 };
  for (let each = /** @type {any} */ (element); each?.offsetLeft !== undefined; each = each.offsetParent) {
    corner.x += each.offsetLeft + (each.offsetParent?.clientLeft ?? 0);
    corner.y += each.offsetTop + (each.offsetParent?.clientTop ?? 0);
  }
  for (const scroller of lineage(parentOf(element))) {
    corner.x -= scroller.scrollLeft;
    corner.y -= scroller.scrollTop;
  }
  return corner;
}

/** @type {(matrix: DOMMatrix, element: Element, origin: string) => DOMMatrix} */
function about(matrix, element, origin) {
  if (matrix.isIdentity) return matrix;
  const corner = layoutCornerOf(element);
  const [x, y, z = 0] = numbersIn(origin);
  const move = new DOMMatrix().translate(corner.x + x, corner.y + y, z);
  return move.multiply(matrix).multiply(move.inverse());
}

/** @type {(element: Element) => DOMMatrix} from layout positions to the screen, apart from a shift */
function projectionOf(element) {
  let matrix = new DOMMatrix();
  for (const each of lineage(element)) {
    const { perspective, perspectiveOrigin, transformOrigin, zoom } = style(each);
    if (each !== element && perspective !== "none") {
      matrix = about(new DOMMatrix(`perspective(${perspective})`), each, perspectiveOrigin).multiply(matrix);
    }
    if (!keepsDepth(each)) matrix = new DOMMatrix().scale(1, 1, 0).multiply(matrix);
    matrix = about(ownTransformOf(each).scale(Number(zoom) || 1), each, transformOrigin).multiply(matrix);
  }
  return matrix;
}

/** @type {(element: HTMLElement, points: Api.Point[]) => Api.Point[]} from its border box to the viewport */
export function pointsOnScreen(element, points) {
  const matrix = projectionOf(element);
  const corner = layoutCornerOf(element);
  /** @type {(point: Api.Point) => Api.Point} */
  const project = (point) => {
    const { x, y, w } = matrix.transformPoint({ x: corner.x + point.x, y: corner.y + point.y });
    return { x: x / w, y: y / w };
  };
  // Offsets are rounded, so the browser's own box says where the middle of the projected outline is.
  const corners = [0, element.offsetWidth].flatMap((x) => [0, element.offsetHeight].map((y) => project({ x, y })));
  const middle = (/** @type {number[]} */ values) => (Math.min(...values) + Math.max(...values)) / 2;
  const box = rectOf(element);
  const right = box.left + box.width / 2 - middle(corners.map(({ x }) => x));
  const down = box.top + box.height / 2 - middle(corners.map(({ y }) => y));
  return points.map(project).map(({ x, y }) => ({ x: x + right, y: y + down }));
}
