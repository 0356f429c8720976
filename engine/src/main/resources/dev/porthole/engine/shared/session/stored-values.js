// What IndexedDB can hold, as JSON. The forms that Playwright's storageState has are the same as there.

/** A value that the browser will not give out, or that has no form here. */
export class Unsavable extends Error {}

const SPECIAL = new Map(
  Object.entries({ undefined: undefined, null: null, NaN: NaN, Infinity: Infinity, "-Infinity": -Infinity, "-0": -0 }),
);

/** @type {Record<string, any>} */
const VIEWS = {
  i8: Int8Array,
  ui8: Uint8Array,
  ui8c: Uint8ClampedArray,
  i16: Int16Array,
  ui16: Uint16Array,
  i32: Int32Array,
  ui32: Uint32Array,
  f32: Float32Array,
  f64: Float64Array,
  bi64: BigInt64Array,
  bui64: BigUint64Array,
  view: DataView,
};

/** @type {(buffer: ArrayBufferLike, start?: number, length?: number) => string} */
const toBase64 = (buffer, start, length) =>
  btoa(Array.from(new Uint8Array(buffer, start, length), (byte) => String.fromCharCode(byte)).join(""));

/** @type {(text: string) => ArrayBuffer} */
const fromBase64 = (text) => Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0)).buffer;

/** @type {<T>(items: Iterable<T>, convert: (item: T) => Promise<any>) => Promise<any[]>} one after the other */
async function inOrder(items, convert) {
  const converted = [];
  for (const item of items) converted.push(await convert(item));
  return converted;
}

/** @type {(value: any) => Promise<object | undefined>} undefined for what is made of other values */
async function encodeLeaf(value) {
  if (value instanceof Date) return { d: value.toJSON() };
  if (value instanceof RegExp) return { r: { p: value.source, f: value.flags } };
  if (value instanceof Error) return { e: { n: value.name, m: value.message, s: value.stack } };
  if (value instanceof ArrayBuffer) return { ab: { b: toBase64(value) } };
  const view = Object.keys(VIEWS).find((kind) => value instanceof VIEWS[kind]);
  if (view) return { ta: { k: view, b: toBase64(value.buffer, value.byteOffset, value.byteLength) } };
  if (value instanceof Blob) {
    const { type, name, lastModified } = /** @type {File} */ (value);
    return { blob: { b: toBase64(await value.arrayBuffer()), type, name, lastModified } };
  }
  if (value[Symbol.toStringTag] !== "CryptoKey" || !value.extractable) return undefined;
  const [jwk, algorithm] = [await crypto.subtle.exportKey("jwk", value), await encode(value.algorithm)];
  return { key: { jwk, algorithm, usages: value.usages } };
}

/** @type {(value: any, ids?: Map<object, number>) => Promise<unknown>} */
export async function encode(value, ids = new Map()) {
  for (const [name, special] of SPECIAL) if (Object.is(value, special)) return { v: name };
  if (typeof value === "bigint") return { bi: String(value) };
  if (typeof value !== "object") return value;
  if (ids.has(value)) return { ref: ids.get(value) };
  const leaf = await encodeLeaf(value);
  if (leaf) return leaf;
  const id = ids.size + 1;
  ids.set(value, id);
  const all = (/** @type {Iterable<unknown>} */ items) => inOrder(items, (item) => encode(item, ids));
  if (Array.isArray(value)) return { a: await all(value), id };
  if (value instanceof Set) return { set: await all(value), id };
  if (value instanceof Map) return { map: await inOrder(value, all), id };
  if (Object.prototype.toString.call(value) !== "[object Object]") throw new Unsavable();
  return { o: await inOrder(Object.entries(value), async ([k, v]) => ({ k, v: await encode(v, ids) })), id };
}

/** @type {Record<string, (form: any) => unknown>} */
const LEAVES = {
  v: (name) => SPECIAL.get(name),
  bi: BigInt,
  d: (time) => new Date(time ?? NaN),
  r: ({ p, f }) => new RegExp(p, f),
  e: ({ n, m, s }) => Object.assign(new Error(m), { name: n, stack: s }),
  ab: ({ b }) => fromBase64(b),
  ta: ({ k, b }) => new VIEWS[k](fromBase64(b)),
  blob: ({ b, name, ...options }) =>
    name === undefined ? new Blob([fromBase64(b)], options) : new File([fromBase64(b)], name, options),
  key: async ({ jwk, algorithm, usages }) => crypto.subtle.importKey("jwk", jwk, await decode(algorithm), true, usages),
};

/** @type {(form: any, values?: Map<number, unknown>) => Promise<any>} */
export async function decode(form, values = new Map()) {
  if (typeof form !== "object" || form === null) return form;
  if ("ref" in form) return values.get(form.ref);
  const leaf = Object.keys(LEAVES).find((name) => name in form);
  if (leaf) return LEAVES[leaf](form[leaf]);
  /** @type {any} */
  const value = form.a ? [] : form.set ? new Set() : form.map ? new Map() : {};
  values.set(form.id, value);
  const inner = (/** @type {unknown} */ item) => decode(item, values);
  if (form.a) for (const item of form.a) value.push(await inner(item));
  else if (form.set) for (const item of form.set) value.add(await inner(item));
  else if (form.map) for (const [key, item] of form.map) value.set(await inner(key), await inner(item));
  else {
    // Defined, not assigned, so that a key such as `__proto__` stays a key.
    const field = { enumerable: true, writable: true, configurable: true };
    for (const { k, v } of form.o) Object.defineProperty(value, k, { ...field, value: await inner(v) });
  }
  return value;
}
