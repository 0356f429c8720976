// The page's clock, which runs ahead of real time by what has been skipped. Every way to read the time agrees with it.

import { intercept } from "../../intercept.js";
import { shiftDateFormats } from "./date-formats.js";

const { apply, construct, defineProperty, getOwnPropertyDescriptor } = Reflect;
const RealDate = Date;
const realDateNow = Date.now;

export const realNow = performance.now.bind(performance);

/** What has been skipped in this document. */
let skipped = 0;
/** How far the date was ahead when the document began. */
let lead = 0;
/** @typedef {{ at: number, before: number, earlier: Jump | null }} Jump */
/** @type {Jump | null} */
let lastJump = null;

export const now = () => realNow() + skipped;
const dateNow = () => realDateNow() + lead + skipped;

let formatsShifted = false;

function shiftFormatsOnce() {
  if (!formatsShifted) shiftDateFormats(dateNow);
  formatsShifted = true;
}

/** The page's time at an earlier moment of real time. */
export function pageTimeAt(/** @type {number} */ real) {
  let ahead = skipped;
  for (let jump = lastJump; jump && real < jump.at; jump = jump.earlier) ahead = jump.before;
  return real + ahead;
}

/** A frame's time is its start, which may lie before a jump that the page has already seen. */
export const frameTimeOf = (/** @type {number} */ real) => real + skipped;

export function jumpBy(/** @type {number} */ millis) {
  lastJump = { at: realNow(), before: skipped, earlier: lastJump };
  skipped += millis;
}

/** As `jumpBy`, for the time that a test lets pass. It may be days. */
export function passBy(/** @type {number} */ millis) {
  if (millis > 0) jumpBy(millis);
  shiftFormatsOnce();
}

/** Puts the date this far ahead of the real one, and fires no timer. */
export function setLead(/** @type {number} */ millis) {
  lead = millis - skipped;
  shiftFormatsOnce();
}

/** @type {(owner: object, name: string, shift: (real: number) => number) => void} */
function shiftProperty(owner, name, shift) {
  const descriptor = getOwnPropertyDescriptor(owner, name);
  if (!descriptor?.get) return;
  const { get, set } = descriptor;
  /** @type {(value: unknown, change: (time: number) => number) => unknown} */
  const ifTime = (value, change) => (typeof value === "number" ? change(value) : value);
  defineProperty(owner, name, {
    ...descriptor,
    get: new Proxy(get, { apply: (original, self) => ifTime(apply(original, self, []), shift) }),
    set:
      set &&
      new Proxy(set, { apply: (original, self, args) => apply(original, self, [ifTime(args[0], (t) => t - skipped)]) }),
  });
}

export function installClock() {
  /** @type {DateConstructor} */
  const PageDate = new Proxy(RealDate, {
    apply: () => `${new RealDate(dateNow())}`,
    construct: (original, args, target) =>
      construct(original, args.length > 0 ? args : [dateNow()], target === PageDate ? original : target),
  });
  intercept(RealDate, "now", dateNow);
  RealDate.prototype.constructor = PageDate;
  globalThis.Date = PageDate;
  intercept(Performance.prototype, "now", (original, self) => apply(original, self, []) + skipped);
  shiftProperty(Performance.prototype, "timeOrigin", (real) => real + lead);
  shiftProperty(Event.prototype, "timeStamp", pageTimeAt);
  shiftProperty(AnimationTimeline.prototype, "currentTime", frameTimeOf);
  shiftProperty(Animation.prototype, "startTime", frameTimeOf);
}
