// Gives the focus to the target of a key or of typing, and sees that the first key goes there.

import { focusedElement, isFrame, matches } from "../dom.js";
import { handleOf } from "../handles.js";
import { isPassword } from "../passwords.js";
import { withBuiltIns } from "../builtins.js";
import { report } from "../report.js";
import { isEditor } from "../roles.js";
import { isReadOnly } from "../states.js";
import { descendantsOf, drawnContains } from "../tree.js";
import { isSeen, isVisible } from "../visibility.js";
import { reachForKeys } from "./aim.js";
import { fieldOf, focus, hasFocus, isNativeField, moveCaretToEnd, textIn } from "./fields.js";
import { arm, departure, receiverOf, swallow } from "./guard.js";
import { surfacesOf } from "./hit.js";
import { isBlank, keepsTyped } from "./value-comparison.js";
import { focusedEntries, isWhole, lossAmong, requireKept } from "./input-retention.js";
import { returnToField } from "./blur-policy.js";
import { acted, notReady, refusal, whyUnusable } from "./actionability.js";
import { editorSurfaceOf } from "../widgets/code-editors.js";
import { REACTION } from "../pending/budgets.js";
import { hasPendingTimers } from "../pending/work.js";

const FOCUSABLE = "a[href], button, input, select, textarea, summary, iframe, [tabindex], [contenteditable]";
const TYPED = /^(text|textarea|search|tel|email|url|password|number)$/;
const CODE_BOX_LENGTH = 8;

/** @type {Element | null} */
let keyed = null;
let textBefore = "";

/** @param {Element} element @param {boolean} typing */
function receiverFor(element, typing) {
  if (!typing && matches(element, FOCUSABLE) && isVisible(element)) return element;
  if (!typing && hasFocus(element)) return focusedElement();
  const candidates = [element, ...surfacesOf(element), ...descendantsOf(element)];
  return fieldOf(element) ?? candidates.find((each) => matches(each, FOCUSABLE)) ?? null;
}

/**
 * The root element stands for whatever has the focus. `single` is one key with no modifier.
 * @type {Api.ElementApi["aimKeys"]}
 */
export function aimKeys(element, args) {
  const anywhere = element === document.documentElement;
  if (anywhere) returnToField();
  const receiver = anywhere ? (focusedElement() ?? element) : receiverFor(element, args.typing);
  if (!receiver) throw refusal("WRONG_KIND", element, { reason: "It cannot take the focus, so no key reaches it." });
  let pressEnd = false;
  if (!anywhere) {
    const reached =
      whyUnusable(receiver) ?? (hasFocus(receiver) ? null : reachForKeys(editorSurfaceOf(receiver) ?? receiver));
    if (reached && "notReady" in reached) return reached;
    const wasFocused = hasFocus(receiver);
    focus(receiver);
    if (!hasFocus(receiver)) return notReady("NO_EFFECT", receiver, { reason: "It does not take or keep the focus." });
    if (args.typing && isReadOnly(receiver)) return notReady("READ_ONLY", receiver);
    if (args.typing || !wasFocused) pressEnd = !moveCaretToEnd(receiver);
  }
  if (isFrame(receiver)) return { is: "InFrame", frame: handleOf(receiver) };
  requireKept(args.submits && matches(receiver, "input") ? receiver : null);
  keyed = receiver;
  textBefore = isNativeField(receiver) ? receiver.value : args.typing && isEditor(receiver) ? receiver.innerHTML : "";
  arm(args, keyJudge(anywhere ? null : receiver, args, args.submits ? focusedEntries() : []));
  const codeBox = isNativeField(receiver) && receiver.maxLength > 0 && receiver.maxLength <= CODE_BOX_LENGTH;
  return { is: "Focused", acted: acted(receiver), anywhere, pressEnd, codeBox };
}

export const isOnApple = () => /^(Mac|iP)/.test(navigator.platform);

export function focusHasMoved() {
  return keyed !== null && keyed !== document.documentElement && !hasFocus(keyed);
}

/**
 * Tells of a text input that has kept the focus and lost some of what was typed.
 * @param {{ text: string }} args
 */
export function typingOutcome({ text }) {
  const field = keyed;
  if (
    field &&
    isEditor(field) &&
    hasFocus(field) &&
    field.innerHTML === textBefore &&
    !isBlank(text) &&
    isSeen(field)
  ) {
    return notReady("VALUE_REJECTED", field, { expected: text, actual: textIn(field) });
  }
  if (!field || !isNativeField(field) || !TYPED.test(field.type) || editorSurfaceOf(field)) return { pending: false };
  if (!hasFocus(field) || /\p{Cc}/u.test(text) || keepsTyped(field.value, text, textBefore))
    return { pending: hasPendingTimers(REACTION) };
  return notReady("VALUE_REJECTED", field, isPassword(field) ? {} : { expected: text, actual: field.value });
}

/**
 * @param {Element | null} receiver
 * @param {{ token: number, single: boolean }} args
 * @param {ReturnType<typeof focusedEntries>} sent what Enter is to send. The `change` event comes first.
 * @returns {import("./guard.js").EventJudge}
 */
function keyJudge(receiver, { token, single }, sent) {
  /** @type {Api.GuardReport} */
  let outcome = {};
  let watched = sent;
  let changing = false;
  let over = false;

  /** Runs after the page's listeners, and spares Java the call that asks how a single key ended. */
  function afterRelease() {
    over = true;
    withBuiltIns(() => report({ token, ...outcome, departure: departure(), complete: true }));
  }

  return {
    see(event) {
      if (over) return;
      // What the page does to the field at the key itself is its answer to the key.
      if (event.type === "keypress") watched = watched.filter(isWhole);
      changing ||= event.type === "keypress";
      if (changing && /^(click|submit)$/.test(event.type)) {
        const loss = lossAmong(watched.splice(0), "The page undid this at its change event, so the form was not sent.");
        if (loss) outcome = { verdict: "LOST", ...loss };
        if (outcome.verdict === "LOST") swallow(event);
      }
      if (!/^key|^beforeinput$/.test(event.type)) return;
      if (!outcome.verdict) {
        outcome =
          !receiver || drawnContains(receiver, receiverOf(event))
            ? { verdict: "HIT" }
            : { verdict: "MISS", ...notReady("NO_EFFECT", receiver, { reason: "It does not keep the focus." }) };
        report({ token, ...outcome });
      }
      if (outcome.verdict === "MISS") swallow(event);
      // The browser answers a space only after its release.
      const released = event.type === "keyup" && /** @type {KeyboardEvent} */ (event).key !== " ";
      if (single && released && outcome.verdict === "HIT") addEventListener("keyup", afterRelease, { once: true });
    },
    outcome: () => outcome,
    end: () => removeEventListener("keyup", afterRelease),
  };
}
