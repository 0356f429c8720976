// The service worker. Chrome wakes it only for listeners that are added while it loads, so they are added here.
import { connectToLauncher, keepConnecting } from "./connection/connect.js";
import { relayDebuggerEvents } from "./relay/debugger.js";
import { relayDownloads } from "./relay/downloads.js";
import { readLaunchConfig } from "./settings.js";
import { answerPopup, stop } from "./status.js";
import { relayTabEvents } from "./tabs/events.js";

const KEEP_ALIVE_MS = 20_000;

const started = start();

relayDebuggerEvents(stop);
relayTabEvents();
relayDownloads();
answerPopup(started);
// Being woken is all that these two are for: loading this file connects.
chrome.runtime.onStartup.addListener(() => undefined);
chrome.alarms.onAlarm.addListener(() => undefined);

async function start() {
  // Any extension API call resets Chrome's 30 s idle timer, with or without a connection.
  setInterval(() => void chrome.runtime.getPlatformInfo(), KEEP_ALIVE_MS);
  const launch = await readLaunchConfig();
  if (launch) {
    connectToLauncher(launch);
  } else {
    await chrome.alarms.create("revive", { periodInMinutes: 0.5 });
    await keepConnecting();
  }
}
