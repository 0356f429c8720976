// Reads a table or grid as text.
import { attr, tagOf } from "./dom.js";
import { cellsOf, isHeaderRow } from "./kinds.js";
import { Tier, nameMatcher } from "./matching.js";
import { describe } from "./describe.js";
import { Refusal } from "./engine-error.js";
import { roleOf } from "./roles.js";
import { partsOf, visibleText } from "./text.js";
import { closest, descendantsOf, parentOf } from "./tree.js";
import { isRendered, isVisible } from "./visibility.js";

const WIDEST_SPAN = 1000;

/** @type {(element: Element) => boolean} */
const isTable = (element) => /^(table|grid|treegrid)$/.test(roleOf(element));

/** @type {(cell: Element, name: string) => number} */
function spanOf(cell, name) {
  const span = parseInt(attr(cell, name) ?? attr(cell, `aria-${name}`) ?? "1", 10);
  return span === 0 && name === "rowspan" ? Infinity : Math.min(Math.max(span || 1, 1), WIDEST_SPAN);
}

/** @type {(cell: Element) => string} */
const textOf = (cell) => visibleText(cell) || partsOf(cell).join(" ");

/** @type {(rows: Element[]) => string[][]} with a spanning cell in each place that it covers */
function gridOf(rows) {
  const grid = rows.map(() => /** @type {string[]} */ ([]));
  rows.forEach((row, top) => {
    let left = 0;
    for (const cell of cellsOf(row).filter(isRendered)) {
      while (grid[top][left] !== undefined) left++;
      const [text, width, bottom] = [textOf(cell), spanOf(cell, "colspan"), top + spanOf(cell, "rowspan")];
      for (let y = top; y < Math.min(bottom, rows.length) && parentOf(rows[y]) === parentOf(row); y++) {
        for (let x = left; x < left + width; x++) grid[y][x] = text;
      }
    }
  });
  return grid.map((cells) => Array.from(cells, (text) => text ?? ""));
}

/** @type {(table: Element) => Api.Table} */
export function readTable(table) {
  if (!isTable(table)) throw new Refusal("WRONG_KIND", { element: describe(table), expected: "a table" });
  const rows = descendantsOf(table).filter((row) => roleOf(row) === "row" && closest(row, isTable) === table);
  // Headings that are there for screen readers only still name the columns.
  const shown = rows.filter((row) => isVisible(row) || (isHeaderRow(row) && isRendered(row)));
  const grid = gridOf(shown);
  const firstData = shown.findIndex((row) => !isHeaderRow(row));
  const headers = grid.slice(0, firstData < 0 ? grid.length : firstData);
  // Under grouped headings the lowest names the column, unless that row holds only filters.
  const named = headers.filter((_, y) => cellsOf(shown[y]).some((cell) => visibleText(cell) && !hasField(cell)));
  const headings = (headers[0] ?? []).map((_, x) => named.findLast((cells) => cells[x])?.[x] ?? "");
  return { headings, rows: grid.filter((_, y) => !isHeaderRow(shown[y])) };
}

/** @type {(cell: Element) => boolean} */
const hasField = (cell) => descendantsOf(cell).some((element) => tagOf(element) === "select");

/** @type {(cells: string[]) => string} */
const asLine = (cells) => `| ${cells.join(" | ")} |`;

/**
 * @param {Api.Table} table
 * @param {Api.Table} wanted
 * @returns {{holds: boolean, reason?: string, expected?: string, choices?: string[]}}
 */
export function compareRows(table, wanted) {
  const taken = new Set();
  const columns = wanted.headings.map((heading) => {
    const tiers = table.headings.map((other, x) => (taken.has(x) ? Tier.NONE : nameMatcher(heading)(other)));
    const column = tiers.some((tier) => tier !== Tier.NONE) ? tiers.indexOf(Math.min(...tiers)) : -1;
    taken.add(column);
    return column;
  });
  if (columns.includes(-1)) {
    const expected = `column "${wanted.headings[columns.indexOf(-1)]}"`;
    return { holds: false, expected, choices: table.headings.length > 0 ? [asLine(table.headings)] : [] };
  }
  const unused = table.rows.map((row) => (columns.length > 0 ? columns.map((x) => row[x] ?? "") : row));
  for (const row of wanted.rows) {
    const matchers = row.map(nameMatcher);
    const alike = (/** @type {string[]} */ cells) =>
      matchers.filter((matcher, x) => matcher(cells[x] ?? "") <= Tier.CASE).length;
    const at = unused.findIndex((cells) => alike(cells) === row.length);
    if (at < 0) {
      const closestRows = unused.map((cells) => ({ cells, score: alike(cells) })).sort((a, b) => b.score - a.score);
      return {
        holds: false,
        expected: `row ${asLine(row)}`,
        choices: closestRows.slice(0, 3).map(({ cells }) => asLine(cells)),
      };
    }
    unused.splice(at, 1);
  }
  return { holds: true };
}
