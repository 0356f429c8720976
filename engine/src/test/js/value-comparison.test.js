import {
  isBlank,
  isDecoratedText,
  isLostLater,
  isSameText,
  keepsOldText,
  keepsTyped,
  showsLastLines,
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
  ["AB12", "ab-12", true],
  ["2025550143", "+(202) 555-0143", true],
  ["12345678909", "123.456.789-09", true],
  ["01022030", "01/02/2030", true],
  ["12 / 30", "12/30", true],
  ["1000", "1,000", true],
  ["12.50", "$12.50", true],
  ["It’s “tea”", 'It\'s "tea"', true],
  ["HTTPS://EXAMPLE.COM", "https://example.com/", true],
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

table("a page may not drop a symbol, or run two numbers together", isSameText, [
  ["C", "C++", false],
  ["C+", "C++", false],
  ["F", "F#", false],
  ["ATT", "AT&T", false],
  ["OBrien", "O'Brien", false],
  ["NET", ".NET", false],
  ["examplecom", "example.com", false],
  ["O", "O-", false],
  ["50", "50%", false],
  ["11", "1+1", false],
  ["12", "1/2", false],
  ["1020", "10-20", false],
  ["130", "1:30", false],
  ["19216811", "192.168.1.1", false],
  ["V15", "v1.5", false],
]);

table("an editor may turn markup into formatting", isSameText, [
  ["Very bold", "# Very **bold**", true, true],
  ["Very bold", "# Very **bold**", false, false],
  ["C", "C++", true, false],
]);

table("a page may add a prefix or a suffix", isDecoratedText, [
  ["5 kg", "5", "", true],
  ["$5.00", "5", "", true],
  ["+1 (555) 010-9999", "5550109999", "", true],
  ["+44 20 7946 0000", "020 7946 0000", "", true],
  ["https://example.com", "example.com", "", true],
  ["+1 ", "", "", true],
  ["50", "5", "", false],
  ["-5", "5", "", false],
  ["Adam", "Ada", "", false],
  ["$125", "12,5", "", false],
  ["Ada", "", "", false],
  ["C!", "C++", "", false],
  ["12.00", "1/2", "", false],
]);

table("a mask keeps its fixed parts, and no other old text", isDecoratedText, [
  ["+1 2025550143", "2025550143", "+1 ", true],
  ["INV-002", "002", "INV-001", true],
  ["7 kg", "7", "5 kg", true],
  ["USD 7.00", "7", "USD 5.00", true],
  ["https://b.example", "b.example", "https://a.example", true],
  ["shop.example.com", "shop", "blog.example.com", true],
  ["Blue paint Green tiles", "Green tiles", "Blue paint ", false],
  ["Red Green tiles", "Green tiles", "Red", false],
  ["Green tiles Blue paint", "Green tiles", "Blue paint", false],
  ["Blue paint 12", "12", "Blue paint", false],
  ["12 High Street", "High Street", "12", false],
  ["+1 5550100 2025550143", "2025550143", "+1 5550100", false],
]);

table("a first key replaces the old text, but for a mask's fixed part", keepsOldText, [
  ["G", "G", "Blue paint", false],
  ["Blue paintG", "G", "Blue paint", true],
  ["(555) 010-9999", "2", "(555) 010-9999", true],
  ["+1 2", "2", "+1 ", false],
  ["5", "5", "5", false],
]);

table("an editor shows the last lines of a text, in order", showsLastLines, [
  ["1 let a 2 let b", "let a\n\nlet b", true],
  ["let b let a", "let a\nlet b", false],
  ["three four", "one\ntwo\nthree\nfour", false],
  ["two three four", "one\ntwo\nthree\nfour", true],
  ["one two three", "one\ntwo\nthree\nfour", false],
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
  ["03/04/2031", "March 4th, 2031", "", false],
  ["Tue, Mar 4, 2031", "3/4/31", "", false],
  ["2031-03-04", "04032031", "", false],
  ["2031-03-05", "tomorrow", "", false],
  ["2:30 PM", "14:30", "", false],
  ["14:00", "2pm", "", false],
  ["09:30", "930", "", false],
  ["12.50", "12,5", "", false],
]);

table("a field that is left may not empty, restore, cut or replace its text", isLostLater, [
  ["", "Ada", "", true],
  ["Grace", "Ada", "Grace", true],
  ["Grace", "", "Grace", true],
  ["Love", "Lovelace", "", true],
  ["10", "99", "", true],
  ["Berlin", "Paris", "", true],
  ["99 Low Road", "12 High Street", "", true],
  ["12 Low Road", "12 High Street", "", true],
  ["112 High Street", "12 High Street", "", true],
  ["XY999", "AB123", "", true],
  ["2031-03-05", "2031-03-04", "", true],
  ["15:30", "14:30", "", true],
  ["Canada", "Ada", "", true],
  ["C", "C++", "", true],
  ["12", "1/2", "", true],
  ["Blue paint Green tiles", "Green tiles", "Blue paint", true],
  ["ada@example.com.au", "ada@example.co", "", true],
]);
