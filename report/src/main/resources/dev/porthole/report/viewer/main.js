import { OUTCOMES, showMasthead } from "./masthead.js";
import { showOverview } from "./overview.js";
import { showScenario } from "./scenario.js";

/** @import { Result, Run } from "./results.js" */

const blocks = document.querySelectorAll("script[type='application/json']");
const [run, ...results] = /** @type {[Run, ...Result[]]} */ (
  [...blocks].map((block) => JSON.parse(block.textContent ?? ""))
);
const planned = new Map(run.plan.map((id, index) => [id, index]));
/** @param {Result} result */
const place = (result) => planned.get(result.id) ?? planned.size;
results.sort((a, b) => OUTCOMES.indexOf(a.outcome) - OUTCOMES.indexOf(b.outcome) || place(a) - place(b));
showMasthead(run, results, showOverview(results, showScenario));
