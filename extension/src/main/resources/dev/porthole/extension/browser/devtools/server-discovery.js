// Asks one host whether `porthole serve` runs there. Nothing but Porthole's own default ports is ever tried.

/** The connector's, then MCP's. */
export const DEFAULT_PORTS = [3025, 3456];

const SIGNATURE = "mcp-browser-connector-24x7";
const PATIENCE_MS = 3000;

/**
 * @typedef {object} Server
 * @property {number} port where it answered
 * @property {string} version empty if it wants a token before it tells
 * @property {number | undefined} extensionPort where it waits for an extension, if it runs with `--attach`
 */

/**
 * @param {string} host
 * @param {number[]} ports
 * @returns {Promise<Server | null>}
 */
export async function findServer(host, ports = DEFAULT_PORTS) {
  for (const port of ports) {
    const server = await identify(host, port).catch(() => null);
    if (server) return server;
  }
  return null;
}

/**
 * @param {string} host
 * @param {number} port
 */
async function identify(host, port) {
  const response = await fetch(`http://${host}:${port}/.identity`, {
    credentials: "omit",
    redirect: "error",
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  const extensionPort = Number(response.headers.get("Porthole-Extension-Port")) || undefined;
  if (response.headers.get("WWW-Authenticate") === 'Bearer realm="porthole"') {
    return { port, version: "", extensionPort };
  }
  const { name, signature, version } = await response.json();
  return signature === SIGNATURE && name === "porthole" ? { port, version: String(version), extensionPort } : null;
}
