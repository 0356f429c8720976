// What a program may ask of the debugger in the user's own browser: nothing that reaches beyond its tab, and nothing
// that clears the user's data.
import { Failure } from "../failure.js";
import { requireWebAddress } from "../tabs/addresses.js";

/** @import { Params, Peer } from "../connection/peer.js" */

const DOMAINS = new Set([
  "Accessibility",
  "Animation",
  "Audits",
  "CSS",
  "DOM",
  "DOMSnapshot",
  "Emulation",
  "Fetch",
  "IO",
  "Input",
  "Inspector",
  "Log",
  "Network",
  "Overlay",
  "Page",
  "Performance",
  "Runtime",
]);

const ALSO = new Set(["Target.setAutoAttach", "Target.detachFromTarget"]);

const EXCEPT = new Set([
  "Network.clearBrowserCache",
  "Network.clearBrowserCookies",
  "Network.getAllCookies",
  "Page.close",
  "Page.crash",
  "Page.resetNavigationHistory",
]);

/**
 * @param {Peer} peer
 * @param {string} method
 * @param {Params} params
 */
export function requirePermitted(peer, method, params) {
  const [domain = ""] = method.split(".");
  if (!(DOMAINS.has(domain) || ALSO.has(method)) || EXCEPT.has(method)) {
    throw new Failure("FORBIDDEN", `${method} is not allowed in your own browser`);
  }
  if (method === "Page.navigate") requireWebAddress(peer, params.url);
}
