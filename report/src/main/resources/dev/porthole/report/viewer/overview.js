import { offerChoice } from "./choices.js";
import { byId, el, fill } from "./dom.js";
import { showNoScenario, showScenario } from "./scenario.js";
import { matcherOf, searchFor } from "./search.js";
import { OUTCOMES, WORDS, counted, duration, statusBadge, statusMark } from "./words.js";

/** @import { Result } from "./results.js" */

/**
 * Lists the scenarios that fit the search and the filter. The URL always names the one that is shown.
 * @param {Result[]} results
 */
export function showOverview(results) {
  const search = /** @type {HTMLInputElement} */ (byId("search"));
  const entries = results.map((result) => ({ result, matches: matcherOf(result), button: entryOf(result) }));
  const filters = [null, ...OUTCOMES.filter((each) => results.some((result) => result.outcome === each))].map(filterOf);
  /** @type {string | null} */
  let outcome = null;
  let slowestFirst = false;
  /** @type {Result | null} */
  let current = null;

  /** @param {Result} result @param {boolean} reveals */
  const show = (result, reveals) => {
    history.replaceState(null, "", fragmentOf(result));
    if (result !== current) showScenario(result, reveals, searchForTag);
    current = result;
  };

  /** @param {"search" | "link"} cause a search must not scroll its own field away */
  const refresh = (cause) => {
    const found = entries.filter(({ matches }) => matches(search.value));
    for (const filter of filters) filter.count(found.map(({ result }) => result));
    const listed = found.filter(({ result }) => !outcome || result.outcome === outcome);
    if (slowestFirst) listed.sort((a, b) => millisOf(b.result) - millisOf(a.result));
    const all = counted(entries.length, "scenario");
    byId("shown").textContent = listed.length === entries.length ? all : `${listed.length} of ${all}`;
    fill(byId("scenarios"), ...listed.map(({ button }) => el("li", {}, button)));

    const named = listed.findIndex(({ result }) => isNamed(result));
    const missing = cause === "link" && named < 0 && location.hash !== "";
    const buttons = listed.map(({ button }) => button);
    buttons[named]?.scrollIntoView({ block: "nearest" });
    offerChoice(buttons, "aria-current", missing ? -1 : Math.max(0, named), (index, byUser) =>
      show(listed[index].result, byUser || cause === "link"),
    );
    if (!missing && listed.length > 0) return;
    current = null;
    if (missing) return showNoScenario(`This report has no scenario "${idInUrl()}". The link may be to another run.`);
    history.replaceState(null, "", "#");
    showNoScenario("No scenario matches.");
  };

  /** Sets the search, and clears the filter. @param {string} text */
  const startAgain = (text) => {
    search.value = text;
    const buttons = filters.map(({ button }) => button);
    offerChoice(buttons, "aria-pressed", 0, (index, byUser) => {
      outcome = filters[index].outcome;
      if (byUser) refresh("search");
    });
  };

  /** @param {string} tag */
  const searchForTag = (tag) => {
    startAgain(searchFor(tag));
    refresh("search");
    search.focus();
  };

  const orders = ["Failures first", "Slowest first"].map((name) => el("button", { type: "button" }, name));
  fill(byId("orders"), ...orders);
  offerChoice(orders, "aria-pressed", 0, (index, byUser) => {
    slowestFirst = index === 1;
    if (!byUser) return;
    refresh("search");
    byId("scenarios").scrollTop = 0;
  });
  fill(byId("filters"), ...filters.map(({ button }) => button));
  search.oninput = () => refresh("search");
  onhashchange = () => {
    if (!entries.some(({ result, button }) => isNamed(result) && button.isConnected)) startAgain("");
    refresh("link");
  };
  document.onkeydown = (event) => {
    if (event.key !== "/" || event.target === search) return;
    event.preventDefault();
    search.select();
    search.focus();
  };
  history.scrollRestoration = "manual";
  startAgain("");
  refresh("link");
}

/** @param {string | null} outcome null for all */
function filterOf(outcome) {
  const number = el("b");
  const button = el("button", { type: "button" }, number, outcome ? ` ${WORDS[outcome]}` : " in all");
  if (outcome) button.dataset.status = outcome;
  /** @param {Result[]} found */
  const count = (found) => fill(number, String(found.filter((each) => !outcome || each.outcome === outcome).length));
  return { outcome, button, count };
}

/** @param {Result} result */
function fragmentOf(result) {
  return `#${encodeURIComponent(result.id.toWellFormed()).replaceAll("%2F", "/").replaceAll("%3A", ":")}`;
}

/** @param {Result} result */
function isNamed(result) {
  return result.id.toWellFormed() === idInUrl();
}

function idInUrl() {
  try {
    return decodeURIComponent(location.hash.slice(1));
  } catch {
    return location.hash.slice(1);
  }
}

/** @param {Result} result */
function millisOf({ outcome, attempts }) {
  return outcome === "SKIPPED" ? -1 : attempts[attempts.length - 1].millis;
}

/** @param {Result} result */
function entryOf(result) {
  return el(
    "button",
    { type: "button", class: "entry" },
    statusMark(result.outcome),
    el("span", { class: "name" }, result.name),
    el("span", { class: "time" }, result.outcome !== "SKIPPED" && duration(millisOf(result))),
    el(
      "span",
      { class: "about" },
      el("span", {}, result.feature),
      result.outcome === "FLAKY" && statusBadge("FLAKY"),
      result.attempts.some((attempt) => attempt.status === "LOST") && statusBadge("LOST"),
    ),
  );
}
