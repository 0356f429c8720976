// Aims a click or a hover, and judges the events that it causes.

import { describe } from "../describe.js";
import { isLink, matches, rectOf } from "../dom.js";
import { handleOf } from "../handles.js";
import { nameOf } from "../names.js";
import { withBuiltIns } from "../builtins.js";
import { report } from "../report.js";
import { roleOf } from "../roles.js";
import { isDisabled } from "../states.js";
import { drawnContains, lineage } from "../tree.js";
import { isVisible } from "../visibility.js";
import { aim } from "./aim.js";
import { leaveField } from "./fields.js";
import { arm, departure, leavingFor, receiverOf, swallow } from "./guard.js";
import { coverOf, landsOn, surfacesOf } from "./hit.js";
import { isSubmitButton, lossAfterClick, lossAtRelease, requireKept } from "./input-retention.js";
import { meaningOfClickOn, stayAway } from "./blur-policy.js";
import { suspectMotion, watchPlaceOf } from "./motion.js";
import { acted, notReady, whyInert, whyUnusable } from "./actionability.js";
import { isTouch } from "./tap.js";
import { boxesOf } from "./points.js";

/**
 * @typedef {Api.Aiming & { offset?: Api.Point | null, plain?: boolean, resume?: boolean, verified?: boolean }} Args
 * `plain` is one click of the left button; `resume` completes one whose target slipped away under the press;
 * `verified` if Java asks for its effect next, and so hears of a navigation
 */
/** @typedef {{ element: Element, surface: Element, again: () => Element | null }} Aimed */

const PRESS = /^(pointer|mouse)(down|up)$|^touch|click$|^contextmenu$/;

/** @param {Element} element whether the browser does more with a click on it after its listeners have run */
const isActivated = (element) => isLink(element) || matches(element, "label, input") || isSubmitButton(element);

/** @type {(element: Element, args: Args, again: () => Element | null) => ReturnType<Api.ElementApi["aimClick"]>} */
export function aimClick(element, args, again) {
  // A closed dropdown's list is a window of the browser's own, which no input reaches.
  const dropdown = element instanceof HTMLOptionElement && boxesOf(element).length === 0 && element.closest("select");
  if (dropdown && args.plain) return { is: "ClosedOption", dropdown: handleOf(dropdown), choice: element.label };
  requireKept(isSubmitButton(element) ? element : null);
  const aimed = whyUnusable(element) ?? aim(element, args);
  if ("notReady" in aimed) {
    if (args.tryBlur && mayYieldToBlur(element, aimed.notReady.code)) leaveField(element);
    return aimed;
  }
  stayAway();
  arm(args, pressJudge({ element, surface: aimed.surface, again }, args));
  return { is: "Points", points: aimed.points, acted: acted(element), mixed: false };
}

/**
 * A form may enable its button, or close a field's suggestions, only when the field is left. A person's first click
 * leaves it, and the second one counts.
 * @param {Element} element
 * @param {string} obstacle
 */
function mayYieldToBlur(element, obstacle) {
  return obstacle === "COVERED"
    ? roleOf(element) !== "option"
    : obstacle === "DISABLED" && roleOf(element) === "button";
}

/** @type {Api.ElementApi["aimHover"]} */
export function aimHover(element, args, again) {
  const aimed = whyInert(element) ?? aim(element, args);
  if ("notReady" in aimed) return aimed;
  const target = { element, surface: aimed.surface, again };
  /** @type {Api.GuardReport} */
  let outcome = {};
  arm(args, {
    // Only the first event counts: what the hover raises may well cover the target by the second.
    see(event) {
      if (outcome.verdict || !/^pointer(over|move)$/.test(event.type)) return;
      outcome = reaches(event, target) ? { verdict: "HIT" } : miss(event, target);
      if (outcome.verdict === "HIT") report({ token: args.token, ...outcome, complete: true });
    },
    // With no event at all, the pointer may have been there already.
    outcome: () => (!outcome.verdict && target.surface.matches(":hover") ? { verdict: "HIT" } : outcome),
  });
  return { is: "Points", points: aimed.points, acted: acted(element), mixed: false };
}

/**
 * Says whether an event went to the target, which the page may have replaced since we aimed.
 * @param {Event} event
 * @param {Aimed} target follows the replacement
 */
function reaches(event, target) {
  const hit = receiverOf(event);
  const touches = (/** @type {Element} */ surface) =>
    drawnContains(surface, hit) || landsOn(hit, surface, target.element);
  if (touches(target.surface)) return true;
  const current = target.element.isConnected && isVisible(target.surface) ? target.element : target.again();
  const surface = current && surfacesOf(current).find(touches);
  if (!surface) return false;
  target.element = current;
  target.surface = surface;
  return true;
}

