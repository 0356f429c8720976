// Radios that stand together, with no fieldset or role to make them a group.
import { attr, firstElement, matches, selectAll, selectFirst } from "../dom.js";
import { memo } from "../memo.js";
import { roleOf } from "../roles.js";
import { lineage } from "../tree.js";
import { starsIn } from "../widgets/ratings.js";

const RADIO = "input[type=radio],[role=radio]";
const MAX_WRAPPERS = 4;

/** @type {(box: Element) => Element[]} */
const fieldsIn = memo((box) => selectAll(box, `${RADIO},input:not([type=hidden]),select,textarea`));

/** @type {(element: Element) => boolean} whether it is the smallest box around one set of radios, and holds no other field */
export function isDrawnRadioGroup(element) {
  const first = firstElement(element) && selectFirst(element, RADIO);
  if (!first || !/^(generic|none|paragraph|list|cell)$/.test(roleOf(element)) || matches(element, "body")) return false;
  const wrappers = lineage(first).slice(1, MAX_WRAPPERS + 1);
  const isPeer = (/** @type {Element} */ field) => matches(field, RADIO) && attr(field, "name") === attr(first, "name");
  const box = wrappers.find((up) => fieldsIn(up).length > 1);
  return box === element && fieldsIn(element).every(isPeer) && starsIn(element).length === 0;
}
