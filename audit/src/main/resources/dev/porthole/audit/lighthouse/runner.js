// Runs in Node, and holds the audit browser. It takes one JSON message a line on its input, answers likewise on its
// output, and closes the browser when its input ends, which also happens if Porthole is killed.
//
// Arguments: the directory in which Lighthouse is installed, the browser's executable, and its arguments.

/**
 * @typedef {object} Job
 * @property {string} url
 * @property {string} category
 * @property {string} device
 * @property {boolean} guarded whether Porthole is asked before each document is fetched
 * @property {boolean} hasHeaders whether Porthole is asked for headers to add to each request
 * @property {{ username?: string, password?: string }} proxyLogin
 * @property {object[]} cookies
 * @property {Record<string, string>} localStorage
 * @property {Record<string, string>} sessionStorage
 */

const node = Reflect.get(globalThis, "process");
const { createRequire } = node.getBuiltinModule("module");
const { join } = node.getBuiltinModule("path");
const { createInterface } = node.getBuiltinModule("readline");
const { pathToFileURL } = node.getBuiltinModule("url");

const STAGES = new Map([
  ["Navigating to http", "Loading the page"],
  ["Analyzing and running audits", "Running the audits"],
]);

const [installation, executablePath, ...browserArguments] = node.argv.slice(2);
const { resolve } = createRequire(join(installation, "package.json"));
/** @param {string} name */
const load = (name) => import(pathToFileURL(resolve(name)).href);

/** @type {Map<string, (allowed: boolean, headers: Record<string, string>) => void>} */
const questions = new Map();
const launching = load("puppeteer-core").then(({ launch }) =>
  launch({ executablePath, pipe: true, defaultViewport: null, args: browserFlags() }),
);
const loading = Promise.all([load("lighthouse"), load("lighthouse/core/lib/lighthouse-logger.js")]).then(
  ([library, { default: log }]) => {
    log.events.addListener("status", (/** @type {string[]} */ [, status]) => {
      for (const [start, stage] of STAGES) if (String(status).startsWith(start)) tell({ stage });
    });
    return library;
  },
);
launching.then(() => tell({ started: true }), tellError);
// Its failure is told in answer to the job.
void Promise.allSettled([loading]);

createInterface({ input: node.stdin })
  .on("line", (/** @type {string} */ line) => {
    const { job, question, allowed, headers } = JSON.parse(line);
    if (job) void audit(job).then(tell, tellError);
    else questions.get(question)?.(allowed, headers);
  })
  .on("close", () => launching.then((browser) => browser.close()).finally(() => node.exit()));

/** @param {object} message */
function tell(message) {
  node.stdout.write(`${JSON.stringify(message)}\n`);
}

/** @param {any} error */
function tellError(error) {
  tell({ error: String(error?.message ?? error) });
}

function browserFlags() {
  const flags = ["--disable-component-update", "--disable-domain-reliability", ...browserArguments];
  // Chromium will not start as root with its sandbox on.
  return node.getuid?.() === 0 ? [...flags, "--no-sandbox"] : flags;
}

/** @param {Job} job */
async function audit(job) {
  const [browser, { default: lighthouse, desktopConfig }] = await Promise.all([launching, loading]);
  // A context for each audit, so that none finds what another cached or stored.
  const context = await browser.createBrowserContext();
  const intercepts = job.guarded || job.hasHeaders || job.proxyLogin.username !== undefined;
  const guard = intercepts ? await interceptRequests(await browser.target().createCDPSession(), job) : null;
  try {
    await context.setCookie(...job.cookies);
    const page = await context.newPage();
    await page.evaluateOnNewDocument(seedStorage, new URL(job.url).origin, job.localStorage, job.sessionStorage);
    const flags = { onlyCategories: [job.category], disableFullPageScreenshot: true, logLevel: "silent" };
    const { lhr } = await lighthouse(job.url, flags, job.device === "desktop" ? desktopConfig : undefined, page);
    const { lighthouseVersion, fetchTime, finalDisplayedUrl, runtimeError, runWarnings, categories, audits } = lhr;
    return {
      result: { lighthouseVersion, fetchTime, finalDisplayedUrl, runtimeError, runWarnings, categories, audits },
    };
  } finally {
    await context.close();
    await guard?.detach();
  }
}

/**
 * Holds requests until Porthole has said whether its policy allows each, and which headers it gets. Answers a proxy
 * that asks for a login.
 *
 * @param {Awaited<typeof launching>} session
 * @param {Job} job
 */
async function interceptRequests(session, { hasHeaders, proxyLogin }) {
  /** @type {(method: string, params: object) => void} An answer fails only if the page has given the request up. */
  const answer = (method, params) => session.send(method, params).catch(() => undefined);
  session.on("Fetch.requestPaused", (/** @type {any} */ { requestId, request, resourceType }) => {
    questions.set(requestId, (allowed, added) => {
      questions.delete(requestId);
      const all = Object.entries({ ...request.headers, ...added }).map(([name, value]) => ({ name, value }));
      if (!allowed) answer("Fetch.failRequest", { requestId, errorReason: "BlockedByClient" });
      else answer("Fetch.continueRequest", { requestId, headers: Object.keys(added).length > 0 ? all : undefined });
    });
    tell({ question: requestId, url: request.url, isDocument: resourceType === "Document" });
  });
  const challenged = new Set();
  session.on("Fetch.authRequired", (/** @type {any} */ { requestId, authChallenge }) => {
    const provides = authChallenge.source === "Proxy" && !challenged.has(requestId);
    challenged.add(requestId);
    const authChallengeResponse = provides
      ? { response: "ProvideCredentials", ...proxyLogin }
      : { response: "CancelAuth" };
    answer("Fetch.continueWithAuth", { requestId, authChallengeResponse });
  });
  await session.send("Fetch.enable", {
    patterns: [hasHeaders ? { urlPattern: "*" } : { resourceType: "Document" }],
    handleAuthRequests: proxyLogin.username !== undefined,
  });
  return session;
}

/**
 * Runs in the page, ahead of its scripts.
 *
 * @param {string} origin
 * @param {Record<string, string>} local
 * @param {Record<string, string>} session
 */
function seedStorage(origin, local, session) {
  if (window !== top || location.origin !== origin) return;
  for (const [key, value] of Object.entries(local)) localStorage.setItem(key, value);
  for (const [key, value] of Object.entries(session)) sessionStorage.setItem(key, value);
}