/** @type {(event: Event, target: Aimed) => Api.GuardReport} */
function miss(event, { element, surface }) {
  suspectMotion();
  const obstacle = describe(coverOf(receiverOf(event), surface));
  return { verdict: "MISS", ...notReady("COVERED", element, { obstacle }) };
}

/**
 * Lets a press through if its first event reaches the target, and swallows all of it if not.
 * @param {Aimed} target
 * @param {Args} args
 * @returns {import("./guard.js").EventJudge}
 */
function pressJudge(target, { token, plain, resume, verified }) {
  const hasMoved = watchPlaceOf(target.surface);
  const name = nameOf(target.element);
  /** @type {Api.GuardReport} */
  let outcome = {};
  let blurred = false;
  let over = false;
  // A tap moves the focus only after its pointer events, among the mouse events that follow them.
  let release = "pointerup";
  /** @type {Event | null} */
  let linkClick = null;

  /** @type {(event: Event) => Api.GuardReport} */
  function judgePress(event) {
    if (!reaches(event, target)) return miss(event, target);
    if (isDisabled(target.element)) return { verdict: "MISS", ...notReady("DISABLED", target.element) };
    // Some widgets ignore a click that comes while they move.
    if (hasMoved()) {
      suspectMotion();
      return { verdict: "MISS", ...notReady("MOVING", target.element) };
    }
    return { verdict: "HIT" };
  }

  /**
   * The press often takes the focus from a field, whose message then pushes the target away or redraws it. The browser
   * would send the click elsewhere. A target that the press removed or covered has done its work, though.
   * @param {PointerEvent} event
   */
  function slipped(event) {
    const { element, surface } = target;
    if (!element.isConnected) return reaches(event, target) && nameOf(target.element) === name;
    if (blurred && isDisabled(element)) return true;
    if (drawnContains(surface, receiverOf(event)) || !isVisible(surface)) return false;
    const { left, top, right, bottom } = rectOf(surface);
    return event.clientX < left || event.clientX >= right || event.clientY < top || event.clientY >= bottom;
  }

  const mayLeaveLater = () => departure().mayLeaveLater || (linkClick !== null && !linkClick.defaultPrevented);
  const leaving = () => ({ leavingFor: leavingFor(), mayLeaveLater: mayLeaveLater() });

  function finalOutcome() {
    const loss = over && lossAfterClick();
    if (loss) outcome = { verdict: "LOST", ...loss };
    return { ...outcome, departure: leaving() };
  }

  /**
   * Runs after the page's listeners, and spares Java the call that asks how the click ended.
   * @param {Event} event
   */
  function afterClick(event) {
    withBuiltIns(() => {
      const activates = !event.defaultPrevented && lineage(receiverOf(event)).some(isActivated);
      const goesOn = mayLeaveLater() || (activates && !verified);
      const final = finalOutcome();
      report({ token, ...final, complete: !goesOn || final.verdict === "LOST" });
    });
  }

  return {
    see(event) {
      const { type } = event;
      blurred ||= type === "focusout";
      if (type === "click" && lineage(receiverOf(event)).some(isLink)) linkClick = event;
      if (over || !PRESS.test(type)) return;
      if (!outcome.verdict) {
        if (type !== "pointerdown") return;
        if (isTouch(event)) release = "mouseup";
        outcome = judgePress(event);
        // Pushed, not asked for: a click that navigates destroys this context first.
        report({ token, ...outcome });
      }
      const loss = type === release && outcome.verdict === "HIT" && lossAtRelease(meaningOfClickOn(target.element));
      if (loss) {
        outcome = { verdict: "LOST", ...loss };
        report({ token, ...outcome });
      }
      if (plain && type === release && outcome.verdict === "HIT" && slipped(/** @type {PointerEvent} */ (event))) {
        outcome = { verdict: "SLIPPED" };
        report({ token, ...outcome });
      }
      if (outcome.verdict !== "HIT" || (resume && type.endsWith("down"))) swallow(event);
      // The page has had these of a tap already. To cancel them would cancel the click.
      else if (resume && release === "mouseup" && /^(touch|pointerup)/.test(type)) event.stopImmediatePropagation();
      else if (plain && type === "click") {
        over = true;
        addEventListener("click", afterClick, { once: true });
      }
    },
    outcome: finalOutcome,
    end: () => removeEventListener("click", afterClick),
  };
}
