// Measures a few elements across the viewport. A redrawing in which they differ is not what the page showed.
import { matches, parentNodeOf, rectOf, shadowOf } from "../dom.js";

/** As shares of the viewport. Each hit test costs, and no two points share a row or a column. */
const POINTS = [
  [0.5, 0.04],
  [0.12, 0.16],
  [0.82, 0.27],
  [0.36, 0.38],
  [0.54, 0.5],
  [0.22, 0.66],
  [0.68, 0.78],
  [0.92, 0.93],
];
/** Animating these moves no other element. The first four are a keyframe's own fields. */
const PAINTED =
  /^(offset|computedOffset|easing|composite)$|color|opacity|shadow|transform|translate|scale|rotate|filter|fill|stroke|visibility|background|outline/i;

/**
 * @typedef {object} Sample
 * @property {Set<Element>} elements
 * @property {Set<Element>} ancestry the elements and all around them
 * @property {Element | null} focused
 * @property {Animation[]} animations of the trees that the elements are in
 */

/** @returns {Sample} */
export function sampleViewport() {
  const focused = deepest((root) => root.activeElement);
  const hit = POINTS.map(([x, y]) => deepest((root) => root.elementFromPoint(x * innerWidth, y * innerHeight)));
  const elements = new Set([...hit, focused].filter((element) => element !== null));
  const ancestry = new Set(elements);
  const animations = document.getAnimations();
  for (const element of ancestry) {
    const parent = /** @type {Element & ShadowRoot} */ (parentNodeOf(element));
    const isShadowRoot = parent.nodeType === Node.DOCUMENT_FRAGMENT_NODE;
    if (isShadowRoot) animations.push(...parent.getAnimations());
    if (parent.nodeType !== Node.DOCUMENT_NODE) ancestry.add(isShadowRoot ? parent.host : parent);
  }
  return { elements, ancestry, focused, animations };
}

/** @param {(root: Document | ShadowRoot) => Element | null} pick */
function deepest(pick) {
  let found = pick(document);
  for (let root = found && shadowOf(found); root;) {
    const inner = pick(root);
    if (!inner || inner.getRootNode() !== root) break;
    found = inner;
    root = shadowOf(inner);
  }
  return found;
}

/**
 * A redrawing shows animations at their end, so what is still on its way is not measured.
 * @param {Sample} sample @param {WeakMap<Node, number>} ids
 */
export function probesOf({ elements, animations }, ids) {
  const moving = animations.filter(({ playState }) => playState === "running").map(effectOf);
  const shifts = moving.some(
    (effect) =>
      !effect
        .getKeyframes()
        .flatMap(Object.keys)
        .every((key) => PAINTED.test(key)),
  );
  if (shifts || document.fonts.status === "loading") return [];
  const targets = new Set(moving.map((effect) => effect.target));
  return [...elements]
    .filter((element) => ids.has(element) && !isInside(element, targets))
    .map((element) => {
      const { x, y, width, height } = rectOf(element);
      const { color, backgroundColor } = getComputedStyle(element);
      return { id: ids.get(element), box: [x, y, width, height].map(Math.round), color, backgroundColor };
    });
}

/** As it is drawn, through slots and hosts. @param {any} node @param {Set<unknown>} outer @returns {boolean} */
function isInside(node, outer) {
  return (
    !!node &&
    outer.size > 0 &&
    (outer.has(node) || isInside(node.assignedSlot ?? parentNodeOf(node) ?? node.host, outer))
  );
}

/** Those that no style sheet would start again. @param {Sample} sample @param {WeakMap<Node, number>} ids */
export function scriptedAnimations({ animations }, ids) {
  return animations
    .filter((animation) => !("animationName" in animation || "transitionProperty" in animation))
    .map(effectOf)
    .filter((effect) => effect.getTiming().iterations !== Infinity)
    .map((effect) => ({
      id: ids.get(effect.target ?? document),
      keyframes: effect.getKeyframes(),
      options: { ...effect.getTiming(), pseudoElement: effect.pseudoElement },
    }));
}

/** @param {Animation} animation */
function effectOf(animation) {
  return /** @type {KeyframeEffect} */ (animation.effect);
}

/** @param {Document | ShadowRoot | null} root @returns {Element[]} */
export function hoveredIn(root) {
  // In quirks mode, :hover by itself matches only links.
  return Array.from(root?.querySelectorAll(":is(*):hover") ?? []).flatMap((element) => [
    element,
    ...hoveredIn(
      matches(element, "iframe") ? /** @type {HTMLIFrameElement} */ (element).contentDocument : shadowOf(element),
    ),
  ]);
}
