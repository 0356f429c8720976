import { offerChoice } from "./choices.js";
import { isComparison, showComparison } from "./comparison.js";
import { el, fill } from "./dom.js";
import { showMedia } from "./media.js";
import { showPicture } from "./picture.js";
import { withInnerSteps } from "./steps.js";
import { duration } from "./words.js";

/** @import { Attempt, Command, Exchange, Step, Wait } from "./results.js" */

// Kept from step to step, so that one can walk down the timeline reading, say, the requests.
let preferredTab = 0;

/** @param {HTMLElement} inspector @param {Attempt} attempt @param {Step} step */
export function showInspector(inspector, attempt, step) {
  const snapshot = el("pre", {}, "No snapshot was taken.");
  const picture = showPicture(
    attempt,
    step,
    (shown) => (snapshot.textContent = shown?.snapshot || "No snapshot was taken."),
  );
  // A step that calls a flow did all that the flow's steps did.
  const all = withInnerSteps(step);
  const commands = all.flatMap((each) => each.commands).map(commandRow);
  const messages = all.flatMap((each) => each.console).map(messageRow);
  const open = new Map(all.flatMap((each) => each.openRequests).map((request) => [request.text, request]));
  const requests = [...[...open.values()].map(openRequestRow), ...all.flatMap((each) => each.requests).map(requestRow)];
  const waits = all.flatMap((each) => each.waits).map(waitRow);
  const tabs = [
    { name: "Element", count: 0, content: rowsOr("The step sent no command.", commands) },
    { name: "Accessibility", count: 0, content: snapshot },
    { name: "Console", count: messages.length, content: rowsOr("Nothing was logged.", messages) },
    { name: "Requests", count: requests.length, content: rowsOr("There was no request.", requests) },
    { name: "Waits", count: waits.length, content: rowsOr("The step did not wait.", waits) },
  ];
  const panel = el("div", { class: "panel", role: "tabpanel", tabindex: "0" });
  const buttons = tabs.map(({ name, count }) =>
    el(
      "button",
      { type: "button", role: "tab" },
      name,
      count > 0 && " ",
      count > 0 && el("span", { class: "count" }, String(count)),
    ),
  );
  offerChoice(buttons, "aria-selected", preferredTab, (index) => {
    preferredTab = index;
    panel.setAttribute("aria-label", tabs[index].name);
    fill(panel, tabs[index].content);
  });
  fill(
    inspector,
    ...step.attachments.filter(isComparison).map(showComparison),
    picture,
    el("div", { class: "details" }, el("div", { role: "tablist", "aria-label": "Details" }, ...buttons), panel),
    ...step.attachments.filter((media) => !isComparison(media)).map(showMedia),
  );
}

/** @param {string} nothing @param {HTMLElement[]} rows */
function rowsOr(nothing, rows) {
  return rows.length === 0 ? el("p", { class: "hint" }, nothing) : el("ul", { class: "rows" }, ...rows);
}

/** @param {string} status which colours it; may be empty @param {string} lead @param {Node | string} text @param {string} aside */
function inspectorRow(status, lead, text, aside) {
  return el(
    "li",
    status ? { "data-status": status } : {},
    lead && el("span", { class: "lead" }, lead),
    el("span", { class: "text" }, text),
    el("span", { class: "time" }, aside),
  );
}

/** @param {Command} command */
function commandRow({ text, millis, element }) {
  const matched =
    element &&
    el(
      "span",
      { class: "matched" },
      `Matched ${element.role || "element"} `,
      element.name && el("span", { class: "value" }, `"${element.name}" `),
      `<${element.tag}>`,
    );
  return inspectorRow("", "", el("span", {}, text, matched), duration(millis));
}

/** @param {Step["console"][number]} message */
function messageRow({ level, text, location }) {
  return inspectorRow(level === "error" ? "FAILED" : "", level, text, location.split("/").pop() ?? "");
}

/** @param {Step["openRequests"][number]} request */
function openRequestRow({ text, answered }) {
  return inspectorRow(
    answered ? "" : "FLAKY",
    "open",
    text,
    answered ? "answered, but its body never ended" : "never answered",
  );
}

/** @param {Wait} wait */
function waitRow({ text, millis, skipped }) {
  const time = duration(millis) + (skipped > 0 ? ` · ${duration(skipped)} skipped` : "");
  return inspectorRow("", "", `Waited for ${text}`, time);
}

/** @param {Exchange} request */
function requestRow({ method, url, type, code, failure, failed, millis }) {
  const text = `${method} ${url}${failure && ` (${failure})`}`;
  return inspectorRow(failed ? "FAILED" : "", code ? String(code) : "none", text, `${type} · ${duration(millis)}`);
}
