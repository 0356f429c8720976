// What the other end of a channel can ask, and how it is answered.

import { executeJs } from "./execute.js";
import { driver } from "./events.js";
import { catchChoosers, setFiles } from "./files.js";
import { Gone, childFrame, elementNamed, engineOf, realmNamed } from "./frames.js";
import { announceFocus } from "./input/focus.js";
import { perform } from "./input/perform.js";
import { send } from "./link.js";
import { open, stay, tellDepartures, traverse } from "./navigation.js";

/** @typedef {Record<string, (order: any, channel: string) => unknown>} Actions */

/** @type {Actions} for the channel that drives the page, and no other */
const DRIVING = {
  async engine({ frame, request }) {
    const realm = realmNamed(frame);
    const answer = await unlessReplaced(realm, engineOf(realm).call(request));
    announceFocus();
    return answer;
  },
  script({ frame, source, handle }) {
    const realm = realmNamed(frame);
    const script = realm.eval(`(${source})`);
    return unlessReplaced(realm, script(handle ? elementNamed({ frame, handle }) : undefined));
  },
  input: perform,
  frame: childFrame,
  files: (order) => setFiles(elementNamed(order), order.files),
  choosers: catchChoosers,
  open,
  traverse,
  reload: () => location.reload(),
  stay,
};

/**
 * A promise of a frame's document never settles once that has gone.
 * @param {Window} realm
 * @param {unknown} value
 */
function unlessReplaced(realm, value) {
  if (realm === window || typeof value === "string") return value;
  return new Promise((resolve, reject) => {
    const gone = () => reject(new Gone());
    realm.addEventListener("pagehide", gone);
    /** @type {Promise<unknown>} */ (value)
      .then(resolve, reject)
      .then(() => realm.removeEventListener("pagehide", gone));
  });
}

/** @param {any} error */
function failureOf(error) {
  if (error instanceof Gone) return { name: "Gone", error: "It is no longer in the page." };
  const heading = String(error);
  const stack = typeof error?.stack === "string" ? error.stack : "";
  // Only some browsers begin a stack with its message.
  return { name: error?.name, error: stack.startsWith(heading) ? stack : `${heading}${stack && "\n"}${stack}` };
}

/**
 * @param {Actions} own the further actions that any channel may ask for
 * @returns {(channel: string, payload: any) => Promise<void>}
 */
export function answerer(own) {
  /** @type {Actions} */
  const anyones = { execute_js: executeJs, ...own };
  return async (channel, payload) => {
    const { id, action } = payload ?? {};
    const table = channel === driver() && Object.hasOwn(DRIVING, action) ? DRIVING : anyones;
    let reply;
    try {
      reply = Object.hasOwn(table, action)
        ? { success: true, result: await table[action](payload, channel) }
        : { success: false, error: `Unknown action: ${action}` };
    } catch (error) {
      reply = { success: false, ...failureOf(error) };
    }
    tellDepartures();
    if (!send(channel, { id, ...reply })) {
      send(channel, { id, success: false, name: "TooLarge", error: "The result is larger than the limit of 32 MiB." });
    }
  };
}
