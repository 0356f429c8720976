// A browser on the DevTools pipe, with no library in between.
import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

// Those of Porthole's flags that save time.
const FLAGS = [
  "--headless",
  "--no-sandbox",
  "--no-first-run",
  "--no-startup-window",
  "--password-store=basic",
  "--allow-pre-commit-input",
  "--disable-background-networking",
  "--disable-component-extensions-with-background-pages",
  "--disable-component-update",
  "--disable-field-trial-config",
  "--disable-sync",
  "--disable-features=" +
    [
      "InitialWebUI,PreloadTopChromeWebUI,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,WebUIOmniboxPopup",
      "WebUIReloadButton,SpareRendererForSitePerProcess,RenderDocument,ScriptStreaming,BackForwardCache,PaintHolding",
      "AutofillServerCommunication,NetworkTimeServiceQuerying,MediaRouter,OptimizationHints,Translate",
    ].join(),
];

export function launch(executable) {
  const profile = mkdtempSync(join(tmpdir(), "porthole-loads-"));
  const browser = spawn(executable, [...FLAGS, `--user-data-dir=${profile}`, "--remote-debugging-pipe"], {
    stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"],
  });
  const messages = new EventEmitter();
  let lastId = 0;
  let unfinished = "";
  browser.stdio[4].setEncoding("utf8").on("data", (data) => {
    const texts = (unfinished + data).split("\0");
    unfinished = texts.pop();
    for (const message of texts.map((text) => JSON.parse(text))) {
      messages.emit(message.id ? `reply ${message.id}` : `${message.sessionId} ${message.method}`, message);
    }
  });

  function post(method, params, sessionId) {
    browser.stdio[3].write(`${JSON.stringify({ id: ++lastId, method, params, sessionId })}\0`);
    return lastId;
  }

  return {
    async send(method, params = {}, sessionId = undefined) {
      const [{ result, error }] = await once(messages, `reply ${post(method, params, sessionId)}`);
      if (error) throw new Error(`${method}: ${error.message}`);
      return result;
    },
    next: (method, sessionId) => once(messages, `${sessionId} ${method}`),
    async close() {
      post("Browser.close");
      await once(browser, "exit");
      rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
