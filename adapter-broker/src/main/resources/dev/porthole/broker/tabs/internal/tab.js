// The entry of /porthole-tab.js: joins the broker that served the script.

import { answerer } from "./actions.js";
import { mountBadge, show } from "./badge.js";
import { beginFeed, driver, endFeed } from "./events.js";
import { equip, setInstaller } from "./frames.js";
import { arrive, identity, noteDriven } from "./identity.js";
import { stayJoined } from "./link.js";
import { documentFacts, watchLoading } from "./navigation.js";

/** @param {HTMLScriptElement} tag */
function brokerOf(tag) {
  const source = new URL(tag.src);
  const address = new URL(tag.dataset.broker ?? `${source.origin}/${source.search}`);
  return address.href.replace(/^http/, "ws");
}

/** A frame does not join. If it is of the top page's origin, it is driven through that page. */
function offerToTop() {
  try {
    Reflect.get(top ?? window, "__portholeTab")?.equip(window);
  } catch {
    // It is of another origin.
  }
}

/**
 * @param {{ version: string, badge: string }} made
 * @param {() => void} installEngine
 */
export function start({ version, badge }, installEngine) {
  const tag = document.currentScript;
  if (Reflect.has(window, "__portholeTab")) return;
  if (!(tag instanceof HTMLScriptElement) || !tag.src) {
    throw new Error('Include porthole-tab.js as <script src="…">, and not as a module.');
  }
  Object.defineProperty(window, "__portholeTab", { value: { equip } });
  // The watchers go first, so that the engine takes them for the browser's own and need not swap them out.
  if (window === top) equip(window);
  else offerToTop();
  installEngine();
  if (window !== top) return;

  setInstaller(installEngine);
  watchLoading();
  arrive();
  addEventListener("pageshow", (event) => event.persisted && arrive());
  if (tag.dataset.badge !== "off") mountBadge(badge);
  join(brokerOf(tag), version);
}

/** @param {string} address @param {string} version */
function join(address, version) {
  let id = "";
  const describe = () => ({
    ...identity(),
    version,
    url: location.href,
    title: document.title,
    userAgent: navigator.userAgent,
    driven: driver() !== null,
  });
  /** @param {{ backlog: boolean }} order @param {string} channel @returns {boolean} false if another drives */
  function drive({ backlog }, channel) {
    if (driver() !== null) return false;
    beginFeed(channel, { ...documentFacts(), ...identity() }, backlog);
    noteDriven(true);
    show("driven", id);
    return true;
  }
  show("joining", "");
  stayJoined(address, {
    message: answerer({ describe, drive }),
    joined(given) {
      id = given;
      show("joined", id);
    },
    closed(channel) {
      if (channel !== driver()) return;
      endFeed();
      noteDriven(false);
      show("joined", id);
    },
    lost() {
      endFeed();
      show("away", "");
    },
  });
}
