// The DevTools panel. Like the popup, it shows the worker's status and sends it the user's choices.
import { textOf } from "../failure.js";
import { connectToWorker, element, input, showProblem, showState } from "../popup/view.js";
import { parseHost, readLaunchConfig } from "../settings.js";
import { DEFAULT_PORTS, findServer } from "./server-discovery.js";
import { selectedIn } from "./selection.js";

/** @import { Status } from "../status.js" */

const SHOWN_TEXT = 120;

const { tabId } = chrome.devtools.inspectedWindow;
const host = input("host");
const port = input("port");
const launched = (await readLaunchConfig()) !== null;
let savedAddress = "";
const send = connectToWorker(show);

document.documentElement.dataset.theme = chrome.devtools.panels.themeName;
element("address").hidden = launched;
element("address").onsubmit = (event) => {
  event.preventDefault();
  element("found").textContent = "";
  send("address", { host: host.value, port: port.valueAsNumber });
};
element("find").onclick = () => find().catch((error) => showProblem(textOf(error)));
chrome.storage.session.onChanged.addListener(showSelection);
chrome.devtools.network.onNavigated.addListener(showSelection);
await showSelection();

async function find() {
  showProblem("");
  const name = parseHost(host.value);
  const found = element("found");
  found.textContent = `Asking ${name}…`;
  const server = await findServer(name);
  if (!server) {
    found.textContent = `No Porthole answers on port ${DEFAULT_PORTS.join(" or ")} of ${name}. Start “porthole serve --attach” there, or enter its port.`;
  } else if (server.extensionPort) {
    found.textContent = `Found Porthole ${server.version} at ${name}:${server.port}. It takes browsers on port ${server.extensionPort}.`;
    send("address", { host: name, port: server.extensionPort });
  } else {
    found.textContent = `The Porthole at ${name}:${server.port} does not wait for this browser. Start it with --attach.`;
  }
}

/** @param {Status} status */
function show(status) {
  const address = `${status.host}:${status.port}`;
  showConnection(status, address);
  // Only a change is shown, so that what the user is typing stays.
  if (address !== savedAddress) {
    savedAddress = address;
    host.value = status.host;
    port.valueAsNumber = status.port;
  }
  showSharing(status);
}

/**
 * @param {Status} status
 * @param {string} address
 */
function showConnection({ paired, plainServers, stopped, agents, refusal, host: machine }, address) {
  if (stopped) {
    showState("stopped", "Stopped", "Press Resume in the Porthole extension's popup.");
  } else if (agents.length > 0) {
    const lines = agents.map(
      ({ name, endpoint }) => `${name}, ${endpoint === "native" ? "by native messaging" : `at ${machine}:${endpoint}`}`,
    );
    showState("connected", "Connected", lines.join("\n"));
  } else if (paired || plainServers) {
    showState("waiting", "Not connected", refusal || `Waiting for “porthole serve --attach” at ${address}.`);
  } else {
    showState("unpaired", "Not paired", "Run “porthole pair”, and paste its code in the Porthole extension's popup.");
  }
}

/** @param {Status} status */
function showSharing({ paired, tabs }) {
  const tab = tabs.find(({ id }) => id === tabId);
  const seen = tab?.shared || tab?.owned;
  element("sharing").hidden = launched || !paired || !tab;
  element("visibility").textContent = seen
    ? "Porthole can use this tab, and reads its logs."
    : "Porthole cannot see this tab until you share it.";
  Object.assign(element("share"), {
    textContent: seen ? "Unshare" : "Share this tab",
    onclick: () => send(seen ? "unshare" : "share", { tabId }),
  });
}

async function showSelection() {
  const selected = await selectedIn(tabId);
  element("element").hidden = !selected;
  if (!selected) {
    element("facts").textContent = "None. Choose one in the Elements panel.";
    return;
  }
  const { tagName, attributes, box, text } = selected;
  const markup = [tagName.toLowerCase(), ...attributes.map(({ name, value }) => `${name}="${shortened(value)}"`)];
  element("element").textContent = `<${markup.join(" ")}>`;
  const size = `${Math.round(box.width)} × ${Math.round(box.height)}`;
  element("facts").textContent = text ? `${size}, “${shortened(text)}”` : size;
}

/** @param {string} text */
function shortened(text) {
  return text.length > SHOWN_TEXT ? `${text.slice(0, SHOWN_TEXT).toWellFormed()}…` : text;
}
