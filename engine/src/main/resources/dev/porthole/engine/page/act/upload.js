// Finds the file input for a target, and says whether it takes the files.

import { inputType } from "../dom.js";
import { handleOf } from "../handles.js";
import { Gone } from "../engine-error.js";
import { report } from "../report.js";
import { descendantsOf } from "../tree.js";
import { REACTION } from "../pending/budgets.js";
import { hasPendingTimers } from "../pending/work.js";
import { reach } from "./aim.js";
import { announceChange } from "./fields.js";
import { arm, departure, disarm } from "./guard.js";
import { surfacesOf } from "./hit.js";
import { beginEntry } from "./input-retention.js";
import { acted, notReady, refusal, whyUnusable } from "./actionability.js";
import { needsFileWatch, watchReceipt } from "./upload-evidence.js";

/**
 * @typedef {{ input: HTMLInputElement, names: string[], token: number, taken: boolean, trial: HTMLInputElement,
 *   whyRefused: ReturnType<typeof watchReceipt>, note: ReturnType<typeof beginEntry> }} Uploading
 */

/** @type {Uploading | null} */
let uploading = null;

/** @param {Element} element */
function fileInputOf(element) {
  const labelled = element instanceof HTMLLabelElement && element.control ? [element.control] : [];
  const inputs = new Set(
    [element, ...labelled, ...descendantsOf(element)].filter((each) => inputType(each) === "file"),
  );
  return inputs.size === 1 ? /** @type {HTMLInputElement} */ ([...inputs][0]) : null;
}

/** @param {HTMLInputElement} input */
const patternsOf = (input) =>
  input.accept
    .toLowerCase()
    .split(",")
    .map((pattern) => pattern.trim())
    .filter((pattern) => /^\.|\//.test(pattern));

/** @param {HTMLInputElement} input @param {{ name: string, type: string }} file */
function accepts(input, { name, type }) {
  const patterns = patternsOf(input);
  const fits = (/** @type {string} */ pattern) =>
    pattern.startsWith(".")
      ? name.toLowerCase().endsWith(pattern)
      : pattern === "*/*" || pattern === type || pattern === `${type.split("/")[0]}/*`;
  return patterns.length === 0 || patterns.some(fits);
}

/** @param {HTMLInputElement} input */
const namesIn = (input) => [...(input.files ?? [])].map((file) => file.name.normalize());

/**
 * `chooser` says that the page itself has just opened this input's chooser.
 * @type {Api.ElementApi["prepareUpload"]}
 */
export function prepareUpload(element, args) {
  const input = fileInputOf(element);
  if (!input) return null;
  const shown = !args.chooser && surfacesOf(input).length > 0;
  const reached = args.chooser ? null : (whyUnusable(input) ?? (shown ? reach(input, {}) : null));
  if (reached && "notReady" in reached) return reached;
  const { names, token } = args;
  if (names.length > 1 && !input.multiple) {
    throw refusal("UPLOAD_REJECTED", input, { expected: names.join(", "), reason: "It takes only one file." });
  }
  const trial = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  const composed = names.map((name) => name.normalize());
  const note = beginEntry(input);
  const state = {
    input,
    names: composed,
    token,
    taken: false,
    trial,
    whyRefused: watchReceipt(input),
    note,
  };
  uploading = state;
  // A page may empty the input as soon as it has read the files, so they are looked at first.
  const onInput = () => {
    state.taken = holdsFiles(state);
    if (state.taken) report({ token, verdict: "HIT" });
  };
  input.addEventListener("input", onInput, true);
  const end = () => input.removeEventListener("input", onInput, true);
  arm(args, { see() {}, end });
  // Only the browser knows what type it gives a file, so an input of ours gets the files first if that matters.
  const needsTypes = names.some((name) => !accepts(input, { name, type: "" }));
  return {
    input: handleOf(input),
    trial: needsTypes ? handleOf(trial) : null,
    acted: acted(element),
    unwatched: needsFileWatch(),
  };
}

/** @param {Uploading} state */
const holdsFiles = ({ input, names }) => namesIn(input).join("/") === names.join("/");

/** @param {Element} element the input whose trial holds the files */
export function requireAccepted(element) {
  const input = /** @type {HTMLInputElement} */ (element);
  const refused = [...(uploading?.trial.files ?? [])].find((file) => !accepts(input, file));
  if (!refused) return;
  const reason = `It takes only ${patternsOf(input).join(", ")}.`;
  throw refusal("UPLOAD_REJECTED", input, { expected: refused.name, reason });
}

/** @param {Element} element */
export function clearFiles(element) {
  const input = /** @type {HTMLInputElement} */ (element);
  if (namesIn(input).length === 0) return;
  input.value = "";
  announceChange(input);
}

/** An outcome that no timer may change also ends the guard. */
export function uploadOutcome() {
  if (!uploading) throw new Gone();
  const state = uploading;
  const { input, names, taken, note } = state;
  const details = () => ({ expected: names.join(", "), actual: namesIn(input).join(", ") });
  const holds = holdsFiles(state);
  const reason = !holds && taken ? state.whyRefused() : undefined;
  if (!holds && (!taken || reason)) {
    note(null);
    return notReady("UPLOAD_REJECTED", input, { ...details(), reason });
  }
  const loss = () =>
    holdsFiles(state) || !state.whyRefused() ? null : { code: "UPLOAD_REJECTED", details: details() };
  note(holds ? { control: () => (input.isConnected ? input : null), loss } : null);
  const pending = holds && hasPendingTimers(REACTION);
  if (!pending) disarm(state);
  return { pending, departure: departure() };
}
