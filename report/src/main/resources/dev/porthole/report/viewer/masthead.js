import { byId, el, fill } from "./dom.js";
import { OUTCOMES, counted, duration } from "./words.js";

/** @import { Result, Run } from "./results.js" */

/**
 * @param {Run} run
 * @param {Result[]} results
 */
export function showMasthead(run, results) {
  /** @param {string} outcome */
  const count = (outcome) => results.filter((result) => result.outcome === outcome).length;
  const present = OUTCOMES.filter((outcome) => count(outcome) > 0);
  const reported = new Set(results.map((result) => result.id));
  const absent = run.shard ? 0 : run.plan.filter((id) => !reported.has(id)).length;

  const verdict = verdictOf(results.length + absent, count("FAILED") + count("UNDEFINED"), count("SKIPPED") + absent);
  byId("verdict").textContent = verdict;
  document.title = `${verdict} · Porthole`;
  byId("facts").textContent = [
    new Date(run.started).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" }),
    duration(run.millis),
    `${run.backend} backend`,
    run.shard && `shard ${run.shard}`,
    absent && `${absent} did not run`,
  ]
    .filter(Boolean)
    .join(" · ");

  fill(
    byId("shares"),
    ...present.map((outcome) => {
      const share = el("span", { "data-status": outcome });
      share.style.flexGrow = String(count(outcome));
      return share;
    }),
  );

  offerThemes();
}

/** @param {number} all @param {number} failed @param {number} unrun */
function verdictOf(all, failed, unrun) {
  if (all === unrun) return "No scenario ran";
  if (failed > 0) return `${failed} of ${counted(all, "scenario")} failed`;
  if (unrun > 0) return `${all - unrun} of ${counted(all, "scenario")} passed`;
  return all === 1 ? "The scenario passed" : `All ${all} scenarios passed`;
}

function offerThemes() {
  const button = byId("theme");
  const system = matchMedia("(prefers-color-scheme: dark)");
  const { style } = document.documentElement;
  const isDark = () => (style.colorScheme ? style.colorScheme === "dark" : system.matches);
  const reflect = () => button.setAttribute("aria-pressed", String(isDark()));
  button.onclick = () => {
    style.colorScheme = isDark() ? "light" : "dark";
    reflect();
  };
  system.onchange = reflect;
  reflect();
}
