/**
 * Draws or erases an outline. A finished animation holds it, so the page's markup and layout stay as they are.
 * @param {Element} element
 * @param {boolean} drawn
 */
export function outline(element, drawn) {
  const id = "porthole-outline";
  for (const animation of element.getAnimations()) {
    if (animation.id === id) animation.cancel();
  }
  if (drawn) {
    const look = { outline: "3px solid #e6007e", outlineOffset: "1px" };
    element.animate([look, look], { id, fill: "forwards" });
  }
}
