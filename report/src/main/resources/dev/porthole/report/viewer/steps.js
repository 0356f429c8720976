/** @import { Step } from "./results.js" */

/**
 * The step, then those of its flow and of their flows, as they ran.
 * @param {Step} step
 * @returns {Step[]}
 */
export function withInnerSteps(step) {
  return [step, ...step.steps.flatMap(withInnerSteps)];
}

/**
 * The innermost of the steps at which an attempt stopped.
 * @param {Step[]} steps
 * @returns {Step | undefined}
 */
export function stoppedAt(steps) {
  const step = steps.find(({ status }) => status !== "PASSED");
  return step && (stoppedAt(step.steps) ?? step);
}
