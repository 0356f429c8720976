// Everything in a scope that one step could mean by its drawing. It costs styles and boxes, so markup is asked first.
import { matcherFor, tierFor } from "../candidates.js";
import { matches, tagOf } from "../dom.js";
import { Fit, fitFor, mayBeControl, mayBeOf, narrows } from "../kinds.js";
import { labelsOf } from "../labels.js";
import { Tier, bestTier } from "../matching.js";
import { mentionsOf } from "../prefilters.js";
import { isControl, roleOf } from "../roles.js";
import { closest, descendantsOf, drawnContains } from "../tree.js";
import { drawnDialog } from "./dialog.js";
import { DRAWN_ALONE, DRAWN_FOR_PURPOSE, DRAWN_WITH_NAME, titleOver } from "./kinds.js";
import { drawnNamesOf, takesCaption } from "./names.js";
import { dataRowsIn, isDoubtfulRow } from "./rows.js";

/** @import { Candidate } from "../candidates.js" */

const FIELD_KINDS = /^(FIELD|DROPDOWN|CHECKBOX|RADIO|SWITCH|SLIDER)$/;

/** @type {(element: Element) => boolean} whether a person can point at it; a closed dropdown's options have no box */
const isOperable = (element) =>
  isControl(element) && (tagOf(element) !== "option" || closest(element, (up) => roleOf(up) === "listbox") !== null);

/** @type {(step: Api.Step, purpose: string) => (element: Element) => number} */
function drawnFitFor({ kind }, purpose) {
  if (kind === "ANY" && !narrows(purpose)) return (element) => (isOperable(element) ? Fit.TRUE : Fit.NONE);
  const byMarkup = fitFor(kind, purpose);
  const isDrawn = kind === "ANY" ? DRAWN_FOR_PURPOSE.get(purpose) : DRAWN_WITH_NAME.get(kind);
  return (element) => (byMarkup(element) === Fit.NONE && isDrawn?.(element) ? Fit.LOOSE : byMarkup(element));
}

/** @type {(scope: Element, step: Api.Step, purpose: string) => Candidate[]} */
function byName(scope, step, purpose) {
  const wantsField = step.kind === "ANY" || FIELD_KINDS.test(step.kind);
  const [fitOf, tierOf, matcher] = [drawnFitFor(step, purpose), tierFor(step), matcherFor(step)];
  const { holders, standsAlone } = mentionsOf(step.text, matcher, wantsField ? document.documentElement : scope);
  if (holders.size === 0) return [];
  const mayBeDropdown = narrows(purpose) || FIELD_KINDS.test(step.kind);
  const mayBeNamed = (/** @type {Element} */ element) =>
    holders.has(element) ||
    (step.kind === "TABLE" && titleOver(element) !== null) ||
    (mayBeControl(element) &&
      (matches(element, "[aria-labelledby]") || labelsOf(element).some((label) => holders.has(label)))) ||
    (wantsField && standsAlone && (mayBeDropdown || mayBeControl(element)) && takesCaption(element));
  return (
    descendantsOf(scope)
      .filter((element) => mayBeNamed(element) && fitOf(element) !== Fit.NONE)
      .map((element) => {
        const tier = Math.min(tierOf(element), Tier.NEARBY + bestTier(drawnNamesOf(element), matcher));
        return { element, tier, fit: fitOf(element), drawn: true };
      })
      // "Teapot was deleted" beside a close button is drawn much like a row.
      .filter(({ element, tier }) => tier !== Tier.NONE && !(tier >= Tier.WORDS && isDoubtfulRow(element)))
  );
}

/** @type {(scope: Element, kind: string) => Element[]} */
function ofKind(scope, kind) {
  const isDrawn = DRAWN_ALONE.get(kind);
  if (!isDrawn) return [];
  if (kind === "DIALOG") {
    const dialog = drawnDialog();
    return dialog && dialog !== scope && drawnContains(scope, dialog) ? [dialog] : [];
  }
  const all = descendantsOf(scope);
  if (kind !== "ROW") return all.filter(isDrawn);
  // Where there is a table, "the rows" are its rows, even while it has none.
  if ([scope, ...all].filter(mayBeOf("TABLE")).some((element) => fitFor("TABLE", "any")(element) === Fit.TRUE))
    return [];
  return dataRowsIn(scope);
}

/** @type {(scope: Element, step: Api.Step, purpose: string) => Candidate[]} in drawing order */
export function drawnCandidatesFor(scope, step, purpose) {
  if (step.by === "NAME" || step.by === "CONTAINING") return byName(scope, step, purpose);
  if (step.by !== "NONE") return [];
  const kind = step.kind;
  return ofKind(scope, kind).map((element) => ({ element, tier: Tier.EXACT, fit: Fit.LOOSE, drawn: true }));
}
