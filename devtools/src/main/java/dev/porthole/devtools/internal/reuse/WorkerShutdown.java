package dev.porthole.devtools.internal.reuse;

import static dev.porthole.engine.shared.Json.object;

import dev.porthole.devtools.shared.connection.BrowserDevTools;
import dev.porthole.devtools.shared.connection.DevToolsFutures;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import tools.jackson.databind.JsonNode;

/**
 * Ends the shared workers of a tab that has left its page, and waits until their threads are gone. The browser reports a
 * worker's end as soon as it has asked for it, but one that is busy can go on writing and sending for two seconds.
 */
final class WorkerShutdown {
    /** No event tells that a thread has ended. */
    private static final Executor AFTER_A_PAUSE = CompletableFuture.delayedExecutor(2, TimeUnit.MILLISECONDS);

    /** A new context costs less than a longer wait. */
    private static final int MOST_PAUSES = 100;

    private final BrowserDevTools browser;
    private final String tabSessionId;

    WorkerShutdown(BrowserDevTools browser, String tabSessionId) {
        this.browser = browser;
        this.tabSessionId = tabSessionId;
    }

    /** Fails if one of them ran in a process that the tab has left, because only the tab's own can be asked. */
    CompletableFuture<Void> of(List<SharedWorker> workers) {
        if (workers.isEmpty()) {
            return CompletableFuture.completedFuture(null);
        }
        // One with an extended lifetime does not end with its page. For those that have, this fails and does no harm.
        workers.forEach(worker -> DevToolsFutures.ignore(
                browser.send("Target.closeTarget", object().put("targetId", worker.targetId()))));
        CompletableFuture<JsonNode> checked = send("Runtime.getIsolateId");
        for (SharedWorker worker : workers) {
            checked = checked.thenCombine(worker.renderer(), (isolate, renderer) -> {
                TabReset.require(renderer.equals(isolate.path("id").asString()), "a worker in another process");
                return isolate;
            });
        }
        return CompletableFuture.allOf(checked, send("Performance.enable")).thenCompose(enabled -> noneRuns(0));
    }

    private CompletableFuture<Void> noneRuns(int pauses) {
        TabReset.require(pauses <= MOST_PAUSES, "a shared worker that is still busy");
        return send("Performance.getMetrics")
                .thenCompose(reply -> workerCount(reply) == 0
                        ? CompletableFuture.<Void>completedFuture(null)
                        : CompletableFuture.runAsync(() -> {}, AFTER_A_PAUSE)
                                .thenCompose(paused -> noneRuns(pauses + 1)));
    }

    private static int workerCount(JsonNode reply) {
        return reply.path("metrics")
                .valueStream()
                .filter(metric -> metric.path("name").asString("").equals("WorkerGlobalScopes"))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("a browser that does not count its workers"))
                .path("value")
                .asInt();
    }

    private CompletableFuture<JsonNode> send(String method) {
        return browser.send(tabSessionId, method, object());
    }
}
