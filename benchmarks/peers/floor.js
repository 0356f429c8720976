// The floor: the suite's page loads and input, straight over DevTools, in one tab a worker. It waits until a target
// exists and checks nothing else, but for each scenario's last text, which proves that the input arrived.
import { readFileSync } from "node:fs";
import { launch } from "./devtools.js";

const { BENCHMARK_BROWSER, BENCHMARK_URL } = process.env;
const TIMEOUT_MS = 10_000;
const ENTER = { key: "Enter", code: "Enter", windowsVirtualKeyCode: 13 };

/** Runs in the page. Gives the target's centre once it is there. */
async function reach({ verb, text, target: { kind, name, css, holder, holderText } }, timeout) {
  const holding = (scope, selector, words) =>
    [...scope.querySelectorAll(selector)].find((each) => each.textContent.includes(words));
  const words = verb === "SEE" ? text : kind === "label" || kind === "placeholder" ? "" : name;
  for (const end = performance.now() + timeout; performance.now() < end;) {
    const scope = holder ? holding(document, holder === "row" ? "tr" : "li", holderText) : document;
    const element = scope && holding(scope, css, words);
    if (element) {
      if (verb === "FILL") {
        element.focus();
        element.select();
      }
      element.scrollIntoViewIfNeeded();
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    }
    await new Promise((changed) => {
      const observer = new MutationObserver(() => changed(observer.disconnect()));
      observer.observe(document, { subtree: true, childList: true, characterData: true });
      setTimeout(changed, timeout);
    });
  }
  return null;
}

async function work(browser, queue) {
  const { browserContextId } = await browser.send("Target.createBrowserContext");
  const { targetId } = await browser.send("Target.createTarget", { url: "about:blank", browserContextId });
  const { sessionId } = await browser.send("Target.attachToTarget", { targetId, flatten: true });
  const send = (method, params) => browser.send(method, params, sessionId);
  await send("Page.enable");
  await send("Emulation.setFocusEmulationEnabled", { enabled: true });
  await send("Emulation.setDeviceMetricsOverride", { width: 1280, height: 720, deviceScaleFactor: 1, mobile: false });

  async function find(step) {
    const expression = `(${reach})(${JSON.stringify(step)}, ${TIMEOUT_MS})`;
    const look = () => send("Runtime.evaluate", { expression, awaitPromise: true, returnByValue: true });
    // A navigation ends the first look.
    const { result } = await look().catch(look);
    if (!result.value) throw new Error(`Not found: ${JSON.stringify(step)}`);
    return result.value;
  }

  const mouse = (type, point) => send("Input.dispatchMouseEvent", { type, ...point });
  async function click(step) {
    const point = await find(step);
    const pressed = { ...point, button: "left", clickCount: 1 };
    await Promise.all([mouse("mouseMoved", point), mouse("mousePressed", pressed), mouse("mouseReleased", pressed)]);
  }

  const verbs = {
    OPEN: ({ text }) =>
      Promise.all([
        browser.next("Page.loadEventFired", sessionId),
        send("Page.navigate", { url: BENCHMARK_URL + text }),
      ]),
    FILL: (step) => find(step).then(() => send("Input.insertText", { text: step.text })),
    ENTER: () =>
      Promise.all([
        send("Input.dispatchKeyEvent", { type: "keyDown", text: "\r", ...ENTER }),
        send("Input.dispatchKeyEvent", { type: "keyUp", ...ENTER }),
      ]),
    CLICK: click,
    CHECK: click,
    HOVER: async (step) => mouse("mouseMoved", await find(step)),
  };

  for (let scenario = queue.shift(); scenario; scenario = queue.shift()) {
    for (const step of scenario.steps) await verbs[step.verb]?.(step);
    await find(scenario.steps.at(-1));
    await send("Runtime.evaluate", { expression: "localStorage.clear()" });
  }
}

const browser = launch(BENCHMARK_BROWSER);
try {
  const queue = JSON.parse(readFileSync("suite.json", "utf8"));
  await Promise.all(Array.from({ length: Number(process.argv[2]) }, () => work(browser, queue)));
} finally {
  await browser.close();
}
