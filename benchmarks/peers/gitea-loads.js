// The page loads of suites/gitea.feature and nothing else, straight over DevTools. It takes the number of workers.
// Each scenario begins with no cookies and an empty cache, as in the tools. A form is filled and sent by script.
import { randomUUID } from "node:crypto";
import { launch } from "./devtools.js";

const { BENCHMARK_BROWSER, BENCHMARK_URL } = process.env;
const SIGN_IN = ["/user/login", { user_name: "harbourmaster", password: "harbour-lights" }];

// Each step is an address to open, or the fields of a form to send. The last text proves that the scenario got there.
const queue = ["Lamps", "Tides", "Ropes"].flatMap((topic) => {
  const repository = `${topic}-${randomUUID().slice(0, 8)}`;
  const newIssue = `/harbourmaster/${repository}/issues/new`;
  return [
    { steps: ["/", "/explore/repos", "/explore/users", { q: topic }], text: "No matching results" },
    { steps: [...SIGN_IN, "/user/settings", { description: topic }], text: "has been updated" },
    { steps: [...SIGN_IN, "/repo/create", { repo_name: repository }, newIssue, { title: topic }], text: "#1" },
  ];
});

/** Runs in the page. */
function submit(values) {
  const fields = Object.entries(values).map(([name, value]) =>
    Object.assign(document.querySelector(`form [name=${name}]`), { value }),
  );
  fields[0].form.requestSubmit();
}

async function work(browser) {
  const { browserContextId } = await browser.send("Target.createBrowserContext");
  const { targetId } = await browser.send("Target.createTarget", { url: "about:blank", browserContextId });
  const { sessionId } = await browser.send("Target.attachToTarget", { targetId, flatten: true });
  const send = (method, params) => browser.send(method, params, sessionId);
  const evaluate = (expression) => send("Runtime.evaluate", { expression, returnByValue: true });
  await send("Page.enable");
  await send("Emulation.setDeviceMetricsOverride", { width: 1280, height: 720, deviceScaleFactor: 1, mobile: false });

  for (let scenario = queue.shift(); scenario; scenario = queue.shift()) {
    for (const step of scenario.steps) {
      await Promise.all([
        browser.next("Page.loadEventFired", sessionId),
        typeof step === "string"
          ? send("Page.navigate", { url: BENCHMARK_URL + step })
          : evaluate(`(${submit})(${JSON.stringify(step)})`),
      ]);
    }
    const { result } = await evaluate("document.body.textContent");
    if (!result.value.includes(scenario.text)) throw new Error(`The last page lacks "${scenario.text}".`);
    await Promise.all([send("Network.clearBrowserCache"), browser.send("Storage.clearCookies", { browserContextId })]);
    done++;
  }
}

let done = 0;
const browser = launch(BENCHMARK_BROWSER);
try {
  await Promise.all(Array.from({ length: Number(process.argv[2]) }, () => work(browser)));
  console.log(`${done} passed`);
} finally {
  await browser.close();
}
