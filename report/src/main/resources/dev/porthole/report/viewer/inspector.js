import { offerChoice } from "./choices.js";
import { el, fill } from "./dom.js";
import { showMedia } from "./media.js";
import { showPicture } from "./picture.js";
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
    (shown) => (snapshot.textContent = shown.snapshot || "No snapshot was taken."),
  );
  const tabs = [
    { name: "Element", count: 0, content: rowsOr("The step sent no command.", step.commands.map(commandRow)) },
    { name: "Accessibility", count: 0, content: snapshot },
    {
      name: "Console",
      count: step.console.length,
      content: rowsOr(
        "Nothing was logged.",
        step.console.map(({ level, text, location }) =>
          inspectorRow(level === "error", level, text, location.split("/").pop() ?? ""),
        ),
      ),
    },
    {
      name: "Requests",
      count: step.requests.length,
      content: rowsOr("No request ended.", step.requests.map(requestRow)),
    },
    { name: "Waits", count: step.waits.length, content: rowsOr("The step did not wait.", step.waits.map(waitRow)) },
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
    ...step.attachments.map(showMedia),
    picture,
    el("div", { class: "details" }, el("div", { role: "tablist", "aria-label": "Details" }, ...buttons), panel),
  );
}

/** @param {string} nothing @param {HTMLElement[]} rows */
function rowsOr(nothing, rows) {
  return rows.length === 0 ? el("p", { class: "hint" }, nothing) : el("ul", { class: "rows" }, ...rows);
}

/** @param {boolean} bad @param {string} lead @param {Node | string} text @param {string} aside */
function inspectorRow(bad, lead, text, aside) {
  return el(
    "li",
    bad ? { "data-status": "FAILED" } : {},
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
  return inspectorRow(false, "", el("span", {}, text, matched), duration(millis));
}

/** @param {Wait} wait */
function waitRow({ text, millis, skipped }) {
  const time = duration(millis) + (skipped > 0 ? ` · ${duration(skipped)} skipped` : "");
  return inspectorRow(false, "", `Waited for ${text}`, time);
}

/** @param {Exchange} request */
function requestRow({ method, url, type, code, failure, failed, millis }) {
  const text = `${method} ${url}${failure && ` (${failure})`}`;
  return inspectorRow(failed, code ? String(code) : "none", text, `${type} · ${duration(millis)}`);
}
