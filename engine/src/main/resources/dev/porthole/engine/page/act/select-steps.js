// Works a widget as a person would: open it, search if the option is not shown, click the option. Java asks for each
// step in turn.

import { attr, focusedElement, matches } from "../dom.js";
import { endsInArrow } from "../drawn/dropdowns.js";
import { inputOf, isCustomDropdown, removerOf, shownLabels, tagsOf } from "../dropdown.js";
import { handleOf } from "../handles.js";
import { bestMatches, fold } from "../matching.js";
import { reading } from "../memo.js";
import { isReadOnly, takesText } from "../states.js";
import { descendantsOf } from "../tree.js";
import { isVisible } from "../visibility.js";
import { REACTION } from "../pending/budgets.js";
import { hasPendingTimers, hasPendingWork } from "../pending/work.js";
import { notReady } from "./actionability.js";
import { current, nativeOptions, optionsOf, shownText, shownValues, takesSeveral, widgetOf } from "./choosing.js";
import { isClosing, isExpanded, isOpenList, itemsBeforeOpening } from "./drawn-options.js";
import { hasFocus, leaveField } from "./fields.js";
import { scrollerOf, scrollTowards } from "./option-search.js";
import { isChosen, isTicked, labelOf, matching, pick } from "./options.js";

/** @import { Choosing, Step } from "./choosing.js" */

const MAX_OPENINGS = 3;
const PATH_SEPARATOR = /\s+[/>›»→]\s+/;
const MORE_TAGS = /^\+ ?\d/;

/** @type {WeakMap<Element, string>} the option last clicked in each widget, whose text is then no typed text */
const lastClicked = new WeakMap();

/** @param {Element} element */
const isSearchBox = (element) =>
  matches(element, "input:not([inputmode=none]), textarea") && takesText(element) && !isReadOnly(element);

/** @type {(labels: string[], choice: string) => boolean} */
const includes = (labels, choice) => bestMatches(labels, choice, (label) => [label]).length > 0;

/** @type {(state: Choosing, choice: string, wanted: boolean) => Step} */
function stepFor(state, choice, wanted) {
  if (state.step?.choice === choice && state.step.wanted === wanted) return state.step;
  if (state.opening) state.opening = { ...state.opening, choice };
  return (state.step = {
    choice,
    wanted,
    openings: 0,
    sawOpen: false,
    searched: false,
    awaitedResults: false,
    leftAsText: false,
    branches: [],
    retried: [],
    scrolling: {},
    offered: [],
    shown: shownText(state),
    values: valuesNotTyped(state),
    option: null,
    label: "",
    others: [],
  });
}

/** @param {Choosing} state */
function valuesNotTyped(state) {
  const input = inputOf(widgetOf(state));
  const mayBeTyped = input && isSearchBox(input) && hasFocus(input) && lastClicked.get(input) !== input.value;
  return shownValues(state).filter((value) => !mayBeTyped || !input.value.includes(value));
}

/**
 * Many widgets take a choice back when its option is clicked again.
 * @type {(state: Choosing, step: Step) => boolean} whether that is plain without opening the list
 */
function isDone(state, { choice, wanted, values }) {
  if (state.native) return matching(nativeOptions(state), choice).some(isChosen) === wanted;
  const widget = widgetOf(state);
  if (!wanted || isOpenList(widget)) return false;
  const tags = tagsOf(widget).map(({ label }) => label);
  if (tags.includes(choice)) return state.add || !shownLabels(widget).some((label) => MORE_TAGS.test(label));
  const isTypedIn = isSearchBox(widget) && shownLabels(widget).length === 0;
  return isCustomDropdown(widget) && !isTypedIn && values.length === 1 && values[0] === choice;
}

/** @type {Api.PageApi["nextStepFor"]} */
export const nextStepFor = ({ choice, wanted }) =>
  reading(() => {
    const state = current();
    const step = stepFor(state, choice, wanted);
    if (isDone(state, step)) return { is: "NoStep" };
    const widget = widgetOf(state);
    const options = optionsOf(state);
    const isOpen = options.length > 0 || isExpanded(widget) === true || isOpenList(widget);
    step.sawOpen ||= isOpen;
    const removal = wanted ? null : removalStep(state, step, options);
    if (removal) return removal;
    if (!isOpen && needsOpening(state, step)) {
      if (isClosing(widget)) return notReady("MOVING", state.control);
      const box = descendantsOf(widget).find((each) => isSearchBox(each) && isVisible(each));
      const opening = { shownBefore: itemsBeforeOpening(widget), choice, nested: false };
      return openBy(step, box ?? widget, () => {
        state.opening = opening;
        Object.assign(step, { openings: step.openings + 1, sawOpen: false, branches: [] });
      });
    }
    state.opening ??= { shownBefore: itemsBeforeOpening(widget), choice, nested: false };
    return stepInList(state, step, options);
  });

/**
 * Nothing is noted before the click has arrived: what appears until then, as a dialog's content does, is no option.
 * @type {(step: Step, opener: Element, onOpened: () => void) => Api.SelectStep}
 */
function openBy(step, opener, onOpened) {
  step.onOpened = onOpened;
  return { is: "OpenList", handle: handleOf(opener) };
}

/** @type {(state: Choosing, step: Step) => boolean} */
function needsOpening(state, { choice, openings, sawOpen, searched }) {
  if (openings === 0) return true;
  if (openings === MAX_OPENINGS || searched) return false;
  // A dialog that takes the focus as it arrives closes the list again.
  if (sawOpen) return isExpanded(widgetOf(state)) === false;
  // A list without markup was open already if our click has hidden the option.
  const hidden = [...(state.opening?.shownBefore ?? [])].filter((item) => item.isConnected && !isVisible(item));
  return hidden.some((item) => item.textContent?.trim() === choice);
}

