// Lets a fill's keys reach its field one after another, and counts them, so that none is lost, repeated or misdirected.

import { closedRootOf } from "../components.js";
import { drawnContains, lineage } from "../tree.js";
import { KEY_REACTION } from "../pending/budgets.js";
import { hasPendingTimers } from "../pending/work.js";
import { receiverOf, swallow } from "./guard.js";

const TEXT_EVENTS = /^(keydown|keypress|beforeinput)$/;
// A page that writes each key back a moment later loses those that come sooner than a person's.

export const isBusyWithKey = () => hasPendingTimers(KEY_REACTION);

/**
 * Whether a listener of the page may see the keys for this field. Only form-hooks.js can rule that out.
 * @param {Element} field
 */
export function hearsKeys(field) {
  if (lineage(field).some(closedRootOf)) return true;
  return field.dispatchEvent(new Event("porthole-no-key-listeners", { cancelable: true, composed: true }));
}

/** @param {KeyboardEvent} event */
const typesText = ({ key, ctrlKey, metaKey }) => (key.length === 1 || key === "Enter") && !ctrlKey && !metaKey;

/**
 * A stroke is a key that types, or an insertion. Once the gate has shut, it swallows every stroke until it is opened.
 */
export function strokeGate() {
  /** @type {Set<string>} the keys that the page has seen go down, and not yet up */
  const down = new Set();
  let shut = false;
  let paced = true;
  let sinceOpened = 0;
  let keys = 0;
  let typing = false;

  const gate = {
    taken: 0,
    isShut: () => shut,
    hasTakenOneKey: () => gate.taken === 1 && keys === 1,

    /** @param {boolean} pace whether to shut while the page is still reacting to a key */
    open(pace) {
      shut = typing = false;
      down.clear();
      paced = pace;
      sinceOpened = 0;
    },

    /** @param {Event} event @param {Element} field @param {() => boolean} mustStop asked before each stroke */
    see(event, field, mustStop) {
      const key = /** @type {KeyboardEvent} */ (event);
      if (event.type === "keyup") {
        if (!down.delete(key.code)) swallow(event);
        typing = false;
      }
      if (!TEXT_EVENTS.test(event.type)) return;
      const begins = event.type === "keydown" || down.size === 0;
      if (!shut && !drawnContains(field, receiverOf(event))) {
        shut = true;
        // The page moved the focus as the key went down, so its text never arrives.
        if (typing) gate.taken--;
      }
      if (begins) shut ||= mustStop() || (paced && sinceOpened > 0 && down.size === 0 && isBusyWithKey());
      if (shut) return swallow(event);
      if (!begins) return;
      if (event.type === "keydown") down.add(key.code);
      typing = event.type === "keydown" && typesText(key);
      const counts = typing || event.type === "beforeinput";
      if (counts) gate.taken++;
      if (typing) keys++;
      if (counts || key.key === "Backspace") sinceOpened++;
    },
  };
  return gate;
}
