/**
 * Sends the page's calls of a method through `apply`, if the browser has that method.
 * @type {(owner: any, name: string, apply: (original: Function, self: any, args: any[]) => unknown) => void}
 */
export function intercept(owner, name, apply) {
  if (typeof owner?.[name] === "function") Reflect.set(owner, name, new Proxy(owner[name], { apply }));
}

/**
 * Shows `made` each object that the page constructs of this global class, if the browser has it.
 * @type {(name: string, made: (object: any) => unknown) => void}
 */
export function interceptNew(name, made) {
  const { construct } = Reflect;
  const type = Reflect.get(globalThis, name);
  if (typeof type !== "function") return;
  const watched = new Proxy(type, {
    construct(original, args, target) {
      const object = construct(original, args, target);
      made(object);
      return object;
    },
  });
  type.prototype.constructor = watched;
  Reflect.set(globalThis, name, watched);
}
