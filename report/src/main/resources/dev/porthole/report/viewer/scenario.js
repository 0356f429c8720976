import { offerChoice } from "./choices.js";
import { byId, el, fill } from "./dom.js";
import { showMedia } from "./media.js";
import { scrollToFailure, showTimeline } from "./timeline.js";
import { WORDS, statusBadge } from "./words.js";

/** @import { Attempt, Failure, Result } from "./results.js" */

/** @param {string} why */
export function showNoScenario(why) {
  fill(byId("scenario"), el("p", { class: "empty" }, why));
}

/**
 * @param {Result} result
 * @param {boolean} reveals whether a narrow page may scroll, away from the list, to the failing step
 * @param {(tag: string) => void} tagChosen
 */
export function showScenario(result, reveals, tagChosen) {
  const main = byId("scenario");
  main.scrollTop = 0;
  const tags = result.tags.map((tag) => {
    const button = el("button", { type: "button", class: "tag", title: "List the scenarios with this tag" }, tag);
    button.onclick = () => tagChosen(tag);
    return button;
  });
  const body = el("div", { class: "attempt" });
  const attempts = result.attempts.map((attempt, index) =>
    el("button", { type: "button" }, `Attempt ${index + 1}: ${WORDS[attempt.status]}`),
  );
  const note = noteOn(result);
  fill(
    main,
    el("div", { class: "title" }, el("h2", {}, result.name), statusBadge(result.outcome)),
    el("p", { class: "origin" }, el("span", {}, result.feature), el("code", {}, result.location), ...tags),
    attempts.length > 1 &&
      el(
        "div",
        { class: "attempts" },
        el("div", { class: "switch", role: "group", "aria-label": "Attempts" }, ...attempts),
        note && el("p", {}, note),
      ),
    body,
  );
  // Of a flaky scenario, the attempt that failed is the one to look at.
  const failed = result.attempts.findLastIndex((attempt) => attempt.status === "FAILED");
  offerChoice(attempts, "aria-pressed", failed < 0 ? attempts.length - 1 : failed, (index, byUser) => {
    showAttempt(body, result.attempts[index]);
    scrollToFailure(main, reveals && !byUser);
  });
}

/** @param {Result} result */
function noteOn({ outcome, attempts }) {
  const lost = attempts.slice(0, -1).some((attempt) => attempt.status === "LOST");
  return [
    lost && "Its Grid node was lost, so it ran again on another.",
    outcome === "FLAKY" && `It failed at first, and passed on attempt ${attempts.length}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {HTMLElement} body @param {Attempt} attempt */
function showAttempt(body, attempt) {
  fill(
    body,
    attempt.failure && failureCard(attempt, attempt.failure),
    attempt.steps.length > 0 ? showTimeline(attempt) : el("p", { class: "empty" }, "No step was recorded."),
    ...attempt.attachments.map(showMedia),
  );
}

/** @param {Attempt} attempt @param {Failure} failure */
function failureCard(attempt, failure) {
  const [headline, ...rest] = failure.message.trim().split("\n");
  return el(
    "section",
    { class: "failure", "data-status": attempt.status, "aria-label": "Failure" },
    el("p", {}, el("strong", {}, headline), el("code", {}, failure.type)),
    rest.length > 0 && el("pre", {}, rest.join("\n")),
    failure.stack && el("details", {}, el("summary", {}, "Stack trace"), el("pre", {}, failure.stack)),
  );
}
