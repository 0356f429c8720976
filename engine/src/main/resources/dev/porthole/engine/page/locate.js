// Resolves a query's steps in this document. Frames are left to the caller.
import { candidatesFor } from "./candidates.js";
import { style } from "./clipping.js";
import { isFrame, matches } from "./dom.js";
import { drawnCandidatesFor } from "./drawn/candidates.js";
import { isInPopup } from "./drawn/popups.js";
import { Fit } from "./kinds.js";
import { Tier, best } from "./matching.js";
import { reading } from "./memo.js";
import { isDimmed } from "./modal.js";
import { around, nearestTo, rowOf } from "./next-to.js";
import { Reach, reachOf, worksHidden } from "./reachability.js";
import { isControl, roleOf } from "./roles.js";
import { isHeadedBlock, noteFound } from "./sections.js";
import { standInOf } from "./proxy-element.js";
import { visibleText } from "./text.js";
import { closest, descendantsOf, drawnContains, innermost, parentOf } from "./tree.js";
import { daysMeantAmong } from "./widgets/calendars.js";

/** @typedef {import("./candidates.js").Candidate} Candidate */

/** @type {(step: Api.Step) => boolean} */
export const isNamed = (step) => step.by === "NAME" || step.by === "CONTAINING";

/** @type {(step: Api.Step) => boolean} */
const isSelector = (step) => !isNamed(step) && step.by !== "NONE" && step.by !== "NEXT_TO";

/** @type {(element: Element) => boolean} */
const looksClickable = (element) =>
  style(element).cursor === "pointer" || matches(element, "[onclick],[draggable=true]");

/** @type {(element: Element) => boolean} */
const isTitle = (element) =>
  !looksClickable(element) &&
  closest(element, (up) => roleOf(up) === "heading" || matches(up, "caption,legend")) !== null;

/** @type {(element: Element) => boolean} */
const holdsOthers = (element) =>
  isFrame(element) || matches(element, "table,form,section,fieldset,dialog,nav,ul,[role]");

/** @type {(candidates: Candidate[], purpose: string) => Candidate[]} of things with the same name, what the verb means */
function meantBy(candidates, purpose) {
  if (purpose === "scope")
    return best(candidates, ({ element, run }) =>
      (run || holdsOthers(element) || isHeadedBlock(element)) && !isControl(element) ? 0 : 1,
    );
  if (purpose !== "click") return candidates;
  const named = candidates.some(({ element, tier }) => isControl(element) && tier < Tier.ATTRIBUTE);
  const rivals = named ? candidates.filter(({ element }) => isControl(element) || !isTitle(element)) : candidates;
  const tied = best(rivals, ({ tier }) => tier);
  return best(tied, ({ element }) =>
    isControl(element) ? 0 : looksClickable(element) ? 1 : holdsOthers(element) && !isTitle(element) ? 3 : 2,
  );
}

/** @type {(elements: Element[]) => Element[]} a hidden control and the widget drawn for it are one thing */
function withoutStandIns(elements) {
  if (elements.length < 2) return elements;
  const standIns = new Set(elements.map(standInOf));
  return elements.filter((element) => !standIns.has(element));
}

/** @type {(rivals: Candidate[]) => Candidate[]} in a dialog, the button that says Close rather than the cross */
function withoutDialogIcons(rivals) {
  const dialog = closest(rivals[0].element, (up) => /dialog$/.test(roleOf(up)));
  const areButtons = rivals.every(
    ({ element }) => dialog && matches(element, "button") && drawnContains(dialog, element),
  );
  return areButtons ? best(rivals, ({ element }) => Number(!/\p{L}/u.test(visibleText(element)))) : rivals;
}

/**
 * Where a step searches.
 * @typedef {object} Area
 * @property {Element} scope
 * @property {Set<Node>} [run] the only children of the scope that count
 * @property {{anchors: Element[], text: string}} [nextTo]
 */

/** @type {(element: Element, area: Area) => boolean} */
const isIn = (element, { run }) => !run || closest(element, (up) => run.has(up)) !== null;

/** @type {(candidates: Candidate[], choose: (elements: Element[]) => Element[]) => Candidate[]} */
function narrowed(candidates, choose) {
  const chosen = new Set(choose(candidates.map(({ element }) => element)));
  // An element that matches twice, by markup and by drawing, is one rival.
  return candidates.filter(({ element }) => chosen.delete(element));
}

/** @type {(area: Area, step: Api.Step, purpose: string) => Candidate[]} the most reachable, by markup or else by drawing */
function reachable(area, step, purpose) {
  const { scope, run, nextTo } = area;
  // A long table is not searched for what the text's own row has.
  const row = nextTo && isNamed(step) ? rowOf(nextTo.anchors) : null;
  const inRow =
    row && row !== scope && drawnContains(scope, row) ? reachable({ ...area, scope: row }, step, purpose) : [];
  if (inRow.length > 0) return inRow;
  const selected = isSelector(step);
  const listing = purpose === "list" && step.position === 0;
  // Positions and counts take in the whole page, as a person who counts does.
  const prefersFront = purpose !== "list" && step.position === 0 && !selected;
  const reach = (/** @type {Candidate} */ { element }) => {
    const own = reachOf(element);
    if (own === Reach.HIDDEN && !selected && !worksHidden(element, purpose)) return Infinity;
    return own < Reach.ASIDE && prefersFront && isDimmed(element) ? Reach.ASIDE : own;
  };
  const inArea = (/** @type {Candidate} */ { element }) => isIn(element, area);
  let found = candidatesFor(scope, step, purpose, Boolean(run ?? nextTo)).filter(inArea);
  if (listing && selected && !nextTo) return found;
  if (listing && step.by === "NONE") found = found.filter(({ fit }) => fit === Fit.TRUE);
  const good = listing ? Reach.PLAIN : Reach.FAINT;
  if (purpose !== "upload" && (nextTo || !found.some((candidate) => reach(candidate) <= good))) {
    found = found.concat(drawnCandidatesFor(scope, step, purpose).filter(inArea));
  }
  if (nextTo) {
    const visible = found.filter((candidate) => reach(candidate) < Infinity);
    found = narrowed(visible, (elements) => around(elements, nextTo.anchors));
  }
  return best(best(found, reach), ({ drawn }) => Number(drawn ?? false));
}

