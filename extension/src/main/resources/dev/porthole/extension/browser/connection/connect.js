// Whom the extension connects to, when, and on what terms.
import { chromeCommands } from "../relay/chrome-calls.js";
import { debuggerCommands, detachAll } from "../relay/debugger.js";
import { LOOPBACK, loadPreferences, preferences } from "../settings.js";
import { loadOwnership } from "../tabs/ownership.js";
import { discardRecordings, v1Commands } from "../v1/commands.js";
import { startHost } from "./native.js";
import { Peer } from "./peer.js";
import { answers, openSocket } from "./socket.js";

/** @import { LaunchConfig } from "../settings.js" */
/** @import { Wire } from "./peer.js" */

const HOST_NAME = "dev.porthole.host";
const RETRY_MS = 1000;
const UNASKED_TRY_EVERY = 5;
const HOST_RETRY_AFTER_FAILURE_MS = 60_000;
const HANDSHAKE_MS = 10_000;

const commands = { ...v1Commands, ...debuggerCommands, ...chromeCommands };

/**
 * Every connection, proved or not.
 *
 * @type {Set<Peer>}
 */
const connections = new Set();
/** @type {Set<number>} */
const introduced = new Set();
/** @type {ReturnType<typeof startHost> | undefined} */
let host;

/** @param {LaunchConfig} config */
export function connectToLauncher({ token, port = 0, nativeHost }) {
  /** @param {Wire} wire */
  const accept = (wire) => connect(wire, { secret: token, launched: true, plainCommands: null });
  if (nativeHost) startHost(nativeHost, accept);
  else void openSocket(LOOPBACK, port, accept);
}

/** In the user's own browser: reconnects for as long as the worker lives. */
export async function keepConnecting() {
  await Promise.all([loadPreferences(), loadOwnership(), detachAll()]);
  void reopenSocket();
  void restartHost();
}

/** @param {string} reason */
export function hangUp(reason) {
  for (const peer of [...connections]) peer.close(reason);
  host?.close();
}

async function reopenSocket() {
  for (let round = 0; ; round++) {
    const { secret, port, stopped } = preferences;
    const plain = servesPlain();
    // A version 1 server may listen on the IPv6 loopback alone.
    const address = plain ? "localhost" : preferences.host;
    const wanted = !stopped && (secret !== "" || plain);
    // Some servers drop a plain request unanswered, so now and then they are tried all the same.
    if (wanted && ((plain && round % UNASKED_TRY_EVERY === 0) || (await answers(address, port)))) {
      await openSocket(address, port, (wire) => acceptInstalled(wire, plain && servesPlain()));
    }
    await pause(RETRY_MS);
  }
}

/** A version 1 server proves nothing, so one on another machine is never served. */
function servesPlain() {
  return preferences.plainServers && preferences.host === LOOPBACK;
}

async function restartHost() {
  for (;;) {
    if (!preferences.stopped && preferences.secret !== "") {
      host = startHost(HOST_NAME, (wire) => acceptInstalled(wire, false));
      if (await host.ended) await pause(HOST_RETRY_AFTER_FAILURE_MS);
    }
    await pause(RETRY_MS);
  }
}

/**
 * A second program cannot have the usual port, so the first one tells us where it listens.
 *
 * @param {number} port
 */
function introduce(port) {
  if (!Number.isInteger(port) || introduced.has(port)) return;
  introduced.add(port);
  void openSocket(preferences.host, port, (wire) => acceptInstalled(wire, false)).finally(() =>
    introduced.delete(port),
  );
}

/**
 * @param {Wire} wire
 * @param {boolean} plain
 */
function acceptInstalled(wire, plain) {
  const peer = connect(wire, { secret: preferences.secret, launched: false, plainCommands: plain ? v1Commands : null });
  // Stop may have been pressed while this connection was being made.
  if (preferences.stopped) peer.close();
  if (!plain) setTimeout(() => peer.proven || peer.close(), HANDSHAKE_MS);
  return peer;
}

/**
 * @param {Wire} wire
 * @param {Pick<import("./peer.js").Terms, "secret" | "launched" | "plainCommands">} terms
 */
function connect(wire, terms) {
  const peer = new Peer(wire, { ...terms, commands, release, introduce });
  connections.add(peer);
  return peer;
}

/** @param {Peer} peer */
function release(peer) {
  connections.delete(peer);
  discardRecordings(peer);
  void detachAll(peer);
}

/** @param {number} ms */
function pause(ms) {
  return new Promise((resume) => setTimeout(resume, ms));
}
