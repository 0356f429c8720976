// Resolves a query's steps in this document. Frames are left to the caller.
import { candidatesFor } from "./candidates.js";
import { style } from "./clipping.js";
import { isFrame, matches } from "./dom.js";
import { Fit } from "./kinds.js";
import { Tier, best } from "./matching.js";
import { reading } from "./memo.js";
import { Reach, reachOf, worksHidden } from "./reachability.js";
import { isControl, roleOf } from "./roles.js";
import { isHeadedBlock } from "./sections.js";
import { standInOf } from "./proxy-element.js";
import { closest, descendantsOf, innermost } from "./tree.js";

/** @typedef {import("./candidates.js").Candidate} Candidate */

/** @type {(step: Api.Step) => boolean} */
export const isNamed = (step) => step.by === "NAME" || step.by === "CONTAINING";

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
    return best(candidates, ({ element }) =>
      (holdsOthers(element) || isHeadedBlock(element)) && !isControl(element) ? 0 : 1,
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

/** @type {(scope: Element, step: Api.Step, purpose: string) => Element[]} the equally good matches, before any position */
export function rivalsFor(scope, step, purpose) {
  const selected = !isNamed(step) && step.by !== "NONE";
  const reach = (/** @type {Candidate} */ { element }) =>
    reachOf(element) < Reach.HIDDEN || selected || worksHidden(element, purpose) ? reachOf(element) : Infinity;
  const listing = purpose === "list" && step.position === 0;
  let rivals = candidatesFor(scope, step, purpose);
  if (listing && selected) return rivals.map(({ element }) => element);
  if (listing && step.by === "NONE") rivals = rivals.filter(({ fit }) => fit === Fit.TRUE);
  rivals = best(rivals, reach);
  if (rivals.length === 0 && purpose === "upload" && isNamed(step)) return rivalsFor(scope, step, "click");
  if (isNamed(step) && step.kind === "ANY") rivals = meantBy(rivals, purpose);
  rivals = best(rivals, ({ fit }) => Number(fit >= Fit.OTHER_VERB));
  rivals = best(rivals, ({ tier }) => tier);
  const elements = best(rivals, ({ fit }) => fit).map(({ element }) => element);
  return selected ? elements : withoutStandIns(isNamed(step) ? innermost(elements) : elements);
}

/** @type {(scope: Element) => Element[]} */
const framesIn = (scope) => descendantsOf(scope).filter((each) => isFrame(each) && reachOf(each) < Reach.HIDDEN);

/**
 * Resolves steps until the last, or one with no match or several, or one that lands on a frame.
 * @param {Api.Step[]} steps
 * @param {string} purpose what the last step is for: any, click, fill, check, select, upload, field (any that holds a
 *     value), or list (to count or list the matches)
 * @param {boolean} [blockedToo] whether to look at what is inert, now that no frame in front of it has a match
 * @returns {{elements: Element[], step: number, frames: Element[], scope: Element, passedOver?: boolean}} with no
 *     match, `frames` are those in which to try the steps from `step` on; `passedOver` if `blockedToo` may find more
 */
export function locate(steps, purpose, blockedToo = false) {
  return reading(() => {
    let scope = /** @type {Element} */ (document.documentElement);
    if (!scope) return { elements: [], step: 0, frames: [], scope };
    for (const [index, step] of steps.entries()) {
      const last = index === steps.length - 1;
      const rivals = rivalsFor(scope, step, last ? purpose : "scope");
      const at = step.position > 0 ? step.position - 1 : rivals.length - 1;
      const elements = step.position === 0 ? rivals : rivals.slice(at, at + 1);
      const outOfReach = elements.length === 0 || (step.by !== "REF" && reachOf(elements[0]) >= Reach.INERT);
      if (outOfReach) {
        // What is hidden, or behind a dialog, must not keep the search from a frame in front of it.
        const shown = rivals.length > 0 && elements.length === 0 ? [] : framesIn(scope);
        const frames = blockedToo ? shown : shown.filter((frame) => reachOf(frame) < Reach.INERT);
        const yields = !blockedToo && frames.length > 0 && elements.length > 0 && reachOf(elements[0]) === Reach.INERT;
        if (yields || elements.length === 0) {
          return { elements: [], step: index, frames, scope, passedOver: yields || frames.length < shown.length };
        }
      }
      if (last || elements.length > 1 || isFrame(elements[0])) return { elements, step: index, frames: [], scope };
      scope = elements[0];
    }
    return { elements: [scope], step: 0, frames: [], scope };
  });
}