/**
 * Takes a tag away by its cross, or else by a key, unless the open list has its option.
 * @type {(state: Choosing, step: Step, options: Element[]) => Api.SelectStep | null}
 */
function removalStep(state, step, options) {
  const widget = widgetOf(state);
  const tag = tagsOf(widget).find(({ label }) => label === step.choice);
  if (!tag || matching(options, step.choice).some(isChosen)) return null;
  step.label = tag.label;
  const remover = removerOf(tag.element);
  if (remover) return { is: "ClickOption", handle: handleOf(remover), extend: false };
  const input = inputOf(widget);
  const listLacksIt = step.sawOpen || step.openings > 0;
  return listLacksIt && input && isSearchBox(input) ? { is: "DeleteTag", handle: handleOf(tag.element) } : null;
}

/** @type {(state: Choosing, step: Step, options: Element[]) => Api.Outcome<Api.SelectStep>} */
function stepInList(state, step, all) {
  const widget = widgetOf(state);
  const last = step.branches.at(-1);
  // The pointer's arrival may have opened a branch, which the click then closed.
  if (last && attr(last, "aria-expanded") === "false" && !step.retried.includes(last)) {
    return openBy(step, last, () => step.retried.push(last));
  }
  const options = all.filter((option) => !step.branches.includes(option));
  const path = step.choice.split(PATH_SEPARATOR);
  const depth = step.branches.length;
  const name = depth > 0 ? path[depth] : step.choice;
  const picked = pick(state.control, options, name);
  const focused = focusedElement();
  const box = [widget, ...descendantsOf(widget), ...(focused && step.openings > 0 ? [focused] : [])].find(isSearchBox);
  if ("option" in picked && (depth === 0 || depth === path.length - 1)) {
    const isWhole = !box && !scrollerOf(options) && !state.add && takesSeveral(state, options);
    const missing = isWhole && state.choices.map((each) => pick(state.control, options, each));
    return (missing && missing.find((each) => "notReady" in each)) || clickStep(state, step, picked.option, options);
  }
  const branch = depth < path.length - 1 && !step.searched && matching(options, path[depth]).find(isBranch);
  if (branch) return branchStep(state, step, branch);
  if ("notReady" in picked && picked.notReady.code !== "OPTION_NOT_FOUND") return picked;
  step.offered = [...new Set([...step.offered, ...(step.searched ? [] : options.map(labelOf))])];
  if (box && !step.searched && depth === 0) return { is: "SearchList", handle: handleOf(box) };
  if (scrollTowards(step.scrolling, options, depth > 0 ? name : step.choice)) return { is: "LookAgain" };
  if (state.orText && step.searched && box === widget && !hasPendingWork()) {
    // The last result may be drawn only with the next frame.
    if (!step.awaitedResults) {
      step.awaitedResults = true;
      return { is: "LookAgain" };
    }
    step.leftAsText = true;
    leaveField(document.head);
    return { is: "KeepText" };
  }
  const choices = state.native && step.offered.length === 0 ? nativeOptions(state).map(labelOf) : step.offered;
  return notReady("OPTION_NOT_FOUND", state.control, { expected: step.choice, choices });
}

/** @param {Element} option whether it opens a further list */
const isBranch = (option) => matches(option, "[aria-haspopup], [aria-expanded]") || endsInArrow(option);

/** @type {(state: Choosing, step: Step, branch: Element) => Api.SelectStep} */
function branchStep(state, step, branch) {
  const shownBefore = state.opening?.shownBefore ?? itemsBeforeOpening(widgetOf(state), true);
  state.opening = { shownBefore, choice: step.choice, nested: true };
  step.scrolling = {};
  if (attr(branch, "aria-expanded") === "true") {
    step.branches.push(branch);
    return { is: "LookAgain" };
  }
  return openBy(step, branch, () => step.branches.push(branch));
}

/** @type {(state: Choosing, step: Step, option: Element, options: Element[]) => Api.SelectStep} */
function clickStep(state, step, option, options) {
  const widget = widgetOf(state);
  const several = takesSeveral(state, options);
  const isList = isOpenList(widget);
  const label = labelOf(option);
  const others = options.filter((other) => other !== option);
  if (step.wanted) {
    state.labels.push(label);
    if (step.branches.length === 0) state.chosenBefore.push(...others.filter(isChosen).map(labelOf));
  }
  // In a dropdown of one choice, aria-selected may mark only the option that the keys would choose.
  const isStateSure = several || isList || isTicked(option) || includes(step.values, label) === step.wanted;
  if (!state.native && isStateSure && isChosen(option) === step.wanted) return { is: "NoStep" };
  const otherLabels = others.map((each) => fold(labelOf(each))).filter((other) => other && other !== fold(label));
  Object.assign(step, { option, label, others: otherLabels });
  lastClicked.set(inputOf(widget) ?? widget, label);
  // In an open list a plain click often replaces the selection, where one with Control adds to it.
  return { is: "ClickOption", handle: handleOf(option), extend: several && isList && options.some(isChosen) };
}

/** @param {{ done: string }} args "opened" or "searched" */
export function stepDone({ done }) {
  const step = /** @type {Step} */ (current().step);
  if (done === "searched") step.searched = true;
  else step.onOpened?.();
}

export function searchOutcome() {
  return { pending: hasPendingTimers(REACTION) };
}
