// The names that a person reads off the page, where markup gives an element another name or none.
import { holdsValue, namesOf, textOfNode } from "../aliases.js";
import { attr, hasAttr, isElement, isInput, referencedBy } from "../dom.js";
import { Fit, fitFor } from "../kinds.js";
import { labelsOf } from "../labels.js";
import { memo } from "../memo.js";
import { standInOf } from "../proxy-element.js";
import { isControl, roleOf } from "../roles.js";
import { drawnContains, selectEverywhere } from "../tree.js";
import { captionsOf } from "./captions.js";
import { hasPopup, isDrawnDropdown } from "./dropdowns.js";
import { isDrawnField, titleOver } from "./kinds.js";
import { isClickable } from "./paint.js";
import { firstLineOf, wordingsOf } from "./words.js";

const fitAsField = fitFor("ANY", "field");

/** @type {(element: Element) => boolean} whether its name may stand outside it, as a field's does */
export const takesCaption = (element) => fitAsField(element) !== Fit.NONE || isDrawnField(element);

/** @type {(element: Element) => string[]} "Sort" of "Sort: Newest", and "Due" of the label "Due, 4 March" */
function namesWithoutValue(element) {
  const labels = referencedBy(element, "aria-labelledby").filter((label) => !drawnContains(element, label));
  const showsValue = hasPopup(element) || isDrawnDropdown(element);
  const stated = [...(showsValue ? namesOf(element) : []), attr(element, "aria-label") ?? ""];
  return [...labels.flatMap(wordingsOf), ...stated.flatMap((name) => /^(.+?)[:,] /.exec(name)?.[1] ?? [])];
}

/** @type {(element: Element) => string[]} */
function ownWordsOf(element) {
  if (holdsValue(element) && (roleOf(element) !== "combobox" || hasAttr(element, "contenteditable"))) return [];
  if (isControl(element) || isClickable(element) || hasPopup(element) || /heading|columnheader/.test(roleOf(element))) {
    return wordingsOf(element);
  }
  const title = firstLineOf(element);
  return isElement(title) ? wordingsOf(title) : [textOfNode(title)];
}

/** @type {(page: Document) => Map<Element | null, Element[]>} */
const controlsByStandIn = memo(() => Map.groupBy(selectEverywhere("select,input[type=hidden][id]"), standInOf));

/** @type {(element: Element) => string[]} those of the hidden dropdown or input for which this input takes the text */
function namesOfControlBehind(element) {
  const controls = (isInput(element) && controlsByStandIn(document).get(element)) || [];
  return controls.flatMap((control) => [...namesOf(control), ...captionsOf(control)]);
}

/** @type {(element: Element) => string[]} the best first */
export const drawnNamesOf = memo((element) => {
  const title = titleOver(element);
  const names = [
    ...(title ? wordingsOf(title) : []),
    ...labelsOf(element).flatMap(wordingsOf),
    ...(isControl(element) || takesCaption(element) ? namesWithoutValue(element) : []),
    ...(takesCaption(element) ? captionsOf(element) : []),
    ...namesOfControlBehind(element),
    ...ownWordsOf(element),
  ];
  return Array.from(new Set(names)).filter((name) => name.trim() !== "");
});
