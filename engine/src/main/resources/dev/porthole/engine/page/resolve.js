// This document's part of a query. Java walks from frame to frame with what these return.

import { Gone } from "./engine-error.js";
import { elementOf, handleOf } from "./handles.js";
import { locate } from "./locate.js";
import { pendingWork } from "./pending/work.js";

/** @typedef {{ steps: Parameters<typeof locate>[0], purpose: string, blockedToo: boolean, args: unknown }} Search */
/** @typedef {(element: Element, args: any, again: () => Element | null) => unknown} ElementFunction */

/** @param {Search} search */
function find({ steps, purpose, blockedToo }) {
  if (steps.length > 0) return locate(steps, purpose, blockedToo);
  return { elements: [document.documentElement], step: -1, frames: [], passedOver: false };
}

/**
 * Returns why the search did not end at its last step in this document, or null if it did.
 * @param {Search} search
 * @param {ReturnType<typeof find>} found
 * @returns {Api.Search | null}
 */
function detour({ steps }, { elements, step, frames, passedOver }) {
  if (elements.length === 0) return { is: "NoMatch", step, frames: frames.map(handleOf), passedOver: !!passedOver };
  if (step === steps.length - 1) return null;
  // A lazy frame has no document of its own until it has been near the viewport.
  const [frame] = elements;
  if (frame instanceof HTMLIFrameElement && frame.loading === "lazy" && frame.contentDocument?.URL === "about:blank") {
    frame.scrollIntoView({ block: "nearest", behavior: "instant" });
  }
  const handles = elements.map(handleOf);
  return handles.length > 1 ? { is: "Several", step, handles } : { is: "IntoFrame", step, handle: handles[0] };
}

/** @param {Search} search */
function findAgain(search) {
  const found = find(search);
  return (!detour(search, found) && found.elements.length === 1 && found.elements[0]) || null;
}

/**
 * @param {Search & { unlessPending?: Api.Purpose | null }} search
 * @param {ElementFunction} apply also gets a way to find the element's replacement
 * @returns {Api.Search}
 */
export function applyToOne(search, apply) {
  // A document that has just begun to load has no root element yet.
  if (search.steps.length === 0 && !document.documentElement) throw new Gone();
  // Asked in the same task as the search, so that no work can begin between the two.
  const work = search.unlessPending && pendingWork({ purpose: search.unlessPending });
  if (work && work.requests.length + work.others.length > 0) return { is: "Busy", work };
  const found = find(search);
  const stopped = detour(search, found);
  if (stopped) return stopped;
  const [element] = found.elements;
  if (!element || found.elements.length > 1) {
    return { is: "Several", step: found.step, handles: found.elements.map(handleOf) };
  }
  return { is: "Match", handle: handleOf(element), value: apply(element, search.args, () => findAgain(search)) };
}

/** @type {(search: Search, apply: (elements: Element[], args: any) => unknown) => Api.Search} */
export function applyToAll(search, apply) {
  const found = find(search);
  return (
    detour(search, found) ?? {
      is: "Match",
      handle: handleOf(found.elements[0]),
      value: apply(found.elements, search.args),
    }
  );
}

/** @type {(request: { handle: string, args: unknown }, apply: ElementFunction) => Api.Match | null} */
export function applyToHandle({ handle, args }, apply) {
  const element = elementOf(handle);
  return element ? { is: "Match", handle, value: apply(element, args, () => null) } : null;
}
