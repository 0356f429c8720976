package dev.porthole.playwright.internal.driver;

import dev.porthole.devtools.shared.connection.DevToolsClient;
import dev.porthole.playwright.internal.wire.Fields;
import dev.porthole.playwright.internal.wire.Futures;
import dev.porthole.playwright.internal.wire.RemoteObject;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** Chromium's DevTools connection, taken over from Playwright, which hears no more of the browser than its end. */
public final class RelayChannel implements DevToolsClient.Channel {
    private final RemoteObject browser;
    private final CompletableFuture<Consumer<String>> receiver = new CompletableFuture<>();
    private final CompletableFuture<Void> ended = new CompletableFuture<>();

    private RelayChannel(RemoteObject browser) {
        this.browser = browser;
    }

    public static CompletableFuture<RelayChannel> open(RemoteObject browser) {
        var channel = new RelayChannel(browser);
        // Not queued: a page that floods its console is then slowed down, and cannot fill the heap.
        browser.on("devToolsMessage", message -> channel.receiver.join().accept(Fields.text(message, "text")));
        browser.onGone(() -> channel.ended.complete(null));
        return browser.callRelay("devToolsTakeOver").thenApply(none -> channel);
    }

    @Override
    public void write(String message) {
        Futures.unattended(browser.callRelay("devToolsSend", "text", message));
    }

    @Override
    public void read(Consumer<String> newReceiver) {
        receiver.complete(newReceiver);
        ended.join();
    }
}
