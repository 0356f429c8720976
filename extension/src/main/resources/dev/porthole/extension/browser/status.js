// The worker's side of the popup: what it shows, and what its controls do.
import { activity } from "./activity.js";
import { changed, watchChanges } from "./changes.js";
import { hangUp } from "./connection/connect.js";
import { lastRefusal, peers } from "./connection/peer.js";
import { textOf } from "./failure.js";
import { progressOf } from "./progress.js";
import { unshareTab } from "./relay/debugger.js";
import { parseAddress, parsePairingCode, preferences, savePreferences } from "./settings.js";
import { isShareable } from "./tabs/addresses.js";
import { isShared, ownerOf, share } from "./tabs/ownership.js";

/** @import { Params } from "./connection/peer.js" */
/** @typedef {Awaited<ReturnType<typeof readStatus>>} Status */

/** @type {Record<string, (request: Params) => Promise<unknown>>} */
const CONTROLS = {
  stop,
  resume: () => savePreferences({ stopped: false }),
  pair: ({ code }) => reconfigure({ ...parsePairingCode(code), stopped: false }),
  unpair: () => reconfigure({ secret: "" }),
  plainServers: ({ on }) => reconfigure({ plainServers: on }),
  port: ({ port }) => reconfigure({ port }),
  address: ({ host, port }) => reconfigure(parseAddress(host, port)),
  share: ({ tabId }) => shareTab(tabId),
  unshare: ({ tabId }) => unshareTab(tabId),
};

/** Cuts every program off, until the user resumes. */
export function stop() {
  const saved = savePreferences({ stopped: true });
  hangUp("Stop was pressed in the browser. Press Resume in the Porthole extension's popup to go on.");
  return saved;
}

/** @param {Promise<void>} started */
export function answerPopup(started) {
  chrome.runtime.onConnect.addListener((popup) => {
    let open = true;
    /** @param {object} message */
    const post = (message) => open && popup.postMessage(message);
    const show = () => void started.then(readStatus).then((status) => post({ status }));
    const unwatch = watchChanges(show);
    popup.onDisconnect.addListener(() => {
      open = false;
      unwatch();
    });
    popup.onMessage.addListener((request) => {
      void started
        .then(() => CONTROLS[request.control]?.(request))
        .then(changed, (error) => post({ error: textOf(error) }));
    });
    show();
  });
}

/** @param {Partial<typeof preferences>} changes */
function reconfigure(changes) {
  const saved = savePreferences(changes);
  hangUp("The Porthole extension's settings were changed in its popup.");
  return saved;
}

/** @param {number} tabId */
async function shareTab(tabId) {
  const tab = await chrome.tabs.get(tabId);
  if (!isShareable(tab.url)) throw new Error("Only web pages can be shared.");
  share(tabId);
  for (const peer of peers) peer.emit("tabCreated", { tab });
}

async function readStatus() {
  const all = await chrome.tabs.query({});
  const agents = [...peers];
  const tabs = all.map(({ id = -1, title = "", url, active, windowId }) => ({
    id,
    title,
    active,
    windowId,
    shareable: isShareable(url),
    shared: isShared(id),
    owned: ownerOf(id) !== undefined,
    agent: agents.find((peer) => peer.id === ownerOf(id))?.name,
  }));
  const { secret, host, port, plainServers, stopped } = preferences;
  return {
    paired: secret !== "",
    host,
    port,
    plainServers,
    stopped,
    refusal: lastRefusal(),
    agents: agents.map(({ name, wire }) => ({ name, endpoint: wire.endpoint })),
    tabs,
    activity,
    progress: agents.flatMap(progressOf),
  };
}
