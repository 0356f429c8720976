// Notes how the style sheets, fonts and images loaded. A redrawing asks for them again, and must get the same.

const NOT_DRAWN = new Set(["fetch", "xmlhttprequest", "script", "beacon", "ping", "iframe"]);

/** @type {Map<Document, PerformanceObserver>} */
const observers = new Map();
/** @type {Record<string, { status: number, size: number }>} */
let assets = {};

/** @param {(Window & typeof globalThis) | null | undefined} view none for a shadow root */
export function watchAssets(view) {
  if (!view || observers.has(view.document)) return;
  const observer = new view.PerformanceObserver((list) => note(list.getEntries()));
  observer.observe({ type: "resource", buffered: true });
  observers.set(view.document, observer);
}

export function forgetAssets() {
  for (const observer of observers.values()) observer.disconnect();
  observers.clear();
  assets = {};
}

/** Those that have loaded or failed since the last call, by URL. */
export function takeAssets() {
  for (const [watched, observer] of observers) {
    note(observer.takeRecords());
    if (!watched.defaultView) observers.delete(watched);
  }
  const taken = assets;
  assets = {};
  return taken;
}

export function loadedFonts() {
  const families = new Set();
  document.fonts.forEach((face) => face.status === "loaded" && families.add(face.family));
  return [...families];
}

/** @param {PerformanceEntry[]} entries */
function note(entries) {
  for (const entry of /** @type {PerformanceResourceTiming[]} */ (entries)) {
    if (NOT_DRAWN.has(entry.initiatorType)) continue;
    assets[entry.name] = { status: entry.responseStatus, size: entry.decodedBodySize };
  }
}
