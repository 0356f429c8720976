// What Java can ask of a document in order to act in it. A module that is imported whole exports nothing else.

import { handleOf } from "../handles.js";
import { sighted } from "../sighting-checks.js";
import { actionBeganAt } from "../sightings.js";
import { idleTime } from "../pending/skip.js";
import { downloadsSinceAction, expiry, hasPendingTimers, isWhereActionBegan, pendingWork } from "../pending/work.js";
import { whyInert } from "./actionability.js";
import { inspect } from "./aim.js";
import { concludeEntries, handOverEntries, reviewEntries } from "./blur-policy.js";
import * as click from "./click.js";
import { answerClipboardReads, expectPaste } from "./clipboard.js";
import * as drag from "./drag.js";
import { reactionToMove } from "./drag-moves.js";
import * as fill from "./fill.js";
import * as frames from "./frames.js";
import { departure, disarm, millisSinceScroll } from "./guard.js";
import { beginScript, endScript, releaseLatestEntry } from "./input-retention.js";
import * as keys from "./keys.js";
import { isStillAnimated } from "./motion.js";
import * as scroll from "./scroll.js";
import * as select from "./select.js";
import * as selectOutcome from "./select-outcome.js";
import * as selectSteps from "./select-steps.js";
import * as toggle from "./toggle.js";
import * as upload from "./upload.js";
import { undrawnRows, undrawnRowsIn } from "./list-search.js";
import { abandonProcedure, nextMove } from "./procedure.js";
import { beginSearch } from "./undrawn-targets.js";
import { widgetOutcome } from "./widgets.js";

/** @satisfies {Partial<Api.ElementApi & Api.PageApi>} */
export const actions = {
  ...click,
  ...drag,
  ...fill,
  ...frames,
  ...keys,
  ...scroll,
  ...select,
  ...selectOutcome,
  ...selectSteps,
  ...toggle,
  ...upload,
  beginSearch,
  undrawnRows,
  undrawnRowsIn,
  widgetOutcome,
  reactionToMove,
  nextMove,
  abandonProcedure,
  inspect,
  inertness: (element) => whyInert(element) ?? {},
  root: () => handleOf(document.documentElement),
  keyRoot: () => fill.editableRoot() ?? handleOf(document.documentElement),
  address: () => location.href,
  errorPage: () => (/^(about:\w+error|about:blocked|chrome-error:)/.test(document.documentURI) ? location.href : null),
  departure,
  sighted,
  actionBeganAt,
  reviewEntries,
  handOverEntries,
  concludeEntries,
  beginScript,
  endScript,
  releaseLatestEntry,
  disarm,
  hasPendingTimers: ({ within }) => hasPendingTimers(within),
  pendingWork,
  idleTime,
  expiry,
  isWhereActionBegan,
  downloadsSinceAction,
  isStillAnimated,
  millisSinceScroll,
  expectPaste,
  answerClipboardReads,
};
