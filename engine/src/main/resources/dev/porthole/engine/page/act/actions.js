// What Java can ask of a document in order to act in it.

import { handleOf } from "../handles.js";
import { inspect } from "./aim.js";
import { aimClick, aimHover } from "./click.js";
import { answerClipboardReads, expectPaste } from "./clipboard.js";
import { aimDrag, dragOutcome, dropPoint, endDrag, inspectDestination } from "./drag.js";
import { commitValue, editableRoot, fillOutcome, prepareFill, refocus, wasKeyMissed } from "./fill.js";
import { aimThrough, guardAgainstText, projectPoints } from "./frames.js";
import { departure, disarm, isInHtml5Drag, millisSinceScroll } from "./guard.js";
import { aimKeys, focusHasMoved, typingOutcome } from "./keys.js";
import { concludeEntries, handOverEntries, reviewEntries } from "./blur-policy.js";
import { whyInert } from "./actionability.js";
import { hasPendingTimers, mayShowMore } from "./pending-timers.js";
import { beginAtViewport, frameForPicture, scrollBy, scrollIntoView, scrollPosition, viewport } from "./scroll.js";
import {
  choiceOutcome,
  commitChoices,
  isListLeftOpen,
  nextStepFor,
  prepareSelect,
  searchOutcome,
  stepDone,
  surplusChoices,
} from "./select.js";
import { aimToggle, toggleOutcome } from "./toggle.js";
import { clearFiles, prepareUpload, requireAccepted, uploadOutcome } from "./upload.js";

/** @satisfies {Partial<Api.ElementApi>} */
export const elementActions = {
  aimClick,
  aimHover,
  aimThrough,
  guardAgainstText,
  projectPoints,
  aimKeys,
  prepareFill,
  aimToggle,
  prepareSelect,
  aimDrag,
  inspectDestination,
  inspect,
  inertness: (element) => whyInert(element) ?? {},
  dropPoint,
  prepareUpload,
  requireAccepted,
  clearFiles,
  scrollBy,
  scrollPosition,
  scrollIntoView,
  frameForPicture,
};

/** @satisfies {Partial<Api.PageApi>} */
export const actions = {
  root: () => handleOf(document.documentElement),
  keyRoot: () => editableRoot() ?? handleOf(document.documentElement),
  address: () => location.href,
  errorPage: () => (/^(about:\w+error|about:blocked|chrome-error:)/.test(document.documentURI) ? location.href : null),
  departure,
  wasKeyMissed,
  reviewEntries,
  handOverEntries,
  concludeEntries,
  disarm,
  hasPendingTimers: ({ within }) => hasPendingTimers(within),
  mayShowMore: ({ within }) => mayShowMore(within),
  isInHtml5Drag,
  millisSinceScroll,
  focusHasMoved,
  typingOutcome,
  expectPaste,
  answerClipboardReads,
  editableRoot,
  refocus,
  commitValue,
  fillOutcome,
  toggleOutcome,
  commitChoices,
  nextStepFor,
  surplusChoices,
  choiceOutcome,
  searchOutcome,
  stepDone,
  isListLeftOpen,
  dragOutcome,
  endDrag,
  uploadOutcome,
  beginAtViewport,
  viewport,
};
