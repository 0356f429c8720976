// Whether a dropdown has taken a choice, and what else it holds that was not asked for.

import { matches } from "../dom.js";
import { isAlike } from "../drawn/paint.js";
import { inputOf, isCustomDropdown, shownLabels, tagsOf } from "../dropdown.js";
import { fold, normalize } from "../matching.js";
import { reading } from "../memo.js";
import { isShown } from "../reachability.js";
import { roleOf } from "../roles.js";
import { drawnContains } from "../tree.js";
import { isSeen, isVisible } from "../visibility.js";
import { REACTION } from "../pending/budgets.js";
import { hasPendingTimers } from "../pending/work.js";
import { notReady } from "./actionability.js";
import {
  current,
  nativeOptions,
  optionsOf,
  partsOf,
  shownText,
  shownValues,
  takesSeveral,
  wantedOptions,
  widgetOf,
} from "./choosing.js";
import { isExpanded, isOpenList } from "./drawn-options.js";
import { departure } from "./guard.js";
import { isArriving } from "./motion.js";
import { isChosen, isTicked, labelOf, matching, valueOf } from "./options.js";

/** @import { Choosing, Step } from "./choosing.js" */

/** @type {(state: Choosing, label: string) => boolean} */
const isWanted = ({ choices, labels }, label) => [...choices, ...labels].some((each) => fold(each) === fold(label));

/** @param {Choosing} state the old tags that are drawn like a wanted one */
function surplusTags(state) {
  const tags = tagsOf(widgetOf(state)).filter(({ label }) => !/^\+ ?\d/.test(label));
  const kept = tags.filter(({ label }) => isWanted(state, label) || !state.tagsBefore.includes(label));
  const isLikeKept = (/** @type {Element} */ tag) =>
    state.choices.length === 0 || kept.some(({ element }) => element !== tag && isAlike(element, tag));
  return tags.filter((tag) => !kept.includes(tag) && isLikeKept(tag.element)).map(({ label }) => label);
}

/** Returns the names of what is chosen and was not asked for, in a widget that takes several choices. */
export const surplusChoices = () =>
  reading(() => {
    const state = current();
    if (state.add) return [];
    const options = state.native ? nativeOptions(state) : optionsOf(state);
    const wanted = state.choices.flatMap((choice) => matching(options, choice));
    const others = options.filter((option) => isChosen(option) && !wanted.includes(option)).map(labelOf);
    if (state.native) return state.native.multiple ? others : [];
    const several = takesSeveral(state, options) || (wanted.some(isChosen) && tagsOf(widgetOf(state)).length > 0);
    const stillShown = state.chosenBefore.filter((label) => shownValues(state).includes(label));
    const surplus = [...(several ? others : []), ...stillShown, ...surplusTags(state)];
    return [...new Set(surplus)].filter((label) => !isWanted(state, label));
  });

/** @type {(state: Choosing, step: Step) => boolean} */
function widgetShowsChoice(state, step) {
  const { option, label, wanted, choice } = step;
  if (state.native) return matching(nativeOptions(state), choice).some(isChosen) === wanted;
  const widget = widgetOf(state);
  if (step.leftAsText) return inputOf(widget)?.value === choice;
  if (option?.isConnected && isTicked(option)) return wanted;
  const tags = tagsOf(widget).map((tag) => tag.label);
  if (wanted && tags.includes(label) && !isOpenList(widget)) return true;
  const options = optionsOf(state);
  const drawn = option?.isConnected && isVisible(option) ? option : matching(options, choice)[0];
  if (drawn && (isOpenList(widget) || takesSeveral(state, options))) return isChosen(drawn) === wanted;
  if (wanted) return showsAsValue(state, step, drawn);
  const values = shownValues(state);
  // A key that was meant for one tag may have deleted another.
  const lost = step.values.some((value) => isWanted(state, value) && !values.includes(value));
  return !values.includes(label) && !lost;
}

/** @type {(state: Choosing, step: Step, drawn: Element | undefined) => boolean} */
function showsAsValue(state, { option, label, others, shown, values, searched, choice }, drawn) {
  const widget = widgetOf(state);
  const now = shownText(state);
  // "Extra large" is no sign that "Large" was taken.
  const longer = others.filter((other) => other.includes(fold(label)));
  const rest = longer.reduce((text, other) => text.replaceAll(other, "\n"), fold(now));
  const named = rest.includes(fold(label)) || rest.includes(fold(normalize(choice)));
  // While the list is open, the name may be only what we typed, or the option itself.
  if (drawn && shownLabels(widget).includes(label) && !values.includes(label) && isCustomDropdown(widget)) return true;
  if (drawn) return named && (!searched || drawn !== option) && !drawnContains(widget, drawn);
  if (named) return true;
  // A menu shows no value, and a dropdown may show a short form of it.
  if (others.includes(fold(now)) && roleOf(option ?? widget) === "option") return false;
  if (!matches(widget, "[role=combobox], [aria-haspopup=listbox]")) return true;
  const isCleared = values.includes(label) || (values.length > 0 && shownValues(state).length === 0);
  return now !== shown && !others.includes(fold(now)) && !isCleared;
}

/**
 * @param {Choosing} choice
 * @returns {import("./input-retention.js").Entry}
 */
function entryOf(choice) {
  const state = { ...choice };
  const selected = () => [...(state.native?.selectedOptions ?? [])];
  const shownBefore = state.step?.shown;
  const shown = () => (state.native ? selected().map(labelOf).join(", ") : shownText(state));
  const chosen = selected().map(valueOf);
  const held = shown();
  let gone = false;
  return {
    control() {
      const found = gone || state.control.isConnected ? null : state.find();
      Object.assign(state, found && partsOf(found));
      gone = !state.control.isConnected;
      return gone ? null : state.control;
    },
    loss(control) {
      const actual = shown();
      const now = selected().map(valueOf);
      const lost = state.native ? !chosen.every((value) => now.includes(value)) : actual === shownBefore;
      if (actual === held || !lost || !isShown(control)) return null;
      return { code: "NO_EFFECT", details: { expected: state.choices.join(", "), actual } };
    },
  };
}

export const choiceOutcome = () =>
  reading(() => {
    const state = current();
    const { step } = state;
    const chosen = nativeOptions(state).filter(isChosen);
    const expected = wantedOptions(state);
    const holds = step
      ? widgetShowsChoice(state, step)
      : expected.length === state.choices.length &&
        expected.every(isChosen) &&
        (state.add || chosen.every((each) => expected.includes(each)));
    state.note(holds ? entryOf(state) : null);
    if (holds) return { departure: departure(), pending: hasPendingTimers(REACTION) };
    if (step?.leftAsText) {
      return notReady("OPTION_NOT_FOUND", state.control, { expected: step.choice, choices: step.offered });
    }
    const actual = state.native ? chosen.map(labelOf).join(", ") : shownText(state);
    return notReady("NO_EFFECT", state.control, { expected: state.choices.join(", "), actual });
  });

/** Says whether the widget's list is still open, and would be in the next action's way. */
export const isListLeftOpen = () =>
  reading(() => {
    const state = current();
    const widget = widgetOf(state);
    if (isOpenList(widget) || state.step?.leftAsText) return false;
    const expanded = isExpanded(widget);
    if (expanded !== null) return expanded;
    // The key would close a dialog if the list has begun to close. A list whose choices become tags stays open.
    const [option] = tagsOf(widget).length > 0 ? optionsOf(state) : [];
    return option !== undefined && isSeen(option) && !isArriving(option);
  });
