import {
  Tier,
  bestMatches,
  fold,
  keyOf,
  nameMatcher,
  normalize,
  partMatcher,
  undecorated,
} from "../../main/resources/dev/porthole/engine/page/matching.js";
import { table } from "./table.js";

const { EXACT, CASE, DECORATION, SPACING, NONE } = Tier;

table("normalizing leaves what a reader sees", normalize, [
  ["  Place \n\t order ", "Place order"],
  ["Place\u00a0order", "Place order"],
  ["Check\u00adout\u200b", "Checkout"],
  ["\u202bName\u202c", "Name"],
  ["Cafe\u0301", "Café"],
]);

table("folding removes case and typographic quotes", fold, [
  ["SAVE", "save"],
  ["Straße", "strasse"],
  ["ΟΔΟΣ", "οδοσ"],
  ["Don’t say “no”", `don't say "no"`],
]);

table("a key holds letters and digits alone", keyOf, [
  ["Sign-in (2)", "signin2"],
  ["→ Café ☕", "café"],
  ["***", ""],
]);

table("a count and a prompt's marks are decoration", undecorated, [
  ["Inbox (1,204)", "Inbox"],
  ["Email *:", "Email"],
  ["‹ Back", "Back"],
  ["Size (large)", "Size (large)"],
  ["(3)", "(3)"],
]);

const WHOLE_NAMES = [
  ["Save", " Save\n", EXACT],
  ["Café", "Cafe\u0301", EXACT],
  ["save", "SAVE", CASE],
  ["Don't", "Don’t", CASE],
  ["Cart", "Cart (3)", DECORATION],
  ["Email", "Email *", DECORATION],
  ["Email:", "Email", DECORATION],
  ["Help", "ℹ️ Help", DECORATION],
  ["Log in", "Login", SPACING],
  ["Save", "Save as", NONE],
  ["Cafe", "Café", NONE],
  ["Cart (3)", "Cart (4)", NONE],
  ["Cart (3)", "Cart", NONE],
  ["C++", "C#", NONE],
  ["5", "-5", NONE],
  ["12", "1 2", NONE],
  ["+", "++", NONE],
];

table("a whole name matches at its tier", (wanted, name) => nameMatcher(wanted)(name), WHOLE_NAMES);

table(
  "the first filter keeps every name that matches",
  (wanted, name) => keyOf(name).includes(keyOf(wanted)),
  WHOLE_NAMES.filter(([, , tier]) => tier !== NONE).map(([wanted, name]) => [wanted, name, true]),
);

table("a part is found anywhere but inside a number", (wanted, text) => partMatcher(wanted, false)(text), [
  ["", "Anything", EXACT],
  ["art", "Your cart", EXACT],
  ["total", "Total: 5", CASE],
  ["Total: $5", "Total : $ 5", SPACING],
  ["5 items", "15 items", NONE],
  ["5 items", "15 items, then 5 items", EXACT],
  ["$5", "$5.50", NONE],
  ["$5", "It costs $5.", EXACT],
  ["000", "1,000", NONE],
]);

table("whole words are not found inside others", (wanted, text) => partMatcher(wanted, true)(text), [
  ["cart", "Your cart, saved", EXACT],
  ["art", "Your cart", NONE],
  ["Caf", "Café", NONE],
  ["保存", "変更を保存する", EXACT],
]);

table("only the names of the best tier win", (wanted, names) => bestMatches(names, wanted, (name) => [name]), [
  ["Save", ["SAVE", "Save", "Save (2)"], ["Save"]],
  ["Save", ["Save (2)", "SAVE", "save"], ["SAVE", "save"]],
  ["Save", ["Save as", "Cancel"], []],
]);
