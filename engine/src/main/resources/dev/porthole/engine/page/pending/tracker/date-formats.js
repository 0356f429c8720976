// The ways to read the date that do not go through `Date`. They are slow to touch, so that waits until the clock leads.

import { intercept } from "../../intercept.js";

const { apply, defineProperty, getOwnPropertyDescriptor } = Reflect;

/** @param {() => number} dateNow */
export function shiftDateFormats(dateNow) {
  const { prototype } = Intl.DateTimeFormat;
  const format = getOwnPropertyDescriptor(prototype, "format");
  if (format?.get) {
    const get = new Proxy(format.get, {
      apply(original, self) {
        const bound = apply(original, self, []);
        return (/** @type {Date | number} */ date = dateNow()) => bound(date);
      },
    });
    defineProperty(prototype, "format", { ...format, get });
  }
  intercept(prototype, "formatToParts", (original, self, args) =>
    apply(original, self, [args[0] === undefined ? dateNow() : args[0]]),
  );

  const { Instant, Now } = Reflect.get(globalThis, "Temporal") ?? {};
  const instant = () => Instant.fromEpochMilliseconds(dateNow());
  const zoned = (/** @type {unknown[]} */ args) => instant().toZonedDateTimeISO(args[0] ?? Now.timeZoneId());
  intercept(Now, "instant", instant);
  intercept(Now, "zonedDateTimeISO", (_original, _self, args) => zoned(args));
  intercept(Now, "plainDateTimeISO", (_original, _self, args) => zoned(args).toPlainDateTime());
  intercept(Now, "plainDateISO", (_original, _self, args) => zoned(args).toPlainDate());
  intercept(Now, "plainTimeISO", (_original, _self, args) => zoned(args).toPlainTime());
}
