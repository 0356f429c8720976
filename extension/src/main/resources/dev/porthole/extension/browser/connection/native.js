// One native messaging port carries a channel for each client of the host's socket, and a message in parts.

/** @import { Peer, Wire } from "./peer.js" */

// Chrome takes 64 MiB in one frame, and escaping can double the size of a part.
const PART_LENGTH = 4 * 1024 * 1024;
const HOST_ENDING_MS = 2000;

/**
 * Has Chrome start the host.
 *
 * @param {string} hostName
 * @param {(wire: Wire) => Peer} accept
 * @returns {{ ended: Promise<boolean>, close(): void }} `ended` tells whether the host gave up by itself
 */
export function startHost(hostName, accept) {
  const port = chrome.runtime.connectNative(hostName);
  /** @type {Map<number, { peer: Peer, parts: string[] }>} */
  const channels = new Map();
  /** @type {PromiseWithResolvers<boolean>} */
  const { promise: ended, resolve } = Promise.withResolvers();
  let open = true;
  let gaveUp = false;

  /** @param {object} frame */
  const post = (frame) => open && port.postMessage(frame);

  /** @param {number} channel */
  const wireOf = (channel) => ({
    endpoint: "native",
    /** @param {string} text */
    send(text) {
      for (let start = 0, end; start < text.length; start = end) {
        end = Math.min(start + PART_LENGTH, text.length);
        if ((text.codePointAt(end - 1) ?? 0) > 0xffff) end++;
        post({ channel, type: end < text.length ? "part" : "message", text: text.slice(start, end) });
      }
    },
    close() {
      if (channels.delete(channel)) post({ channel, type: "close" });
    },
  });

  const dropClients = () => {
    open = false;
    for (const { peer } of [...channels.values()]) peer.close();
  };

  port.onMessage.addListener(({ channel, type, text }) => {
    if (!open) return;
    const client = channels.get(channel);
    if (type === "open") channels.set(channel, { peer: accept(wireOf(channel)), parts: [] });
    else if (type === "part") client?.parts.push(text);
    else if (type === "message") client?.peer.receive(client.parts.splice(0).join("") + text);
    else if (type === "close") client?.peer.close();
    else if (type === "failed") gaveUp = true;
  });
  port.onDisconnect.addListener(() => {
    // Reading the error marks it as handled: a host that is not installed is the usual case.
    void chrome.runtime.lastError;
    dropClients();
    resolve(gaveUp);
  });
  return {
    ended,
    close() {
      // Disconnecting would drop what Chrome has not yet written to the host, which says why we hang up.
      post({ channel: 0, type: "end" });
      dropClients();
      setTimeout(() => {
        port.disconnect();
        resolve(gaveUp);
      }, HOST_ENDING_MS);
    },
  };
}
