// Fills the fields that take their value in some other way than as text: sliders, ratings, segments, calendars, PINs and code editors.

import { isInput, matches } from "../dom.js";
import { Gone } from "../engine-error.js";
import { reading } from "../memo.js";
import { REACTION } from "../pending/budgets.js";
import { beginAction, hasPendingTimers } from "../pending/work.js";
import { standInOf } from "../proxy-element.js";
import { isEditor, roleOf } from "../roles.js";
import { isReadOnly, takesText } from "../states.js";
import { descendantsOf } from "../tree.js";
import { isVisible } from "../visibility.js";
import { editorInputIn, editorSurfaceOf } from "../widgets/code-editors.js";
import { starsIn } from "../widgets/ratings.js";
import { valuesFor } from "../widgets/segment-values.js";
import { segmentedFieldAround, segmentedFieldOf, segmentsIn } from "../widgets/segments.js";
import { acted, notReady, refusal, whyUnusable } from "./actionability.js";
import { reachForKeys } from "./aim.js";
import { characterBoxesFrom, characterBoxesWidget } from "./enter-characters.js";
import { codeWidget } from "./enter-code.js";
import { segmentedWidget } from "./enter-segments.js";
import { departure } from "./guard.js";
import { beginEntry } from "./input-retention.js";
import { calendarWidget, takesDayFromCalendar } from "./pick-day.js";
import { begin, finished } from "./procedure.js";
import { ratingWidget } from "./rate.js";
import { steppedWidget } from "./slide.js";

/**
 * A field, together with the value that it is to have.
 * @typedef {object} Widget
 * @property {string} [unfit] why the value cannot be entered at all
 * @property {boolean} [mayTry] whether an unfit value can still be aimed for, as one beyond a slider's end can
 * @property {boolean} [mayDrift] whether the page may move it on later, as a player does its position
 * @property {string} [flaw] why the field will not hold the value, even if it shows it
 * @property {boolean} [entersAlways] also if it seems to hold the value already
 * @property {() => import("./procedure.js").Procedure} enter
 * @property {() => boolean} holds
 * @property {() => string} shown
 */
/** @typedef {{ control: Element, part: Element, create: (control: () => Element, text: string) => Widget }} Found */

/** @type {(() => ReturnType<Api.PageApi["widgetOutcome"]>) | null} */
let outcome = null;

/** @type {(element: Element) => boolean} */
const isStepped = (element) => /^(slider|spinbutton)$/.test(roleOf(element)) && !isInput(element) && !isEditor(element);

/** @type {(element: Element, text: string) => Element | null} a segment stands for its field if the text is for all of that */
function segmentedFieldFor(element, text) {
  const field = segmentedFieldAround(element);
  if (!field || text === "") return segmentedFieldOf(element);
  return valuesFor(
    segmentsIn(field).map(({ unit }) => unit),
    text,
  )
    ? field
    : null;
}

/** @type {(element: Element, text: string) => Found | null} `part` is the element whose state counts */
function widgetAt(element, text) {
  if (characterBoxesFrom(element, text).length > 0)
    return { control: element, part: element, create: characterBoxesWidget };
  if (takesDayFromCalendar(element, text)) return { control: element, part: element, create: calendarWidget };
  if (isInput(element) && roleOf(element) !== "spinbutton" && isVisible(element)) return null;
  const segmented = segmentedFieldFor(element, text);
  if (segmented) return { control: segmented, part: segmentsIn(segmented)[0].element, create: segmentedWidget };
  // Words name one of the radios, which is then chosen as in any group.
  const star = /^\s*(\d|$)/.test(text) && starsIn(element).find(({ score }) => score > 0);
  if (star) return { control: element, part: star.element, create: ratingWidget };
  const surface = standInOf(element) ?? element;
  const editor = matches(surface, "html,body") ? null : editorInputIn(surface);
  if (editor) return { control: editor, part: editor, create: codeWidget };
  const fields = takesText(surface)
    ? [surface]
    : descendantsOf(surface).filter((each) => takesText(each) && isVisible(each));
  return fields.length === 1 && isStepped(fields[0])
    ? { control: fields[0], part: fields[0], create: steppedWidget }
    : null;
}

/**
 * @param {Element} element
 * @param {Element | null} field what would take text in its place
 * @param {{ text: string, secret: boolean, unverified: boolean }} args
 * @param {() => Element | null} find
 * @returns {Api.Outcome<Api.Subject> | null} null if the element is no such widget
 */
export function prepareWidget(element, field, { text, secret, unverified }, find) {
  const found = reading(() => widgetAt(element, text) ?? (field && field !== element ? widgetAt(field, text) : null));
  if (!found) return null;
  const reached = whyUnusable(found.part) ?? reachForKeys(editorSurfaceOf(found.control) ?? found.control);
  if ("notReady" in reached) return { notReady: { ...reached.notReady, secret } };
  const isLocked = found.create !== calendarWidget && (isReadOnly(found.part) || isReadOnly(found.control));
  if (isLocked) return notReady("READ_ONLY", found.control, { secret });
  let current = found.control;
  const control = () => {
    const replacement = current.isConnected ? null : find();
    return (current = (replacement && widgetAt(replacement, text)?.control) ?? current);
  };
  const widget = found.create(control, text);
  const values = () => (secret ? { secret } : { expected: text, actual: widget.shown() });
  if (widget.unfit && !(unverified && widget.mayTry))
    throw refusal("VALUE_REJECTED", current, { ...values(), reason: widget.unfit });
  const note = beginEntry(current);
  const before = widget.shown();
  const isKept = () => widget.holds() || (widget.mayDrift && widget.shown() !== before);
  const loss = () => (isKept() ? null : { code: "VALUE_REJECTED", details: values() });
  outcome = () => {
    if (!widget.holds()) return notReady("VALUE_REJECTED", control(), { ...values(), reason: widget.flaw });
    // An editor draws other lines as it scrolls, so they say nothing later on.
    if (!widget.entersAlways) note({ control: () => (isVisible(control()) ? control() : null), loss });
    return { pending: hasPendingTimers(REACTION), departure: departure() };
  };
  begin(enter(widget));
  beginAction();
  return acted(current);
}

/** @type {(widget: Widget) => import("./procedure.js").WholeProcedure} */
function* enter(widget) {
  if (widget.entersAlways || !widget.holds()) yield* widget.enter();
  return finished();
}

/** @type {Api.PageApi["widgetOutcome"]} */
export function widgetOutcome() {
  if (!outcome) throw new Gone();
  return outcome();
}
