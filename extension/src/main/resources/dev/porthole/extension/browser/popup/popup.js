// Shows the worker's status and sends it the user's choices. It keeps no state of its own.
import { LOOPBACK } from "../settings.js";
import { connectToWorker, element, input, showState } from "./view.js";

/** @import { Status } from "../status.js" */

/** @type {Record<string, string>} */
const PHASES = { acting: "Acting", answering: "Answering", idle: "Idle" };

const code = input("code");
const plain = input("plain");
const port = input("port");
const { id: windowId } = await chrome.windows.getCurrent();
const send = connectToWorker(show);

element("stop").onclick = () => send("stop");
element("resume").onclick = () => send("resume");
element("unpair").onclick = () => send("unpair");
element("pairing").onsubmit = (event) => {
  event.preventDefault();
  send("pair", { code: code.value });
};
plain.onchange = () => send("plainServers", { on: plain.checked });
port.onchange = () => port.reportValidity() && send("port", { port: port.valueAsNumber });

/** @param {Status} status */
function show(status) {
  const { paired, plainServers, stopped } = status;
  const serving = paired || plainServers;
  showConnection(status);
  element("stop").hidden = stopped || !serving;
  element("resume").hidden = !stopped;
  element("pairing").hidden = paired && (!status.refusal || status.agents.length > 0);
  element("unpair").hidden = !paired;
  element("sharing").hidden = !serving;
  if (element("pairing").hidden) code.value = "";
  plain.checked = plainServers;
  if (document.activeElement !== port) port.valueAsNumber = status.port;
  showProgress(status.progress);
  showTabs(status.tabs);
  showActivity(status);
}

/** @param {Status} status */
function showConnection({ paired, plainServers, stopped, agents, refusal, host, port: chosen }) {
  const machine = host === LOOPBACK ? "" : ` of ${host}`;
  if (stopped) {
    showState("stopped", "Stopped", "No program can use this browser until you resume.");
  } else if (agents.length > 0) {
    const lines = agents.map(
      ({ name, endpoint }) =>
        `${name}, ${endpoint === "native" ? "by native messaging" : `on port ${endpoint}${machine}`}`,
    );
    showState("connected", "Connected", lines.join("\n"));
  } else if (paired || plainServers) {
    showState(
      "waiting",
      "Not connected",
      refusal || `Waiting for a program on port ${chosen}${machine}, such as “porthole mcp --attach”.`,
    );
  } else {
    showState("unpaired", "Not paired", "Run “porthole pair” in a terminal, and paste its code here.");
  }
}

/** @param {Status["progress"]} progress */
function showProgress(progress) {
  const list = element("progress");
  // A screen reader would read it out again at every action.
  if (list.dataset.shown === JSON.stringify(progress)) return;
  list.dataset.shown = JSON.stringify(progress);
  list.hidden = progress.length === 0;
  list.replaceChildren(
    ...progress.map(({ agent, phase, plan }) => {
      const title = make("h2", plan.length > 0 ? `Plan of ${agent}` : agent);
      const state = Object.assign(make("span", PHASES[phase] ?? phase), { className: `phase ${phase}` });
      const head = Object.assign(make("div", title, state), { className: "line" });
      return make("section", head, make("ol", ...plan.map((step) => make("li", step))));
    }),
  );
}

/** @param {Status["tabs"]} tabs */
function showTabs(tabs) {
  const current = tabs.find((tab) => tab.active && tab.windowId === windowId);
  Object.assign(element("share"), {
    disabled: !current?.shareable || current.shared || current.owned,
    onclick: () => send("share", { tabId: current?.id }),
  });
  const inUse = tabs.filter(({ shared, owned }) => shared || owned);
  const list = element("tabs");
  // Rows that are rebuilt between a press and its release would lose the click, and a busy agent rebuilds often.
  if (list.dataset.shown === JSON.stringify(inUse)) return;
  list.dataset.shown = JSON.stringify(inUse);
  list.replaceChildren(
    ...inUse.map(({ id, title, shared, agent }) => {
      const origin = shared
        ? `Shared by you${agent ? `, used by ${agent}` : ""}`
        : `Opened by ${agent ?? "a disconnected program"}`;
      const unshare = make("button", shared ? "Unshare" : "Take over");
      unshare.onclick = () => send("unshare", { tabId: id });
      return make("li", make("span", title, make("small", origin)), unshare);
    }),
  );
}

/** @param {Status} status */
function showActivity({ activity, tabs }) {
  element("activity").replaceChildren(
    ...activity.map(({ time, agent, text, tabId }) => {
      const where = tabs.find(({ id }) => id === tabId)?.title ?? "";
      const row = make(
        "li",
        make("span", text, make("small", where)),
        make("time", new Date(time).toLocaleTimeString()),
      );
      return Object.assign(row, { title: agent });
    }),
  );
}

/**
 * @param {string} tag
 * @param {(Node | string)[]} children strings become text, never markup
 */
function make(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}
