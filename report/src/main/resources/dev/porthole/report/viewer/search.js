import { withInnerSteps } from "./steps.js";

/** @import { Result } from "./results.js" */

/**
 * A word that starts with @ must be one of the scenario's tags. Any other may stand anywhere in it.
 * @param {Result} result
 * @returns {(search: string) => boolean}
 */
export function matcherOf(result) {
  const told = result.attempts.flatMap((attempt) => [
    attempt.failure?.message,
    ...attempt.steps.flatMap(withInnerSteps).flatMap((step) => [step.text, step.docString, ...step.table.flat()]),
  ]);
  const text = [result.name, result.feature, result.location, ...result.tags, ...told].join("\n").toLowerCase();
  const tags = result.tags.map((tag) => searchFor(tag).toLowerCase());
  return (search) =>
    search
      .toLowerCase()
      .split(/\s+/)
      .every((word) => (/^@./.test(word) ? tags.includes(word) : text.includes(word)));
}

/** JUnit's tags have no @ of their own. @param {string} tag */
export function searchFor(tag) {
  return tag.replace(/^@?/, "@");
}
