// Work that takes several inputs, each chosen by what the last one did. It is written as a generator, which yields
// the input that it needs, and Java sends that and asks for the next.

import { handleOf } from "../handles.js";
import { Gone } from "../engine-error.js";

/**
 * @template [T=void]
 * @typedef {Generator<Api.Move, T, void>} Procedure
 */
/** @typedef {Procedure<Api.Outcome<Api.Move>>} WholeProcedure */

/** @type {Api.Move} */
export const NEXT_FRAME = { is: "AwaitFrames" };
/** @type {Api.Move} */
export const NEXT_CHANGE = { is: "AwaitChange" };

/** @type {(keys: string[]) => Api.Move} */
export const pressing = (keys) => ({ is: "PressKeys", keys });

/** @type {(element: Element, offset?: Api.Point | null) => Api.Move} */
export const clicking = (element, offset = null) => ({ is: "ClickOn", handle: handleOf(element), offset });

/** @type {(found?: Element | null) => Api.Move} */
export const finished = (found) => ({ is: "Finished", handle: found ? handleOf(found) : null });

/** @type {WholeProcedure | null} */
let running = null;

/** @param {WholeProcedure} procedure */
export function begin(procedure) {
  abandonProcedure();
  running = procedure;
}

/** @type {Api.PageApi["nextMove"]} */
export function nextMove() {
  if (!running) throw new Gone();
  return running.next().value;
}

/** Lets the procedure tidy up, in its `finally` blocks. */
export function abandonProcedure() {
  running?.return(finished());
  running = null;
}
