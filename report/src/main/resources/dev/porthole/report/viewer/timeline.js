import { offerChoice } from "./choices.js";
import { el } from "./dom.js";
import { showInspector } from "./inspector.js";
import { sourceOf } from "./media.js";
import { firstView } from "./picture.js";
import { stoppedAt, withInnerSteps } from "./steps.js";
import { counted, duration, sentence, statusMark } from "./words.js";

/** @import { Attempt, Step } from "./results.js" */

/** A longer table or doc string is folded. */
const MOST_LINES = 8;

/** @param {Attempt} attempt */
export function showTimeline(attempt) {
  const steps = attempt.steps.flatMap(withInnerSteps);
  const traced = steps.some(
    (step) => step.after || step.missingAfter || step.commands.length > 0 || step.attachments.length > 0,
  );
  const span = steps.reduce((end, step) => Math.max(end, step.offset + step.millis), 1);
  const stopped = stoppedAt(attempt.steps);
  /** @type {HTMLElement[]} */
  const rows = [];
  /** @type {(step: Step) => HTMLElement} */
  const itemOf = (step) => {
    const row = el(
      traced ? "button" : "div",
      { class: "step", "data-status": step.status },
      ...rowOf(attempt, step, span),
    );
    row.classList.toggle("stopped", step === stopped && step.status !== "SKIPPED");
    rows.push(row);
    const inner =
      step.steps.length > 0 &&
      el("ol", { class: "inner", "aria-label": "Steps of the flow" }, ...step.steps.map(itemOf));
    return el("li", {}, row, argumentOf(step), inner);
  };
  const list = el("ol", { class: "steps", "aria-label": "Steps" }, ...attempt.steps.map(itemOf));
  if (!traced) return el("div", { class: "plain" }, list, hintOn(attempt));

  const inspector = el("section", { class: "inspector", "aria-label": "The chosen step" });
  offerChoice(rows, "aria-current", stopped ? steps.indexOf(stopped) : 0, (index) =>
    showInspector(inspector, attempt, steps[index]),
  );
  return el("div", { class: "timeline" }, list, inspector);
}

/**
 * @param {HTMLElement} main which scrolls by itself in a wide window
 * @param {boolean} wholePage
 */
export function scrollToFailure(main, wholePage) {
  const list = /** @type {HTMLElement | null} */ (main.querySelector(".steps"));
  // The list ends with the window, so that the failure's message stays in view above it.
  list?.style.setProperty("--top", `${list.getBoundingClientRect().top + main.scrollTop}px`);
  const row = list?.querySelector(".stopped");
  if (!row || !list) return;
  /** @param {Element} scroller @param {number} margin */
  const scrollDown = (scroller, margin) => {
    scroller.scrollTop += Math.max(
      0,
      row.getBoundingClientRect().bottom + margin - scroller.getBoundingClientRect().bottom,
    );
  };
  scrollDown(list, list.clientHeight / 4);
  scrollDown(main, 24);
  if (wholePage) row.scrollIntoView({ block: "nearest" });
}

/** @param {Attempt} attempt */
function hintOn({ status }) {
  if (status === "PASSED")
    return el("p", { class: "hint" }, "Run with --trace on to keep pictures, console and requests of a pass.");
  return (
    status === "FAILED" &&
    el("p", { class: "hint" }, "There are no pictures: tracing was off, or no step used the browser.")
  );
}

/** The step's data table or doc string. @param {Step} step */
function argumentOf({ table, docString }) {
  if (table.length === 0 && !docString) return null;
  const rows = table.map((cells) => el("tr", {}, ...cells.map((cell) => el("td", {}, cell))));
  const content = [rows.length > 0 && el("table", {}, el("tbody", {}, ...rows)), docString && el("pre", {}, docString)];
  const lines = table.length || docString.split("\n").length;
  if (lines <= MOST_LINES) return el("div", { class: "argument" }, ...content);
  return el(
    "details",
    { class: "argument" },
    el("summary", {}, counted(lines, table.length > 0 ? "row" : "line")),
    ...content,
  );
}

/** @param {Attempt} attempt @param {Step} step @param {number} span */
function rowOf(attempt, step, span) {
  const ran = step.status !== "SKIPPED" && step.status !== "UNDEFINED";
  const view = firstView(step);
  const bar = el("span");
  bar.style.left = `min(${(100 * step.offset) / span}%, 100% - 3px)`;
  bar.style.width = `${(100 * step.millis) / span}%`;
  const unanswered = step.openRequests.filter((request) => !request.answered).length;
  const trouble =
    step.requests.filter((request) => request.failed).length +
    step.console.filter((message) => message.level === "error").length;
  return [
    statusMark(step.status),
    el(
      "span",
      {},
      sentence(step.keyword, step.text),
      " ",
      trouble > 0 && el("span", { class: "badge", "data-status": "FAILED" }, counted(trouble, "error")),
      " ",
      unanswered > 0 &&
        el("span", { class: "badge", "data-status": "FLAKY" }, counted(unanswered, "unanswered request")),
    ),
    view
      ? el("img", { class: "thumbnail", alt: "", src: sourceOf(attempt.pictures[view.picture].image) })
      : step.missingAfter && el("span", { class: "thumbnail absent", title: step.missingAfter }),
    ran &&
      el(
        "span",
        { class: "timing" },
        el("span", { class: "track" }, bar),
        el("span", { class: "time" }, duration(step.millis)),
      ),
  ];
}
