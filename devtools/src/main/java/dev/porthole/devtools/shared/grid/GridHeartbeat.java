package dev.porthole.devtools.shared.grid;

import dev.porthole.devtools.shared.connection.DevToolsFutures;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/**
 * Asks after a session for as long as it is used. A hub leaves a DevTools connection open when the node behind it dies,
 * so nothing else would tell.
 *
 * @param ended completes when the session is no longer used; the heartbeat completes it when the node is dead
 */
record GridHeartbeat(WebDriverClient grid, String sessionPath, CompletableFuture<Void> ended) {
    private static final Duration INTERVAL = Duration.ofMillis(700);
    private static final Duration PATIENCE = Duration.ofSeconds(10);
    private static final int MISSES_OF_THE_DEAD = 2;

    void start() {
        schedule(0);
    }

    private void schedule(int misses) {
        if (misses == MISSES_OF_THE_DEAD) {
            ended.complete(null);
        } else {
            CompletableFuture.delayedExecutor(INTERVAL.toMillis(), TimeUnit.MILLISECONDS)
                    .execute(() -> ask(misses));
        }
    }

    private void ask(int misses) {
        if (!ended.isDone()) {
            // The node's driver answers this without asking the browser, so a busy page cannot look like a dead node.
            DevToolsFutures.ignore(grid.send("GET", sessionPath + "/timeouts", null, PATIENCE)
                    .whenComplete((alive, failure) -> schedule(failure == null ? 0 : misses + 1)));
        }
    }
}
