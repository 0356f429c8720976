// Loaded into Playwright's driver, ahead of it. It adds a few methods to the driver's protocol, which pass the
// browser's own protocol through. Relay.java and RelayChannel.java call them. They use Playwright's internals, which is
// one reason why PlaywrightRelease refuses a release it does not know.
const node = Reflect.get(globalThis, "process");
const load = node.getBuiltinModule("module").createRequire(node.argv[1]);
load("./lib/bootstrap");
const { DispatcherConnection } = load("./lib/coreBundle").server;

// Under a policy against debugging, a browser says so and runs on. Ending it fails the launch at once, with those words.
load("node:diagnostics_channel").subscribe("child_process", (/** @type {any} */ { process: child }) =>
  child.once("spawn", () =>
    child.stderr?.on("data", (/** @type {object} */ said) => {
      if (String(said).includes("remote debugging is disallowed")) child.kill();
    }),
  ),
);

/** @typedef {(event: string, params: object) => void} Emit */
/** @typedef {{ origin?: string, headers: Record<string, string>, login?: object }} Access */
/** @typedef {{ text: string, method: string, params: object, expression: string } & Access} Call */

/**
 * Diverts all of Chromium's messages. Playwright's CDPSession would not do: Playwright would still resume new pages
 * before they are set up, and dismiss their dialogs.
 * @param {any} browser @param {Emit} emit
 */
async function takeOver(browser, emit) {
  await browser._session.send("Target.setAutoAttach", {
    autoAttach: false,
    waitForDebuggerOnStart: false,
    flatten: true,
  });
  // As text, so that a message that is too deep for Java's parser fails one call and not the connection.
  browser._connection._transport.onmessage = (/** @type {object} */ message) =>
    emit("devToolsMessage", { text: JSON.stringify(message) });
}

/** Tells of the connection's end ahead of all that follows from it. @param {any} browser @param {Emit} emit */
function watchConnection(browser, emit) {
  const transport = browser._connection._transport;
  const { onclose } = transport;
  if (!onclose) return;
  transport.onclose = (/** @type {string | undefined} */ reason) => {
    emit("connectionEnded", {});
    onclose(reason);
  };
}

/** @type {WeakMap<object, Promise<any>>} what each of Firefox's requests sent, which Playwright does not ask for */
const bodies = new WeakMap();

/** @param {any} page @param {Emit} emit */
function watchFirefoxPage(page, emit) {
  const { _session: session, _networkManager: network } = page.delegate;
  session.on("script.message", (/** @type {any} */ { channel, data }) => emit("bidiMessage", { channel, data }));
  session.on("network.beforeRequestSent", (/** @type {any} */ { request }) => {
    const known = request.bodySize > 0 && network._requests.get(request.request);
    if (!known) return;
    bodies.set(
      known.request,
      session.sendMayFail("network.getData", { request: request.request, dataType: "request" }),
    );
  });
  // A download that a script makes has no id, and Playwright would drop it.
  for (const event of ["browsingContext.downloadWillBegin", "browsingContext.downloadEnd"]) {
    session.prependListener(
      event,
      (/** @type {any} */ details) => (details.download ??= details.navigation ?? details.url),
    );
  }
}

/**
 * Amends Playwright's answers to a Firefox page's paused requests. Its own options would not do: it repeats a header
 * on a redirect to any origin, and gives a proxy's password to any site that asks for one.
 * @param {any} page @param {Access} access
 */
function authorizeFirefoxPage(page, { origin, headers, login }) {
  const session = page.delegate._session;
  const ours = Object.entries(headers).map(([name, value]) => ({ name, value: { type: "string", value } }));
  /** @type {Map<string, { url: string, headers: typeof ours, byProxy?: boolean, answered?: boolean }>} */
  const open = new Map();
  session.prependListener("network.beforeRequestSent", (/** @type {any} */ { request }) =>
    open.set(request.request, { ...open.get(request.request), url: request.url, headers: request.headers }),
  );
  session.prependListener("network.authRequired", (/** @type {any} */ { request, response }) => {
    const known = open.get(request.request);
    if (known) known.byProxy = response.status === 407;
  });
  for (const end of ["network.responseCompleted", "network.fetchError"]) {
    session.on(end, (/** @type {any} */ { request }) => open.delete(request.request));
  }
  const send = session.send.bind(session);
  session.send = (/** @type {string} */ method, /** @type {any} */ params) => {
    const request = open.get(params?.request);
    if (request && origin && method === "network.continueRequest") {
      const isOurOrigin = new URL(request.url).origin === new URL(origin).origin;
      // Firefox copies a request's headers to its redirect, so elsewhere ours are taken out again.
      const kept = (params.headers ?? request.headers).filter(
        (/** @type {(typeof ours)[0]} */ { name, value }) =>
          !ours.some(
            (our) => our.name.toLowerCase() === name.toLowerCase() && (isOurOrigin || our.value.value === value.value),
          ),
      );
      return send(method, { ...params, headers: isOurOrigin ? [...kept, ...ours] : kept });
    }
    if (request?.byProxy && method === "network.continueWithAuth") {
      const credentials = login && !request.answered && { type: "password", ...login };
      request.answered = true;
      const answer = credentials ? { action: "provideCredentials", credentials } : { action: "cancel" };
      return send(method, { request: params.request, ...answer });
    }
    return send(method, params);
  };
}

/** @type {Map<string, (subject: any, params: Call, emit: Emit) => Promise<unknown>>} */
const methods = new Map([
  ["devToolsTakeOver", async (browser, params, emit) => takeOver(browser, emit)],
  ["devToolsSend", async (browser, { text }) => browser._connection._transport.send(JSON.parse(text))],
  ["ping", async (driver) => ({ alive: Boolean(driver) })],
  ["watchConnection", async (browser, params, emit) => watchConnection(browser, emit)],
  ["evaluatePlainly", async (frame, { expression }) => (await frame.mainContext()).rawEvaluateJSON(expression)],
  [
    "bidiFrame",
    async ({ _page: page, _id: context }, { expression }) => {
      const call = { expression, target: { context }, awaitPromise: false };
      const { result } = await page.delegate._session.send("script.evaluate", call);
      return { guid: page.frameManager.frame(result?.value?.context)?.guid };
    },
  ],
  ["bidiWatch", async (page, params, emit) => watchFirefoxPage(page, emit)],
  ["bidiAuthorize", async (page, access) => authorizeFirefoxPage(page, access)],
  ["bidiBody", async (request) => bodies.get(request)],
  ["bidiSend", async (browser, { method, params }) => browser._browserSession.send(method, params)],
  // A page has the id of its main frame.
  ["bidiId", async (subject) => ({ id: subject._browserContextId ?? (subject.mainFrame?.() ?? subject)._id })],
]);

const dispatch = DispatcherConnection.prototype.dispatch;

/** @param {{ id: number, guid: string, method: string, params: Call }} message */
DispatcherConnection.prototype.dispatch = async function (message) {
  const { id, guid, params } = message;
  const [scope, name = ""] = message.method.split(".");
  const method = scope === "relay" && methods.get(name);
  if (!method) return dispatch.call(this, message);
  try {
    const subject = this._dispatcherByGuid.get(guid)?._object;
    if (!subject) throw new Error("The target has been closed.");
    const result = await method(subject, params, (event, details) =>
      this.onmessage({ guid, method: event, params: details }),
    );
    this.onmessage({ id, result });
  } catch (error) {
    this.onmessage({ id, error: { error: { name: "Error", message: error instanceof Error ? error.message : "" } } });
  }
};
