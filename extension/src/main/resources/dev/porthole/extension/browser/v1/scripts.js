import { note } from "../activity.js";
import { Failure } from "../failure.js";
import { isShared } from "../tabs/ownership.js";
import * as inPage from "./in-page.js";
import { pageOf, valueOf } from "./page.js";

/** @import { Commands } from "../connection/peer.js" */

/** @type {Commands} */
export const scriptCommands = {
  async executeScript(peer, { tabId, script, world = "ISOLATED" }) {
    if (world !== "ISOLATED" && world !== "MAIN")
      throw new Failure("BAD_REQUEST", 'world must be "ISOLATED" or "MAIN"');
    const page = await pageOf(peer, tabId);
    note(peer, tabId, "Ran a script");
    const asExpression = `(async () => (${String(script).replace(/;\s*$/, "")}\n))()`;
    // Compiling tells an expression from a function body without running either twice.
    await page.send("Runtime.enable");
    const compiled = await page.send("Runtime.compileScript", {
      expression: asExpression,
      sourceURL: "",
      persistScript: false,
    });
    const reply = await page.send("Runtime.evaluate", {
      expression: compiled.exceptionDetails ? `(async () => {${script}\n})()` : asExpression,
      contextId: world === "MAIN" ? undefined : await page.isolatedWorld(),
      awaitPromise: true,
      returnByValue: true,
    });
    return valueOf(reply);
  },

  getLocalStorage: async (peer, { tabId, key = "" }) => ({
    storage: await (await pageOf(peer, tabId)).call(inPage.readStorage, key),
  }),

  async setLocalStorage(peer, { tabId, key, value }) {
    const page = await pageOf(peer, tabId);
    const text = typeof value === "string" ? value : JSON.stringify(value);
    await page.call((name, item) => localStorage.setItem(name, item), key, text);
    return { success: true };
  },

  async clearLocalStorage(peer, { tabId }) {
    const page = await pageOf(peer, tabId);
    if (isShared(tabId))
      throw new Failure("FORBIDDEN", `Tab ${tabId} was shared by the user, so its storage is not cleared`);
    note(peer, tabId, "Cleared a site's local storage");
    await page.call(() => localStorage.clear());
    return { success: true };
  },
};
