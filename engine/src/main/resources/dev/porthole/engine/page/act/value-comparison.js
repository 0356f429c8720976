// Whether a field holds the text that was put in. A page may reformat it; it may not lose letters or digits.

const SIGNIFICANT = /[\p{L}\p{N}\p{M}\p{Extended_Pictographic}]/u;
const NUMBER = /\.?\d(?:[\d.,\s']*\d)?/g;
// In an address every sign counts.
const EMAIL = /^\s*[\w.+-]{1,64}@[\w.-]{1,255}\s*$/;
const CONCEALED = /[•●∙*]{3}|[xX]{3}[-\s]/;
const PHONE_DIGITS = 7;
const PLAIN_NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)$/;
const AMOUNT_WITH_FRACTION = /^\D*(\d[\d,]*\.|\d[\d.]*,)\d{1,2}\D*$/;

/** @param {string} text */
const folded = (text) =>
  text
    .normalize("NFKC")
    .replace(/\p{Variation_Selector}/gu, "")
    .toUpperCase()
    .toLowerCase();

/** @param {string} text */
const essence = (text) => [...folded(text)].filter((character) => SIGNIFICANT.test(character)).join("");

/** @param {string} text */
const withoutLeadingZeros = (text) => text.replace(/(?<![\d.,])0+(?=\d)/g, "");

/** @param {string} actual @param {string} wanted */
const areNumbers = (actual, wanted) => PLAIN_NUMBER.test(wanted) && actual.match(NUMBER)?.length === 1;

/** @param {string} actual in any locale's notation, with any unit @param {string} wanted */
function isSameNumber(actual, wanted) {
  const digits = (actual.match(NUMBER)?.[0] ?? "").replace(/[\s']/g, "");
  const sign = /^[^\p{L}\d]*[-−(]/u.test(actual) ? -1 : 1;
  const readings = [digits.replaceAll(",", ""), digits.replaceAll(".", "").replace(",", ".")];
  // A point groups thousands only before three digits.
  return readings
    .slice(0, /\.(?!\d{3}\b)/.test(digits) ? 1 : 2)
    .some((reading) => sign * Number(reading) === Number(wanted));
}

/** @param {string} actual @param {string} wanted "12,5" and "$12.50" are other amounts without their decimal mark */
function losesFraction(actual, wanted) {
  const numbers = actual.match(NUMBER);
  return AMOUNT_WITH_FRACTION.test(wanted) && numbers?.length === 1 && !/[.,]\d{1,2}$/.test(numbers[0]);
}

/**
 * Whether the two differ only in case, spacing and separators.
 * @param {string} actual
 * @param {string} wanted
 */
export function isSameText(actual, wanted) {
  if (EMAIL.test(wanted)) return folded(actual).trim() === folded(wanted).trim();
  // Here a sign or a point is no mere separator, and a final zero is no digit lost.
  if (/^-|\./.test(wanted) && areNumbers(actual, wanted)) return isSameNumber(actual, wanted);
  if (losesFraction(actual, wanted)) return false;
  if (essence(wanted) === "" && wanted.trim() !== "")
    return actual.replace(/\s/g, "").includes(wanted.replace(/\s/g, ""));
  return essence(actual) === essence(wanted) || essence(withoutLeadingZeros(actual)) === essence(wanted);
}

/**
 * Whether the page has put a prefix or suffix around the text: "+1", "kg", ".00". "50" does not hold "5".
 * @param {string} actual
 * @param {string} wanted
 */
export function isDecoratedText(actual, wanted) {
  if (EMAIL.test(wanted) && !folded(actual).includes(folded(wanted).trim())) return false;
  const sought = essence(wanted);
  if (sought === "") return wanted.trim() === "" && /^\+\d{1,3}[^\p{L}\p{N}]*$/u.test(actual);
  // A country's code takes the place of the zero that begins a national number.
  const number = sought.replace(/^00?/, "");
  if (actual.startsWith("+") && sought.length >= PHONE_DIGITS && essence(actual).endsWith(number)) return true;
  if (areNumbers(actual, wanted) && (sought.length < PHONE_DIGITS || /^-|\./.test(wanted)))
    return isSameNumber(actual, wanted);
  if (losesFraction(actual, wanted)) return false;
  const words = folded(actual).match(/\p{N}+|[\p{L}\p{M}\p{Extended_Pictographic}]+/gu) ?? [];
  return words.some((_, start) => {
    let joined = "";
    let end = start;
    while (end < words.length && joined.length < sought.length && sought.startsWith(joined)) joined += words[end++];
    return joined === sought;
  });
}

/**
 * Whether an editor shows the text. It draws line numbers too, and of a long text only the lines near the caret.
 * @param {string} shown
 * @param {string} wanted
 * @param {boolean} partial whether it may be drawing only a part
 */
export function showsLines(shown, wanted, partial) {
  const lines = wanted.split("\n").map(essence).filter(Boolean);
  return isScatteredIn(partial ? lines.slice(-3) : lines, essence(shown));
}

/**
 * Whether a field has the letters and digits that were typed after its own. A field of tags takes away what comes
 * before a separator, and one for a code may empty itself when that is complete.
 * @param {string} actual
 * @param {string} typed
 * @param {string} before
 */
export function keepsTyped(actual, typed, before) {
  const held = essence(actual);
  const sought = essence(withoutLeadingZeros(typed));
  // A field that is full may already have those characters.
  if (actual === before && !isBlank(before) && sought !== "") return false;
  if (held === essence(typed.split(/[,; ]/).at(-1) ?? "") || (actual === "" && /^\d+$/.test(typed))) return true;
  return isScatteredIn(sought, held);
}

/** @param {Iterable<string>} pieces lines, or a text's characters @param {string} whole whether it has them in order */
function isScatteredIn(pieces, whole) {
  let from = 0;
  return [...pieces].every((piece) => {
    const at = whole.indexOf(piece, from);
    from = at + piece.length;
    return at >= 0;
  });
}

/** @param {string} text whether it has no letter or digit, as an empty mask has none */
export const isBlank = (text) => essence(text) === "";

/**
 * Whether a field that held the text has lost it. When a field is left a page may do more than it does at each key:
 * complete a word, conceal a card's number, or write a date, a time or a sum in a form of its own.
 * @param {string} actual
 * @param {string} wanted
 * @param {string} before what it held before the fill
 */
export function isLostLater(actual, wanted, before) {
  if (isSameText(actual, wanted)) return false;
  if (isBlank(wanted)) return actual === before;
  if (isDecoratedText(actual, wanted)) return actual === before && /\p{L}/u.test(wanted);
  if (actual === before) return true;
  if (CONCEALED.test(actual) && /\d{3}/.test(wanted) && !CONCEALED.test(wanted)) return false;
  if (isBlank(actual)) return true;
  if (areNumbers(actual, wanted)) return !isSameNumber(actual, wanted);
  const [held, sought] = [actual, wanted].map((text) => essence(withoutLeadingZeros(text)));
  if (held.includes(sought)) return EMAIL.test(wanted);
  if (isScatteredIn(held, sought)) return true;
  return !(/\d/.test(actual) && (/\d/.test(wanted) || /\d{4}/.test(actual)));
}
