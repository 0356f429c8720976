/**
 * Works on one of the page's stores. Items travel as pairs, so that a key such as `__proto__` stays a key.
 * @param {"LOCAL" | "SESSION"} area
 * @param {"read" | "write" | "remove" | "clear"} verb
 * @param {[string, string][]} pairs
 * @returns {(string | null)[][] | "denied" | "full"}
 */
export function useStorage(area, verb, pairs) {
  let store;
  try {
    store = area === "LOCAL" ? localStorage : sessionStorage;
  } catch {
    return "denied";
  }
  if (verb === "read") {
    const keys = Array.from({ length: store.length }, (_, index) => store.key(index) ?? "");
    return keys.map((key) => [key, store.getItem(key)]);
  }
  if (verb === "clear") store.clear();
  if (verb === "remove") for (const [key] of pairs) store.removeItem(key);
  if (verb === "write") {
    const before = new Map(pairs.map(([key]) => [key, store.getItem(key)]));
    try {
      for (const [key, value] of pairs) store.setItem(key, value);
    } catch {
      for (const key of before.keys()) store.removeItem(key);
      for (const [key, value] of before) if (value !== null) store.setItem(key, value);
      return "full";
    }
  }
  return [];
}
