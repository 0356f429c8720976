// Follows the style sheets that scripts edit through the CSSOM, which no observer sees and no text node holds.
// Writing a sheet out is slow and loses some shorthands, so it is done only for one that differs from its source.

/** A sheet of so few rules is compared word for word, since scripts keep such sheets to edit a rule in place. */
const FEW_RULES = 5;

/** @typedef {{ look: number, version: number, sample: unknown[], edited: boolean, rules?: string[] }} Known */

/** @type {WeakMap<CSSStyleSheet, Known>} */
const known = new WeakMap();
let look = 0;
let versions = 0;

/** Call before each capture. A sheet that many shadow roots share is then looked at once. */
export function lookAgainAtSheets() {
  look++;
}

/** @param {CSSStyleSheet | null} sheet null while it loads */
export function sheetStateOf(sheet) {
  if (!sheet || sheet.disabled) return null;
  const { version, sample } = knownOf(sheet);
  return { version, rules: sample[0] };
}

/** The rules of a style or link element, unless its source still has them all. @param {CSSStyleSheet} sheet */
export function editedRulesOf(sheet) {
  return knownOf(sheet).edited ? written(sheet) : undefined;
}

/** @param {CSSStyleSheet} sheet */
export function adoptedRulesOf(sheet) {
  if (sheet.disabled) return [];
  return sheet.media.length > 0 ? [`@media ${sheet.media.mediaText} { ${written(sheet).join("\n")} }`] : written(sheet);
}

/** @param {CSSStyleSheet} sheet */
function written(sheet) {
  return (knownOf(sheet).rules ??= Array.from(sheet.cssRules, (rule) => rule.cssText));
}

/** @param {CSSStyleSheet} sheet @returns {Known} */
function knownOf(sheet) {
  const before = known.get(sheet);
  if (before?.look === look) return before;
  const sample = sampleOf(sheet);
  if (before && sample.every((part, index) => part === before.sample[index])) return Object.assign(before, { look });
  const now = { look, version: ++versions, sample, edited: !!before || hasOutgrownItsText(sheet) };
  known.set(sheet, now);
  return now;
}

/** The number of rules, and enough of them to tell that they were replaced. @param {CSSStyleSheet} sheet */
function sampleOf(sheet) {
  try {
    const rules = sheet.cssRules;
    const { length } = rules;
    if (length > FEW_RULES) return [length, rules[0], rules[length >> 1], rules[length - 1]];
    return [length, ...Array.from(rules, (rule) => ("selectorText" in rule ? rule.cssText : rule))];
  } catch {
    // It is of another origin, so the page cannot edit it either.
    return [];
  }
}

/** @param {CSSStyleSheet} sheet */
function hasOutgrownItsText(sheet) {
  if (sheet.href || !sheet.ownerNode) return false;
  const text = sheet.ownerNode.textContent ?? "";
  let unwritten = sheet.cssRules.length;
  for (let i = 0, depth = 0; i < text.length && unwritten > 0; i++) {
    const character = text[i];
    if (character === "{") depth++;
    else if (character === "}" ? --depth === 0 : character === ";" && depth === 0) unwritten--;
  }
  return unwritten > 0;
}
