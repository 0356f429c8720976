// Everything that a person might call an element by.
import { overlap } from "./clipping.js";
import {
  attr,
  hasAttr,
  isElement,
  isFrame,
  isText,
  matches,
  nextNode,
  previousNode,
  rectOf,
  rootOf,
  tagOf,
} from "./dom.js";
import { holdsDrawnDropdown } from "./drawn/dropdowns.js";
import { areaOf, isBeside } from "./drawn/paint.js";
import { controlOf, labelsOf } from "./labels.js";
import { memo } from "./memo.js";
import { nameOf } from "./names.js";
import { isPassword } from "./passwords.js";
import { isControl, roleOf, setOf } from "./roles.js";
import { holdsPeerOf } from "./sections.js";
import { isCheckable, takesText } from "./states.js";
import { shortText } from "./text.js";
import { childrenOf, closest, descendantsOf, parentOf } from "./tree.js";
import { isSeen } from "./visibility.js";

/** Text longer than this is content, not a name. */
export const NAME_LIMIT = 300;

const HINTS = ["aria-label", "placeholder", "aria-placeholder", "data-placeholder", "title", "alt"];
const HEADED_ROLES = setOf("table grid treegrid list form region navigation complementary main group article dialog");
const MAX_WRAPPERS = 3;

/** @type {(element: Element) => boolean} whether its text is what it holds, not what it is called */
export const holdsValue = (element) => takesText(element) || matches(element, "select,[role=listbox]");

/** @type {(element: Element) => Element | null} the web component that this is the only control of */
const componentOf = memo((element) => {
  const root = rootOf(element);
  if (root === document || !isControl(element)) return null;
  const host = /** @type {ShadowRoot} */ (root).host;
  return descendantsOf(host).some((other) => other !== element && roleOf(other) === roleOf(element)) ? null : host;
});

/** @type {(label: Element) => string[]} with and without the controls and hints that are nested in it */
function labelTexts(label) {
  const nodes = childrenOf(label);
  const control = nodes.findIndex((node) => isElement(node) && [node, ...descendantsOf(node)].some(holdsValue));
  const before = nodes.slice(0, Math.max(control, 0)).map(textOfNode);
  return [shortText(label, NAME_LIMIT) ?? "", before.join("")];
}

/** @type {(node: Node) => string} */
export function textOfNode(node) {
  if (isElement(node)) return shortText(node, NAME_LIMIT) ?? "";
  return isText(node) ? node.data : "";
}

/** @type {(element: Element) => string[]} accessible name, labels, text, placeholder, title and alt */
export const namesOf = memo((element) => {
  const names = [nameOf(element), ...labelsOf(element).flatMap(labelTexts)];
  if (!holdsValue(element)) names.push(shortText(element, NAME_LIMIT) ?? "");
  for (const hint of HINTS) names.push(attr(element, hint) ?? "");
  const host = componentOf(element);
  if (host) names.push(nameOf(host), attr(host, "label") ?? "", ...labelsOf(host).flatMap(labelTexts));
  return names.filter((name) => name.trim() !== "");
});

/** @type {(element: Element, name: string) => boolean} by the attributes that Mink also finds controls by */
export function hasAttributeName(element, name) {
  const has = (/** @type {string} */ attribute) => attr(element, attribute) === name;
  return (
    (has("id") || has("name") || (has("value") && !isPassword(element))) && (isControl(element) || isFrame(element))
  );
}

/** @type {(element: Element, step: (node: Node) => Node | null) => Node | null} */
function neighbourOf(element, step) {
  let current = /** @type {Element | null} */ (element);
  for (let level = 0; current && current !== document.body && level < MAX_WRAPPERS; level++) {
    for (let node = step(current); node; node = step(node)) {
      if (isElement(node) ? isSeen(node) : isText(node) && node.data.trim() !== "") return node;
    }
    current = parentOf(current);
  }
  return null;
}

/** @type {(element: Element) => boolean} */
const isHeading = (element) => roleOf(element) === "heading";

/** @type {(element: Element) => boolean} */
const isHeaded = (element) => HEADED_ROLES.has(roleOf(element)) || matches(element, "section,form");

/** @type {(field: Element, node: Node) => boolean} whether it is a placeholder, rather than a unit at the field's end */
function isDrawnIn(field, node) {
  if (!isElement(node)) return false;
  const { left, top, bottom, width } = rectOf(field);
  return overlap(rectOf(node), { left, top, bottom, right: left + width / 3 }) && /\p{L}/u.test(textOfNode(node));
}

/** @type {(toggle: Element, next: Node | null) => boolean} whether it ends a line, outside a table, that has text before it */
function endsLine(toggle, next) {
  const previous = neighbourOf(toggle, previousNode);
  const box = areaOf(toggle);
  const isLast = next === null || areaOf(next).top >= box.bottom;
  return (
    isLast && previous !== null && isBeside(areaOf(previous), box) && !closest(toggle, (up) => roleOf(up) === "row")
  );
}

/** @type {(field: Element) => string} text beside a field that nothing ties to it */
function captionOf(field) {
  const next = neighbourOf(field, nextNode);
  const follows = isCheckable(field) ? !endsLine(field, next) : next && isDrawnIn(field, next);
  const beside = follows ? next : neighbourOf(field, previousNode);
  if (beside === null || !isElement(beside)) return beside ? textOfNode(beside) : "";
  const parts = [beside, ...descendantsOf(beside)];
  const isTaken = (/** @type {Element} */ part) => isControl(part) || (tagOf(part) === "label" && controlOf(part));
  const text = parts.some(isTaken) ? "" : textOfNode(beside);
  return text !== "" && holdsDrawnDropdown(beside) ? "" : text;
}

/** @type {(section: Element) => string} the heading at its start, or else just before it */
function headingOf(section) {
  const parts = matches(section, "table,ul,ol") ? [] : descendantsOf(section);
  const first = parts.find((part) => (isHeading(part) || matches(part, "summary")) && isSeen(part));
  const leads = first && closest(parentOf(first), isHeaded) === section;
  // A section of several parts does not go by the heading of its first.
  const isWhole = leads && (matches(section, "form,dialog,[role=form],[role=dialog]") || !holdsPeerOf(section, first));
  if (isWhole) return textOfNode(first);
  const before = neighbourOf(section, previousNode);
  return before && isElement(before) && isHeading(before) ? textOfNode(before) : "";
}

/** @type {(element: Element) => string} what a sighted person calls a field or a section that has no label */
export const nearbyNameOf = memo((element) => {
  if (isHeaded(element)) return headingOf(element);
  const isField = holdsValue(element) || isCheckable(element) || matches(element, "input[type=file]");
  const isLabelled = labelsOf(element).length > 0 || hasAttr(element, "aria-labelledby");
  return isField && !isLabelled ? captionOf(element) : "";
});

/** @type {(element: Element) => boolean} whether it may have a name from outside itself */
export const isNamedFromOutside = (element) =>
  hasAttr(element, "aria-labelledby") || labelsOf(element).length > 0 || componentOf(element) !== null;
