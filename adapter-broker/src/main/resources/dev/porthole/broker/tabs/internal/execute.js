// The payload `execute_js`: runs code in the page's global scope, and describes its value as JSON text.

import { plainFormOf } from "../../../engine/page/evaluate.js";
import { startTimer, stringify } from "./builtins.js";

const TIMEOUT_MS = 30_000;
const MOST_SPLITS = 50;
const TRAILER = /;\s*(\/\/.*\s*)?$/;
// As an expression, a declaration would no longer be seen by the code before it.
const DECLARATION = /^(\s|\/\/.*\n|\/\*([^*]|\*(?!\/))*\*\/)*(\{|(async\s+)?function\b|class\b)/;

// Running what the other end sends is this module's job.
// eslint-disable-next-line no-eval
const run = globalThis.eval;

/** Code that is no script may be a function's body, with `return` or `await`. The test runs none of it. */
function evaluate(/** @type {string} */ code) {
  try {
    run(`throw null;\n${code}`);
  } catch (error) {
    if (error !== null && !(error instanceof SyntaxError)) throw error;
    if (error !== null) return compileBody(code)();
  }
  return run(code);
}

/**
 * The body returns its last statement, if that is an expression. The browser's parser finds where it begins: after any
 * other semicolon, such as one in a string, a comment or a block, the brackets that are put around the rest do not pair.
 * @param {string} code
 * @returns {() => unknown}
 */
function compileBody(code) {
  const body = code.replace(TRAILER, "");
  for (let end = body.length, tries = 0; end > 0 && tries < MOST_SPLITS; tries++) {
    const start = body.lastIndexOf(";", end - 1) + 1;
    const last = body.slice(start);
    try {
      if (start === 0 || !DECLARATION.test(last))
        return run(`(async () => {${body.slice(0, start)} return (${last}\n)})`);
    } catch {
      // The last statement begins elsewhere, or is no expression.
    }
    end = start - 1;
  }
  return run(`(async () => {\n${code}\n})`);
}

/** @param {unknown} result */
function describe(result) {
  /** @type {unknown[]} the objects that are being written, outermost first, each beside what stands for it */
  const open = [];
  /** @type {unknown[]} */
  const originals = [];
  /** @this {unknown} @param {string} _key @param {unknown} value */
  function replace(_key, value) {
    if (typeof value === "function") return `[Function: ${value.name || "anonymous"}]`;
    if (typeof value === "bigint" || typeof value === "symbol") return String(value);
    if (typeof value !== "object" || value === null) return value;
    if (value instanceof Node) return value instanceof Element ? `<${value.localName}>` : `[${value.nodeName}]`;
    while (open.length > 0 && open[open.length - 1] !== this) originals.length = --open.length;
    for (const outer of originals) if (outer === value) return "[Circular]";
    const plain = plainFormOf(value);
    open.push(plain);
    originals.push(value);
    return plain;
  }
  return stringify(result, replace) ?? "undefined";
}

/** @param {{ code: unknown }} order */
export async function executeJs({ code }) {
  if (typeof code !== "string") throw new TypeError('execute_js needs "code": a string.');
  let timer = 0;
  const tooLate = new Promise((_, reject) => {
    timer = startTimer(() => reject(new Error("The code did not end within 30 s.")), TIMEOUT_MS);
  });
  try {
    return describe(await Promise.race([evaluate(code), tooLate]));
  } finally {
    clearTimeout(timer);
  }
}
