// The relay to chrome.debugger. Each attachment belongs to one program, which alone gets its events.
import { noteCommand } from "../activity.js";
import { Failure, ignoreGone } from "../failure.js";
import { claim, requireTab, withdraw } from "../tabs/ownership.js";
import { expectDownload } from "./downloads.js";
import { requirePermitted } from "./debugger-allowlist.js";
import { shorten } from "./shorten.js";

/** @import { Commands, Params, Peer } from "../connection/peer.js" */
/** @typedef {{ tabId?: number, targetId?: string, sessionId?: string }} Target */
/** @typedef {(method: string, params: Params) => void} Observer */
/** @typedef {{ peer: Peer, tab: Target, tabId: number | undefined, observers: Set<Observer> }} Attachment */

/** @type {Map<number | string | undefined, Attachment>} */
const attachments = new Map();

/** @type {Commands} */
export const debuggerCommands = {
  "debugger.attach": (peer, { target }) => attach(peer, target).then(() => ({})),
  "debugger.detach": (peer, { target }) => detach(requireAttachment(peer, target)),
  "debugger.send": (peer, { target, method, params }) => send(peer, target, method, params),
  "debugger.mute": (peer, { events, patient }) => {
    peer.muted = new Set(events);
    peer.patient = new Set(patient);
  },
};

/**
 * @param {Peer} peer
 * @param {Target} target
 */
export async function attach(peer, { tabId, targetId }) {
  const tab = targetId === undefined ? { tabId } : { targetId };
  if (!peer.launched) {
    tabId = requireTab(peer, targetId === undefined ? tabId : await tabIdOf(targetId));
    claim(peer, tabId);
  }
  if (attachments.has(keyOf(tab))) throw new Failure("BAD_REQUEST", "The debugger is already attached to this tab");
  /** @type {Attachment} */
  const attachment = { peer, tab, tabId, observers: new Set() };
  attachments.set(keyOf(tab), attachment);
  try {
    await chrome.debugger.attach(tab, "1.3");
  } catch (error) {
    attachments.delete(keyOf(tab));
    throw error;
  }
  if (peer.closed) await detach(attachment).catch(ignoreGone);
  return attachment;
}

/**
 * @param {Peer} peer
 * @param {Target} target
 * @param {string} method
 * @param {Params} [params]
 * @returns {Promise<Params>}
 */
export async function send(peer, target, method, params = {}) {
  if (!peer.launched) {
    const { tabId } = requireAttachment(peer, target);
    requirePermitted(peer, method, params);
    noteCommand(peer, tabId, method, params);
  }
  return (await chrome.debugger.sendCommand(target, method, params)) ?? {};
}

/**
 * @param {Peer} peer
 * @param {Target} target
 */
export function attachmentOf(peer, target) {
  const attachment = attachments.get(keyOf(target));
  return attachment?.peer === peer ? attachment : undefined;
}

/**
 * Ends one program's attachments; with none given, those that an earlier life of this worker left behind.
 *
 * @param {Peer} [peer]
 */
export async function detachAll(peer) {
  const detaching = peer
    ? [...attachments.values()].filter((attachment) => attachment.peer === peer).map(detach)
    : (await chrome.debugger.getTargets())
        .filter(({ attached, tabId }) => attached && tabId !== undefined)
        .map(({ tabId }) => chrome.debugger.detach({ tabId }));
  await Promise.allSettled(detaching);
}

/** @param {number} tabId */
export async function unshareTab(tabId) {
  const attachment = [...attachments.values()].find((candidate) => candidate.tabId === tabId);
  attachment?.peer.emit("detached", { target: attachment.tab, reason: "unshared" });
  withdraw(tabId);
  if (attachment) await detach(attachment).catch(ignoreGone);
}

/** @param {() => unknown} stop called when the user cancels in the browser's own debugging bar */
export function relayDebuggerEvents(stop) {
  chrome.debugger.onEvent.addListener((source, method, /** @type {Params} */ params = {}) => {
    const attachment = attachmentAt(source);
    if (!attachment) return;
    const { peer, tab, observers } = attachment;
    if (method === "Page.downloadWillBegin") expectDownload(peer, params.url);
    for (const observer of observers) observer(method, params);
    if (peer.muted.has(method)) return;
    shorten(method, params);
    peer.emit(
      "debugger",
      { target: { ...tab, sessionId: source.sessionId }, method, params },
      peer.patient.has(method),
    );
  });
  chrome.debugger.onDetach.addListener((source, reason) => {
    const attachment = attachmentAt(source);
    if (!attachment) return;
    attachments.delete(keyOf(attachment.tab));
    attachment.peer.emit("detached", { target: attachment.tab, reason });
    if (reason === "canceled_by_user" && !attachment.peer.launched) stop();
  });
}

/** @param {Attachment} attachment */
function detach({ tab }) {
  attachments.delete(keyOf(tab));
  return chrome.debugger.detach(tab);
}

/**
 * @param {Peer} peer
 * @param {Target} target
 */
function requireAttachment(peer, target) {
  const attachment = attachmentOf(peer, target);
  if (!attachment) throw new Error(`Debugger is not attached to the tab with id: ${keyOf(target)}.`);
  // Chrome prefers whichever id it likes, so a command may carry only the one that was checked.
  if (Object.keys(target).some((key) => key !== "sessionId" && !(key in attachment.tab))) {
    throw new Failure("BAD_REQUEST", "A target has either a tabId or a targetId");
  }
  return attachment;
}

/** @param {Target} source */
function attachmentAt({ targetId, tabId }) {
  return attachments.get(targetId) ?? attachments.get(tabId);
}

/** @param {Target} target */
function keyOf({ targetId, tabId }) {
  return targetId ?? tabId;
}

/** @param {string} targetId */
export async function tabIdOf(targetId) {
  const targets = await chrome.debugger.getTargets();
  return targets.find(({ id }) => id === targetId)?.tabId ?? -1;
}
