package dev.porthole.playwright.internal.grid;

import dev.porthole.playwright.internal.wire.Futures;
import dev.porthole.playwright.internal.wire.RemoteObject;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tools.jackson.databind.JsonNode;

/**
 * Asks after a session for as long as it is used. A hub leaves a DevTools connection open when the node behind it dies,
 * so nothing else would tell.
 */
final class GridHeartbeat {
    private static final Logger LOG = LoggerFactory.getLogger(GridHeartbeat.class);
    private static final Duration INTERVAL = Duration.ofMillis(700);
    private static final Duration PATIENCE = Duration.ofSeconds(10);
    private static final int MISSES_OF_THE_DEAD = 2;

    private final WebDriverClient grid;
    private final String sessionPath;
    private final RemoteObject browser;

    private GridHeartbeat(WebDriverClient grid, String sessionPath, RemoteObject browser) {
        this.grid = grid;
        this.sessionPath = sessionPath;
        this.browser = browser;
    }

    /** Cuts the connection to the browser once its node no longer answers. */
    static void watch(WebDriverClient grid, String sessionPath, RemoteObject browser) {
        new GridHeartbeat(grid, sessionPath, browser).schedule(0);
    }

    private void schedule(int misses) {
        CompletableFuture.delayedExecutor(INTERVAL.toMillis(), TimeUnit.MILLISECONDS)
                .execute(() -> take(misses));
    }

    private void take(int misses) {
        if (browser.isGone()) {
            return;
        }
        // The node's driver answers this without asking the browser, so a busy page cannot look like a dead node.
        CompletableFuture<JsonNode> answer = grid.send("GET", sessionPath + "/timeouts", null, PATIENCE);
        Futures.then(answer, alive -> schedule(0));
        Futures.onFailure(answer, failure -> {
            LOG.debug("The node of {} did not answer: {}", sessionPath, failure.getMessage());
            if (misses + 1 < MISSES_OF_THE_DEAD) {
                schedule(misses + 1);
            } else {
                browser.tell("devToolsCut");
            }
        });
    }
}
