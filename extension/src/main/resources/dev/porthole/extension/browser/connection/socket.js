/** @import { Peer, Wire } from "./peer.js" */

const OPENING_MS = 10_000;

/**
 * Connects to a WebSocket server.
 *
 * @param {string} host
 * @param {number} port
 * @param {(wire: Wire) => Peer} accept
 * @returns {Promise<void>} settles when the connection has ended, or could not be made
 */
export function openSocket(host, port, accept) {
  return new Promise((ended) => {
    const socket = new WebSocket(`ws://${host}:${port}/`);
    /** @type {Peer | undefined} */
    let peer;
    const close = () => {
      socket.close();
      ended();
    };
    // A host that drops packets would keep us from trying another for minutes.
    setTimeout(() => socket.readyState === WebSocket.CONNECTING && close(), OPENING_MS);
    socket.onopen = () => (peer = accept({ endpoint: String(port), send: (text) => socket.send(text), close }));
    socket.onmessage = ({ data }) => peer?.receive(data);
    socket.onclose = () => {
      peer?.close();
      ended();
    };
  });
}

/**
 * Chrome delays each new WebSocket by up to 5 s once many have failed. A plain request is not counted.
 *
 * @param {string} host
 * @param {number} port
 */
export function answers(host, port) {
  return fetch(`http://${host}:${port}/`, {
    method: "HEAD",
    credentials: "omit",
    signal: AbortSignal.timeout(1000),
  }).then(
    () => true,
    (error) => error.name === "TimeoutError",
  );
}
