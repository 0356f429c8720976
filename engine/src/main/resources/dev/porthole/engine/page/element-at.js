// Which element takes the pointer. The broker's script uses this too, so it calls no method of an array.
import { hitTest, rootOf, shadowOf } from "./dom.js";
import { drawnContains } from "./tree.js";

/** @type {(root: ShadowRoot, x: number, y: number) => Element | null} */
function hitIn(root, x, y) {
  const top = root.elementFromPoint(x, y);
  if (top !== root.host) return top;
  // Over slotted text the browser names the host, though the event goes to what is drawn around the slot.
  for (const each of root.elementsFromPoint(x, y)) if (rootOf(each) === root) return each;
  return null;
}

/** @type {(point: Api.Point, owner?: Document) => Element | null} the innermost, through shadow roots */
export function elementAt({ x, y }, owner = document) {
  let hit = hitTest(owner, x, y);
  while (hit) {
    const root = shadowOf(hit);
    const inner = root && hitIn(root, x, y);
    if (!inner || !drawnContains(hit, inner)) break;
    hit = inner;
  }
  return hit;
}
