/**
 * Fills the session storage of a tab that has just arrived on the origin.
 * @param {string} origin
 * @param {Record<string, string>} items
 */
export function seedSessionStorage(origin, items) {
  if (window !== window.top || location.origin !== origin) return;
  for (const [key, value] of Object.entries(items)) sessionStorage.setItem(key, value);
}
