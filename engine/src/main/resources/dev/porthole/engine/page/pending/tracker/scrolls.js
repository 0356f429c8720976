// Tracks smooth scrolling, which the browser runs in real time, and which no list of animations includes.

import { intercept } from "../../intercept.js";
import { ANSWER } from "../budgets.js";
import { deriveCause } from "./causes.js";
import { begin, complete, noteBegun } from "./ledger.js";
import { realNow } from "./page-clock.js";

const NAME = "a smooth scroll";
// A scroll that has nowhere to go raises no event, not even `scrollend`.
const STILL_FRAMES = 5;

const { apply } = Reflect;
const { addEventListener: listen, removeEventListener: unlisten } = EventTarget.prototype;
const requestFrame = requestAnimationFrame.bind(globalThis);
const styleOf = getComputedStyle.bind(globalThis);

/** @param {Element | null} element whether it, or anything around it, is styled to scroll smoothly */
function isStyledSmooth(element) {
  while (element && styleOf(element).scrollBehavior !== "smooth") element = element.parentElement;
  return element !== null;
}

/** @param {Node} root scroll events do not leave a shadow root */
function followScroll(root) {
  const work = begin("answer", NAME, deriveCause(NAME));
  let still = 0;
  const listening = ["scroll", () => (still = 0), true];
  apply(listen, root, listening);
  apply(listen, document, listening);
  requestFrame(function onFrame() {
    if (++still < STILL_FRAMES && realNow() - work.realAt < ANSWER) return requestFrame(onFrame);
    apply(unlisten, root, listening);
    apply(unlisten, document, listening);
    return complete(work);
  });
}

/** @type {(original: Function, self: any, args: any[]) => unknown} */
function scroll(original, self, args) {
  const result = apply(original, self, args);
  const element = (self ?? globalThis) === globalThis ? document.documentElement : self;
  const behavior = args[0]?.behavior ?? "auto";
  if (element && (behavior === "auto" ? isStyledSmooth(element) : behavior === "smooth"))
    followScroll(element.getRootNode());
  else noteBegun();
  return result;
}

export function trackScrolls() {
  for (const method of ["scroll", "scrollBy", "scrollTo"]) intercept(globalThis, method, scroll);
  for (const method of ["scroll", "scrollBy", "scrollTo", "scrollIntoView"])
    intercept(Element.prototype, method, scroll);
  const onFragment = () => isStyledSmooth(document.querySelector(":target")) && followScroll(document);
  apply(listen, globalThis, ["hashchange", onFragment]);
}
