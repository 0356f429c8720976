import { showMasthead } from "./masthead.js";
import { showOverview } from "./overview.js";
import { OUTCOMES } from "./words.js";

/** @import { Result, Run } from "./results.js" */

/** @type {string[]} */
const texts = [];
/** The page holds a long text, such as a picture, only once. @type {(key: string, value: any) => unknown} */
const withSharedTexts = (_key, value) => (value?.shared === undefined ? value : (texts[value.shared] ??= value.text));
const blocks = document.querySelectorAll("script[type='application/json']");
const [run, ...results] = /** @type {[Run, ...Result[]]} */ (
  [...blocks].map((block) => JSON.parse(block.textContent ?? "", withSharedTexts))
);
const planned = new Map(run.plan.map((id, index) => [id, index]));
/** @param {Result} result */
const place = (result) => planned.get(result.id) ?? planned.size;
results.sort((a, b) => OUTCOMES.indexOf(a.outcome) - OUTCOMES.indexOf(b.outcome) || place(a) - place(b));
showMasthead(run, results);
showOverview(results);
