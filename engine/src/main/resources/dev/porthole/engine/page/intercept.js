/**
 * Sends the page's calls of a method through `apply`, if the browser has that method.
 * @type {(owner: any, name: string, apply: (original: Function, self: any, args: any[]) => unknown) => void}
 */
export function intercept(owner, name, apply) {
  if (typeof owner?.[name] === "function") Reflect.set(owner, name, new Proxy(owner[name], { apply }));
}
