import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { inspect } from "node:util";

/**
 * Declares one test for each row.
 * @param {string} promise what the rows show
 * @param {(...inputs: any[]) => unknown} subject
 * @param {unknown[][]} rows each holds the subject's arguments, and then its expected result
 */
export function table(promise, subject, rows) {
  describe(promise, () => {
    for (const row of rows) {
      const inputs = row.slice(0, -1);
      it(inspect(inputs), () => assert.deepEqual(subject(...inputs), row.at(-1)));
    }
  });
}
