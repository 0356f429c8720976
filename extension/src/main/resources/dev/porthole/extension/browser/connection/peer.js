import { changed } from "../changes.js";
import { Failure, textOf } from "../failure.js";
import { Outbox } from "./message-batching.js";
import { newNonce, prove, verify } from "./proof.js";

/**
 * JSON from the wire, whose shape each command checks for itself.
 *
 * @typedef {Record<string, ReturnType<typeof JSON.parse>>} Params
 */
/** @typedef {Record<string, (peer: Peer, params: Params) => unknown>} Commands */
/**
 * Carries whole messages. `endpoint` is the port of the server, or "native".
 *
 * @typedef {{ endpoint: string, send(text: string): void, close(): void }} Wire
 */
/**
 * Who is served, and with what.
 *
 * @typedef {object} Terms
 * @property {string} secret empty when not paired
 * @property {boolean} launched the whole browser is the other end's own
 * @property {Commands} commands for an end that has proved the secret
 * @property {Commands | null} plainCommands for one that has not
 * @property {(peer: Peer) => void} release
 * @property {(port: number) => void} introduce
 */

const MAX_MESSAGE_BYTES = 64 * 1024 * 1024;
const REFUSAL_SHOWN_MS = 10_000;
const FEATURES = ["pairing", "codes", "events", "batches", "debugger", "stopVideo"];

/**
 * The programs that are being served.
 *
 * @type {Set<Peer>}
 */
export const peers = new Set();

let refusal = "";
/** @type {ReturnType<typeof setTimeout> | undefined} */
let refusalTimer;

/** Why a program was turned away just now, if one was. */
export function lastRefusal() {
  return refusal;
}

/** @param {string} reason */
function showRefusal(reason) {
  refusal = reason;
  clearTimeout(refusalTimer);
  if (reason) refusalTimer = setTimeout(() => showRefusal(""), REFUSAL_SHOWN_MS);
  changed();
}

/** One program at the other end of a wire. */
export class Peer {
  /** Names the owner of tabs. A program keeps its id when it reconnects. */
  id = "version-1";
  name = "A version 1 server";
  proven = false;
  closed = false;
  /** @type {Set<string>} */
  muted = new Set();
  /** @type {Set<string>} the debugger's events that may wait for company */
  patient = new Set();
  #outbox = new Outbox((text) => this.closed || this.wire.send(text));
  #nonce = newNonce();
  #terms;
  /** @type {{ id: string, name: string } | undefined} */
  #challenger;

  /**
   * @param {Wire} wire
   * @param {Terms} terms
   */
  constructor(wire, terms) {
    this.wire = wire;
    this.launched = terms.launched;
    this.#terms = terms;
    if (terms.plainCommands) peers.add(this);
    const porthole = { protocol: 1, features: FEATURES, paired: terms.secret !== "", nonce: this.#nonce };
    this.#send({ type: "connected", version: "1.0.0", porthole });
    changed();
  }

  /** @param {string} text */
  receive(text) {
    if (this.closed) return;
    const message = parse(text);
    if (!message) return this.#send({ type: "error", error: "A message must be a JSON object", code: "BAD_REQUEST" });
    switch (message.type) {
      case "challenge":
        return void this.#answerChallenge(message);
      case "welcome":
        return this.#welcome();
      case "introduce":
        return this.proven ? this.#terms.introduce(message.port) : undefined;
      case "batch":
        for (const request of Array.isArray(message.requests) ? message.requests : []) void this.#run(request ?? {});
        return;
      case "ping":
        return this.#send({ type: "pong" });
      case "ack":
      case "pong":
        return;
      default:
        return void this.#run(message);
    }
  }

  /**
   * @param {string} event
   * @param {object} details
   * @param {boolean} [patient]
   */
  emit(event, details, patient = false) {
    if (!this.proven) return;
    const text = JSON.stringify({ type: "event", event, ...details });
    // Sending it would close the connection, which is worse than one missed event.
    if (fits(text)) this.#outbox.post(text, patient);
  }

  /** @param {string} [reason] told to the other end */
  close(reason) {
    if (this.closed) return;
    if (reason && (this.proven || !this.#terms.plainCommands)) this.#send({ type: "bye", reason });
    this.closed = true;
    peers.delete(this);
    this.#terms.release(this);
    this.wire.close();
    changed();
  }

  /** @param {Params} challenge */
  async #answerChallenge({ nonce, proof, agent, name }) {
    const { secret } = this.#terms;
    const statement = [this.wire.endpoint, this.#nonce, String(nonce)];
    if (!(await verify(secret, ["server", ...statement], proof))) {
      showRefusal("A program that does not know this browser's pairing code was turned away.");
      return this.close("The extension is paired with another code.");
    }
    this.#challenger = { id: String(agent), name: String(name) };
    this.#send({ type: "proof", proof: await prove(secret, ["extension", ...statement]) });
  }

  #welcome() {
    if (!this.#challenger || this.proven) return;
    this.id = this.#challenger.id;
    this.name = this.#challenger.name;
    this.proven = true;
    peers.add(this);
    showRefusal("");
  }

  /**
   * Nothing is awaited before the command starts, so commands start in the order in which they came.
   *
   * @param {Params} request
   */
  async #run({ id, command, params, patient }) {
    try {
      const result = await this.#find(command)(this, params ?? {});
      const text = JSON.stringify({ id, type: "response", result: result ?? null });
      if (!fits(text)) throw new Failure("TOO_LARGE", "The reply is larger than the limit of 64 MiB for one message");
      this.#outbox.post(text, this.proven && patient === true);
    } catch (error) {
      this.#send({ id, type: "error", error: textOf(error), code: error instanceof Failure ? error.code : "BROWSER" });
    }
  }

  /** @param {unknown} command */
  #find(command) {
    const commands = this.proven ? this.#terms.commands : this.#terms.plainCommands;
    if (!commands) {
      showRefusal("A program that is not paired sent a command, and was refused.");
      throw new Failure(
        "FORBIDDEN",
        "Not paired. Switch on “Serve version 1 servers” in the Porthole extension's popup.",
      );
    }
    if (typeof command !== "string" || command === "") throw new Failure("BAD_REQUEST", "Command not specified");
    const handler = Object.hasOwn(commands, command) ? commands[command] : undefined;
    if (!handler) throw new Failure("BAD_REQUEST", `Unknown command: ${command}`);
    return handler;
  }

  /** @param {object} message */
  #send(message) {
    this.#outbox.post(JSON.stringify(message), false);
  }
}

/**
 * @param {string} text
 * @returns {Params | null}
 */
function parse(text) {
  try {
    const message = JSON.parse(text);
    return typeof message === "object" ? message : null;
  } catch {
    return null;
  }
}

/** @param {string} text */
function fits(text) {
  return text.length * 3 <= MAX_MESSAGE_BYTES || new TextEncoder().encode(text).length <= MAX_MESSAGE_BYTES;
}