/** @type {(area: Area, step: Api.Step, purpose: string) => Candidate[]} the equally good matches, before any position */
function matchesIn(area, step, purpose) {
  if (purpose === "state") return withState(area, step);
  let rivals = reachable(area, step, purpose);
  const wantsOne = purpose !== "list" && step.position === 0;
  if (purpose === "list" && step.position === 0 && isSelector(step)) return rivals;
  if (rivals.length === 0 && purpose === "upload" && isNamed(step)) return matchesIn(area, step, "click");
  if (isNamed(step) && step.kind === "ANY") rivals = meantBy(rivals, purpose);
  rivals = best(rivals, ({ fit }) => Number(fit >= Fit.OTHER_VERB));
  rivals = best(rivals, ({ tier }) => tier);
  rivals = best(rivals, ({ fit }) => fit);
  if (!isSelector(step)) {
    rivals = narrowed(rivals, (elements) => withoutStandIns(step.by === "NONE" ? elements : innermost(elements)));
  }
  if (!wantsOne || rivals.length < 2 || step.by === "NEXT_TO") return rivals;
  const { nextTo } = area;
  if (nextTo) return narrowed(rivals, (elements) => nearestTo(elements, nextTo.anchors, nextTo.text));
  if (!isNamed(step)) return rivals;
  return narrowed(withoutDialogIcons(best(rivals, ({ element }) => Number(!isInPopup(element)))), daysMeantAmong);
}

/** @type {(area: Area, step: Api.Step) => Candidate[]} what a click means; but a caption has no state, its field has */
function withState(area, step) {
  const rivals = matchesIn(area, step, "click");
  const isCaption = (/** @type {Candidate} */ { element }) =>
    !isControl(element) && !holdsOthers(element) && !looksClickable(element);
  const fields = isNamed(step) && step.kind === "ANY" && rivals.every(isCaption) ? matchesIn(area, step, "field") : [];
  const shown = fields.filter(({ element }) => reachOf(element) < Reach.HIDDEN);
  return shown.length > 0 ? shown : rivals;
}

/** @type {(scope: Element, step: Api.Step, purpose: string) => Element[]} the equally good matches, before any position */
export const rivalsFor = (scope, step, purpose) => matchesIn({ scope }, step, purpose).map(({ element }) => element);

/** @type {(area: Area) => Element[]} nothing in a frame is next to a text outside it */
const framesIn = (area) =>
  area.nextTo
    ? []
    : descendantsOf(area.scope).filter((each) => isFrame(each) && isIn(each, area) && reachOf(each) < Reach.HIDDEN);

/** @type {(match: Candidate) => Area} */
const inside = ({ element, run }) =>
  run ? { scope: parentOf(element) ?? element, run: new Set(run) } : { scope: element };

/**
 * Resolves steps until the last, or one with no match or several, or one that lands on a frame.
 * @param {Api.Step[]} steps
 * @param {string} purpose what the last step is for: any, click, fill, check, select, upload, field (any that holds a
 *     value), state (to check whether it is enabled, focused or empty), or list (to count or list the matches)
 * @param {boolean} [blockedToo] whether to take what is inert or only drawn, now that no frame has a better match
 * @returns {{elements: Element[], step: number, frames: Element[], scope: Element, passedOver?: boolean}} with no
 *     match, `frames` are those in which to try the steps from `step` on; `passedOver` if `blockedToo` may find more
 */
export function locate(steps, purpose, blockedToo = false) {
  return reading(() => {
    /** @type {Area} */
    let area = { scope: document.documentElement };
    for (const [index, step] of area.scope ? steps.entries() : []) {
      const { scope } = area;
      const last = index === steps.length - 1;
      const rivals = matchesIn(area, step, last ? purpose : "scope");
      const at = step.position > 0 ? step.position - 1 : rivals.length - 1;
      const found = step.position === 0 ? rivals : rivals.slice(at, at + 1);
      const elements = found.map(({ element }) => element);
      const [first] = found;
      if (!first || first.drawn || (step.by !== "REF" && reachOf(first.element) >= Reach.INERT)) {
        // What is hidden, behind a dialog or only drawn must not keep the search from a match in a frame.
        const shown = rivals.length > 0 && !first ? [] : framesIn(area);
        const frames = blockedToo ? shown : shown.filter((frame) => reachOf(frame) < Reach.INERT);
        const isWeak = first && (first.drawn || reachOf(first.element) === Reach.INERT);
        const yields = !blockedToo && frames.length > 0 && isWeak;
        if (yields || !first) {
          return { elements: [], step: index, frames, scope, passedOver: yields || frames.length < shown.length };
        }
      }
      if (step.by === "NEXT_TO" && !last) {
        area = { ...area, nextTo: { anchors: elements, text: step.text } };
      } else if (last || elements.length > 1 || isFrame(first.element)) {
        found.forEach(({ element, run }) => noteFound(element, run));
        return { elements, step: index, frames: [], scope };
      } else {
        area = inside(first);
      }
    }
    return { elements: area.scope ? [area.scope] : [], step: 0, frames: [], scope: area.scope };
  });
}
