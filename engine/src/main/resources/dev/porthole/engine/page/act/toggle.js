// Clicks a checkbox, radio or switch, and follows it until it has the state that was asked for.

import { matches } from "../dom.js";
import { nameOf } from "../names.js";
import { isShown } from "../reachability.js";
import { Gone } from "../engine-error.js";
import { roleOf } from "../roles.js";
import { checkedState, isCheckable } from "../states.js";
import { partsOf, visibleText } from "../text.js";
import { closest, descendantsOf, lineage } from "../tree.js";
import { TOGGLE_REACTION } from "../pending/budgets.js";
import { hasPendingTimers } from "../pending/work.js";
import { aimClick } from "./click.js";
import { departure } from "./guard.js";
import { beginEntry } from "./input-retention.js";
import { acted, notReady, refusal } from "./actionability.js";

/**
 * @type {{ control: Element, find: () => Element | null, identity: string, wanted: boolean, reached: boolean,
 *   note: ReturnType<typeof beginEntry> } | null}
 */
let toggling = null;

/** @param {Element} element */
function toggleOf(element) {
  // A click on a tree's row may only unfold it.
  const box = matches(element, "[role=treeitem]") ? descendantsOf(element).find(isCheckable) : null;
  if (box && closest(box, (up) => matches(up, "[role=treeitem]")) === element) return box;
  if (checkedState(element) !== null) return element;
  if (element instanceof HTMLLabelElement && element.control && isCheckable(element.control)) return element.control;
  const inner = descendantsOf(element).filter(isCheckable);
  return inner.length === 1 ? inner[0] : null;
}

/**
 * Tells a redrawn control from the next one, which "the first checkbox" finds once this one's row has gone.
 * @param {Element} control
 * @param {boolean} [loosely] by the start of its row alone, since the rest may tell how saving went
 */
function identityOf(control, loosely = false) {
  const row = lineage(control).find((each) => matches(each, "li, tr, [role=row], [role=listitem]"));
  const asked = loosely && roleOf(control) === "radio";
  const group = asked ? lineage(control).find((each) => matches(each, "fieldset, [role=radiogroup]")) : null;
  return [
    nameOf(control),
    control.id,
    control.getAttribute("value"),
    // A quiz may ask its next question with the same radios.
    group && nameOf(group),
    row && (loosely ? partsOf(row)[0] : visibleText(row)),
  ].join("\n");
}

/** @param {boolean | "mixed" | null} state */
const word = (state) => (state === "mixed" ? state : state ? "checked" : "unchecked");

/**
 * @param {Element} control
 * @param {() => Element | null} find
 * @param {boolean} wanted
 * @returns {import("./input-retention.js").Entry}
 */
function entryOf(control, find, wanted) {
  const identity = identityOf(control, true);
  /** @type {Element | null} */
  let current = control;
  return {
    control() {
      if (current && !current.isConnected) {
        const twin = find();
        current = twin && identityOf(twin, true) === identity ? twin : null;
      }
      return current;
    },
    loss(now) {
      const state = checkedState(now);
      if (state !== !wanted || !isShown(now) || identityOf(now, true) !== identity) return null;
      return { code: "NO_EFFECT", details: { expected: word(wanted), actual: word(state) } };
    },
  };
}

/** @type {Api.ElementApi["aimToggle"]} */
export function aimToggle(element, args, again) {
  const control = toggleOf(element);
  if (!control) throw refusal("WRONG_KIND", element, { expected: "a checkbox, radio or switch" });
  const state = checkedState(control);
  const note = beginEntry(control);
  const find = () => {
    const found = again();
    return found && toggleOf(found);
  };
  if (state === args.checked) {
    note(entryOf(control, find, args.checked));
    return { is: "AlreadySet", acted: acted(control) };
  }
  if (!args.checked && roleOf(control).endsWith("radio")) {
    throw refusal("WRONG_KIND", control, { reason: "A radio cannot be unchecked. Choose another of its group." });
  }
  if (matches(control, "[aria-readonly=true], [role=radiogroup][aria-readonly=true] *"))
    return notReady("READ_ONLY", control);
  toggling = { control, find, identity: identityOf(control), wanted: args.checked, reached: false, note };
  const aimed = aimClick(control, { ...args, plain: true, verified: control instanceof HTMLInputElement }, find);
  return "points" in aimed ? { ...aimed, mixed: state === "mixed" } : aimed;
}

export function toggleOutcome() {
  if (!toggling) throw new Gone();
  const { wanted } = toggling;
  toggling.reached ||= checkedState(toggling.control) === wanted;
  if (!toggling.control.isConnected) {
    const twin = toggling.find();
    // Its name or its row's text may change with its state.
    if (twin && (identityOf(twin) === toggling.identity || checkedState(twin) === wanted)) toggling.control = twin;
  }
  const { control, reached } = toggling;
  const state = checkedState(control);
  const holds = control.isConnected ? state === wanted : reached;
  toggling.note(holds && control.isConnected ? entryOf(control, toggling.find, wanted) : null);
  if (holds) return { departure: departure(), pending: hasPendingTimers(TOGGLE_REACTION) };
  const reason = !control.isConnected ? "It went away unchanged." : reached ? "The page changed it back." : undefined;
  const retry = typeof state === "boolean" ? "SECOND_CLICK" : null;
  return notReady("NO_EFFECT", control, { expected: word(wanted), actual: word(state), reason, retry });
}
