// The page script's entry: the one object that Java calls, and its functions, which page-api.d.ts declares.

import { actions } from "./act/actions.js";
import { listen, observe } from "./act/guard.js";
import { areEntriesWhole, hasNoEntries } from "./act/input-retention.js";
import { isTapUnderWay, tapEnded } from "./act/tap.js";
import { addClosedRoot, listenToComponents } from "./components.js";
import { nextFrames, nextTask } from "./clock.js";
import { glance } from "./idle-snapshot.js";
import { elementOf, handleOf } from "./handles.js";
import { LONGEST_REPLY } from "./limits.js";
import { reading } from "./memo.js";
import { firstFrameDrawn } from "./pending/first-frame.js";
import * as time from "./pending/set-time.js";
import { chanceToRest, chanceToSettle, changesDrawn } from "./pending/undrawn.js";
import { watchScripts } from "./pending/work.js";
import { elementReaders, frameReaders, listReaders } from "./readers.js";
import { captureBuiltIns, withBuiltIns } from "./builtins.js";
import { continueRefsAfter, refsUsed } from "./refs.js";
import { Gone, Refusal } from "./engine-error.js";
import { applyToAll, applyToHandle, applyToOne } from "./resolve.js";
import { captureDom } from "./tracing.js";
import { noteChangesFromNow, skipUnreported, watch } from "./watch.js";
import { pageHasVirtualList } from "./widgets/virtual-lists.js";

/** @type {Api.ElementApi} */
const elementFunctions = { ...elementReaders, ...actions, none: () => null };

/** @type {Api.PageApi} */
const functions = {
  ...frameReaders,
  ...actions,
  ...time,
  watch,
  skip: skipUnreported,
  glance,
  captureDom,
  one: (args) => applyToOne(args, named(elementFunctions, args.name)),
  on: (args) => applyToHandle(args, named(elementFunctions, args.name)),
  onRoot: (args) => document.documentElement && functions.on({ ...args, handle: handleOf(document.documentElement) }),
  all: (args) => applyToAll(args, named(listReaders, args.name)),
  none: () => null,
};

/** @type {Record<string, () => Promise<unknown>>} what a request may let the page do first */
const waits = {
  TASK: nextTask,
  FRAME: changesDrawn,
  REST: chanceToRest,
  FRAMES: nextFrames,
  SETTLING: chanceToSettle,
  ANSWER: firstFrameDrawn,
};

/** @type {(table: Record<string, (...args: any[]) => any>, name: string) => (...args: any[]) => any} */
function named(table, name) {
  const found = table[name];
  if (!found) throw new Error(`The page script has no function ${name}`);
  return found;
}

/**
 * A capture that the trace sent along with another call, which it must not fail.
 * @param {string} since
 */
function captureAlong(since) {
  try {
    const capture = captureDom({ since });
    return capture.json.length <= LONGEST_REPLY / 2 ? capture : null;
  } catch {
    return null;
  }
}

/** @type {(reply: Api.Reply) => string} */
const written = (reply) => JSON.stringify(reply);

/** @param {{ name: string, args: unknown, refs: number, captureSince?: string | null, notes?: string[] }} request */
function answer({ name, args, refs, captureSince, notes = [] }) {
  const capture = typeof captureSince === "string" ? captureAlong(captureSince) : undefined;
  // It would crowd out the answer, so Java calls again for that.
  if (capture && capture.json.length > LONGEST_REPLY / 32) return written({ is: "CaptureOnly", capture });
  try {
    continueRefsAfter(refs);
    if (name !== "watch") noteChangesFromNow();
    const run = () => named(functions, name)(args);
    // In one reading, both share a walk of the page.
    const [value, hasVirtualList] = notes.includes("VIRTUAL_LISTS")
      ? reading(() => [run(), pageHasVirtualList()])
      : [run()];
    const hasWholeEntries = notes.includes("ENTRIES") ? areEntriesWhole() : undefined;
    const told = { hasWholeEntries, hasVirtualList, noEntries: hasNoEntries(), refs: refsUsed(), capture };
    const reply = written({ is: "Done", value, ...told });
    if (reply.length <= LONGEST_REPLY) return reply;
    throw new Refusal("LIMIT_EXCEEDED", {
      reason: `What was read from the page is over the limit of ${LONGEST_REPLY} characters. Read a part of it.`,
    });
  } catch (error) {
    if (error instanceof Gone) return written({ is: "Gone" });
    if (error instanceof Refusal)
      return written({ is: "Refused", why: { ...error.details, code: error.code }, capture });
    return written({
      is: "Failed",
      error: error instanceof Error ? `${error.message}\n${error.stack}` : String(error),
    });
  }
}

/**
 * @param {string} text a request, which may ask to run after one of the `waits`
 * @returns {string | Promise<string>}
 */
function call(text) {
  const request = withBuiltIns(() => JSON.parse(text));
  const run = () => withBuiltIns(() => answer(request));
  if (isTapUnderWay()) return tapEnded().then(() => call(text));
  if (request.after === "NOTHING") return run();
  return (async () => {
    await withBuiltIns(named(waits, request.after));
    return run();
  })();
}

/** @param {boolean} sharesPageWorld */
export function start(sharesPageWorld) {
  if (sharesPageWorld) captureBuiltIns();
  Object.defineProperty(globalThis, "__portholeEngine", {
    value: { call, elementOf, handleOf, observe, addClosedRoot },
  });
  listen();
  watchScripts();
  listenToComponents();
}
