package dev.porthole.devtools.internal.session;

import static dev.porthole.engine.shared.Json.object;

import dev.porthole.devtools.internal.page.AttachedTab;
import dev.porthole.devtools.internal.reuse.SharedWorker;
import dev.porthole.devtools.shared.connection.BrowserDevTools;
import dev.porthole.devtools.shared.connection.DevToolsFutures;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Listens to shared workers, which no tab hears, because what they do decides whether a tab can be reused. */
final class SharedWorkers {
    private final BrowserDevTools browser;
    private final Map<String, SharedWorker> bySessionId = new ConcurrentHashMap<>();

    SharedWorkers(BrowserDevTools browser) {
        this.browser = browser;
    }

    /** Starts to listen to a worker that the browser has paused before its first statement, and lets it run. */
    void attached(String sessionId, String targetId, Optional<AttachedTab> startedBy) {
        startedBy.ifPresent(tab -> {
            bySessionId.put(sessionId, SharedWorker.started(tab, targetId));
            DevToolsFutures.ignore(browser.send(sessionId, "Network.enable", object()));
        });
        resume(sessionId);
    }

    void handle(BrowserDevTools.Event event) {
        String sessionId = event.sessionId();
        if (sessionId == null) {
            if (event.method().equals("Target.detachedFromTarget")) {
                bySessionId.remove(event.params().path("sessionId").asString(""));
            }
            return;
        }
        SharedWorker worker = bySessionId.get(sessionId);
        if (worker == null) {
            return;
        }
        worker.heard(event.method(), event.params());
        // Older browsers keep the DevTools session of a worker that has ended, and pause its successor in it.
        if (event.method().equals(SharedWorker.RESTARTED)) {
            resume(sessionId);
        }
    }

    private void resume(String sessionId) {
        DevToolsFutures.ignore(browser.send(sessionId, "Runtime.runIfWaitingForDebugger", object()));
    }
}
