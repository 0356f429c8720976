package dev.porthole.playwright.internal.launch;

import dev.porthole.Settings;
import dev.porthole.devtools.shared.DevToolsBackend;
import dev.porthole.devtools.shared.connection.DevToolsClient;
import dev.porthole.devtools.shared.connection.DevToolsFutures;
import dev.porthole.playwright.internal.driver.RelayChannel;
import dev.porthole.playwright.internal.wire.RemoteObject;
import dev.porthole.port.Backend;
import dev.porthole.port.Deadline;

/** Chromium, driven by the DevTools driver that all backends share. Playwright only carries the messages. */
public final class ChromiumBackend {
    private ChromiumBackend() {}

    public static Backend over(LocalBrowser browser, Settings settings) {
        RemoteObject remote = browser.remote();
        var channel =
                DevToolsFutures.await(RelayChannel.open(remote), Deadline.after(settings.get(Settings.LOAD_TIMEOUT)));
        DevToolsClient client = DevToolsClient.start(
                channel, browser.scratch(), () -> remote.loss().orElse("The browser has been closed."));
        return DevToolsBackend.direct(client, () -> release(browser, client), settings);
    }

    private static void release(LocalBrowser browser, DevToolsClient client) {
        // If the client has ended before the browser, the watchdog gave it up. A frozen process would not close.
        if (!browser.remote().isGone() && client.probe().isCompletedExceptionally()) {
            browser.driver().cut("The browser was given up.");
        }
        browser.close();
    }
}
