// The page's connection to the broker: it registers, takes channels, and reconnects when the connection is lost.

import { parse, startTimer, stringify } from "./builtins.js";

const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 5000;
// The broker closes a connection that sends more than 32 MiB at once.
const MOST_BYTES = 32 * 1024 * 1024;

/**
 * @typedef {object} Hearer
 * @property {(id: string) => void} joined
 * @property {() => void} lost
 * @property {(channel: string, payload: any) => void} message
 * @property {(channel: string) => void} closed
 */

const Socket = WebSocket;
/** @type {WebSocket | null} */
let socket = null;
let lastId = 0;

/** @param {Record<string, unknown>} request @returns {boolean} false if it is too large */
function transmit(request) {
  const text = stringify({ ...request, id: ++lastId });
  if (text.length > MOST_BYTES / 3 && new Blob([text]).size > MOST_BYTES) return false;
  if (socket?.readyState === Socket.OPEN) socket.send(text);
  return true;
}

/** @param {string} channelId @param {Record<string, unknown>} payload @returns {boolean} false if it is too large */
export const send = (channelId, payload) => transmit({ type: "message", channelId, payload });

/** @param {string} address @param {Hearer} hearer */
export function stayJoined(address, hearer) {
  let pause = FIRST_PAUSE_MS;
  let hidden = false;

  function dial() {
    if (socket || hidden) return;
    const own = new Socket(address);
    let registration = -1;
    socket = own;
    own.onopen = () => {
      transmit({ type: "register", role: "browser-tab" });
      registration = lastId;
    };
    own.onmessage = ({ data }) => {
      const { type, replyTo, connectionId, channelId, payload } = parse(data);
      if (replyTo === registration && connectionId) {
        pause = FIRST_PAUSE_MS;
        hearer.joined(connectionId);
      } else if (type === "channel_message") hearer.message(channelId, payload);
      else if (type === "channel_closed_notification") hearer.closed(channelId);
    };
    own.onclose = () => {
      if (socket !== own) return;
      socket = null;
      hearer.lost();
      startTimer(dial, pause);
      pause = pause * 2 < LONGEST_PAUSE_MS ? pause * 2 : LONGEST_PAUSE_MS;
    };
  }

  // A page that the browser keeps for its back button must not seem to be there.
  addEventListener("pagehide", () => {
    hidden = true;
    socket?.close();
    socket = null;
    hearer.lost();
  });
  addEventListener("pageshow", () => {
    hidden = false;
    dial();
  });
  // A phone stops the timers of a page that is out of sight.
  addEventListener("visibilitychange", dial);
  addEventListener("online", dial);
  dial();
}
