import {
  isBlank,
  isDecoratedText,
  isLostLater,
  isSameText,
  keepsTyped,
  showsLines,
} from "../../main/resources/dev/porthole/engine/page/act/value-comparison.js";
import { table } from "./table.js";

// Each row begins with what the field holds, and then what was put in.

table("a page may change case, spacing and separators", isSameText, [
  ["ADA", "ada", true],
  ["4242 4242 4242 4242", "4242424242424242", true],
  ["(555) 010-9999", "5550109999", true],
  ["01/02/2030", "1/2/2030", true],
  ["１２３", "123", true],
  ["1,234.50", "1234.5", true],
  ["1.234,50", "1234.5", true],
  ["(5.00)", "-5", true],
  [" Ada@Example.com", "ada@example.com", true],
  ["", "", true],
]);

table("a page may not lose a letter, a digit, a sign or a decimal mark", isSameText, [
  ["Lovelac", "Lovelace", false],
  ["Zoe", "Zoë", false],
  ["Hi", "Hi 👋", false],
  ["5", "-5", false],
  ["125", "12.5", false],
  ["125", "12,5", false],
  ["1250", "$12.50", false],
  ["adal@example.com", "ada.l@example.com", false],
  ["", "---", false],
]);

table("a page may add a prefix or a suffix", isDecoratedText, [
  ["5 kg", "5", true],
  ["$5.00", "5", true],
  ["+1 (555) 010-9999", "5550109999", true],
  ["+44 20 7946 0000", "020 7946 0000", true],
  ["https://example.com", "example.com", true],
  ["+1 ", "", true],
  ["50", "5", false],
  ["-5", "5", false],
  ["Adam", "Ada", false],
  ["$125", "12,5", false],
  ["Ada", "", false],
]);

table("an editor shows the lines in order, or the last ones of a long text", showsLines, [
  ["1 let a 2 let b", "let a\n\nlet b", false, true],
  ["let b let a", "let a\nlet b", false, false],
  ["two three four", "one\ntwo\nthree\nfour", false, false],
  ["two three four", "one\ntwo\nthree\nfour", true, true],
  ["one two three", "one\ntwo\nthree\nfour", true, false],
]);

table("typing is kept unless characters are dropped", keepsTyped, [
  ["Ada Lovelace", " Lovelace", "Ada", true],
  ["12/30", "1230", "", true],
  ["blue", "red,blue", "", true],
  ["", "123456", "", true],
  ["", "Ada", "", false],
  ["Love", "Lovelace", "", false],
  ["1234", "4", "1234", false],
]);

table("an empty mask is blank", isBlank, [
  ["", true],
  ["(___) ___-____", true],
  ["(5__) ___-____", false],
  ["👋", false],
]);

table("a field that is left may rewrite its text", isLostLater, [
  ["Paris, France", "Paris", "", false],
  ["Amsterdam", "Amst", "", false],
  ["•••• 4242", "4242424242424242", "", false],
  ["2 January 2030", "2030-01-02", "", false],
  ["$1,000.00", "1000", "", false],
]);

table("a field that is left may not empty, restore, cut or replace its text", isLostLater, [
  ["", "Ada", "", true],
  ["Grace", "Ada", "Grace", true],
  ["Grace", "", "Grace", true],
  ["Love", "Lovelace", "", true],
  ["10", "99", "", true],
  ["Berlin", "Paris", "", true],
  ["ada@example.com.au", "ada@example.co", "", true],
]);
