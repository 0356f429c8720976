// Menus and other popups that are open over the page.
import { matches, previousElement, rectOf, referencedBy } from "../dom.js";
import { memo } from "../memo.js";
import { closest, descendantsOf, drawnContains, parentOf, selectEverywhere } from "../tree.js";
import { floats, isBoxed, piecesOf } from "./paint.js";

const EXPANDED = "[aria-expanded=true]";

/** @type {(page: Document) => Element[]} */
const controlledLists = memo(() =>
  selectEverywhere(EXPANDED).flatMap((opener) => referencedBy(opener, "aria-controls")),
);

/** @type {(layer: Element) => boolean} */
const hasOpener = (layer) =>
  [previousElement(layer), parentOf(layer)].some((near) => near && matches(near, EXPANDED)) ||
  controlledLists(document).some((list) => drawnContains(layer, list));

/** @type {(layer: Element) => boolean} whether it is a sidebar or a header, which stays for as long as the page */
const spansPage = (layer) => rectOf(layer).height >= innerHeight * 0.88 || rectOf(layer).width >= innerWidth * 0.9;

/** @type {(layer: Element) => boolean} */
const isPopup = memo((layer) => {
  if (matches(layer, ":popover-open")) return true;
  if (!floats(layer) || spansPage(layer)) return false;
  const isList = (/** @type {Element} */ part) => matches(part, "[role=menu],[role=listbox]");
  return hasOpener(layer) || [layer, ...descendantsOf(layer)].some(isList);
});

/** @type {(element: Element) => boolean} */
export const isInPopup = (element) => closest(element, isPopup) !== null;

/** @type {(box: Element) => boolean} by itself, or by a clear wrapper that only places it */
function isFloatingBox(box) {
  const wrapper = parentOf(box);
  const isPlaced = floats(box) || (wrapper !== null && floats(wrapper) && piecesOf(wrapper).length === 1);
  return isPlaced && isBoxed(box) && !spansPage(box);
}

/** @type {(element: Element) => boolean} also where nothing but its drawing says that the box is a popup */
export const isInFloatingBox = (element) =>
  closest(parentOf(element), (layer) => isPopup(layer) || isFloatingBox(layer)) !== null;
