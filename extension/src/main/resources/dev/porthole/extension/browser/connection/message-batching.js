// Each message costs every process on its way a wake-up, so those that nobody is waiting for travel with the next.

const LONGEST_WAIT_MS = 3;
const MOST_HELD_CHARACTERS = 64 * 1024;

/** Sends messages in the order in which it gets them. Several go as one, a line each. */
export class Outbox {
  /** @type {string[]} */
  #held = [];
  #characters = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #transmit;

  /** @param {(text: string) => void} transmit */
  constructor(transmit) {
    this.#transmit = transmit;
  }

  /**
   * @param {string} text
   * @param {boolean} patient whether it may wait a moment for company
   */
  post(text, patient) {
    if (this.#characters + text.length > MOST_HELD_CHARACTERS) this.#flush();
    this.#held.push(text);
    this.#characters += text.length;
    if (patient) this.#timer ??= setTimeout(() => this.#flush(), LONGEST_WAIT_MS);
    else this.#flush();
  }

  #flush() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#characters = 0;
    const texts = this.#held.splice(0);
    if (texts.length > 0) this.#transmit(texts.join("\n"));
  }
}
