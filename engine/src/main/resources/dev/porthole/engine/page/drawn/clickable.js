// Whether a click on an element that is no control does something.
import { askForListeners, hasPressListener } from "../components.js";
import { matches, rectOf, tagOf } from "../dom.js";
import { memo } from "../memo.js";
import { isControl } from "../roles.js";
import { closest, descendantsOf } from "../tree.js";
import { isClickable } from "./paint.js";

const LARGEST_SHARE_OF_VIEWPORT = 1 / 4;

/** @type {(page: Document) => boolean} once in a reading */
const refreshListeners = memo(askForListeners);

/** @type {(element: Element) => boolean} */
const isOffered = (element) => isClickable(element) || matches(element, "[draggable=true]");

/** @type {(element: Element) => boolean} */
const listens = (element) => hasPressListener(element) || matches(element, "[tabindex]:not([tabindex^='-'])");

/** @type {(element: Element) => boolean} a container listens for the sake of what is in it, and a part for its control */
function listensForItself(element) {
  if (!listens(element) || /^(html|body|label)$/.test(tagOf(element)) || closest(element, isControl)) return false;
  const { width, height } = rectOf(element);
  if (width * height > innerWidth * innerHeight * LARGEST_SHARE_OF_VIEWPORT) return false;
  return !descendantsOf(element).some((part) => isControl(part) || listens(part) || isOffered(part));
}

/** @type {(element: Element) => boolean} by its looks, or by a listener that nothing shows */
export function takesClicks(element) {
  refreshListeners(document);
  return isOffered(element) || listensForItself(element);
}
