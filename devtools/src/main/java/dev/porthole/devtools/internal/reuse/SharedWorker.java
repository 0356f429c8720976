package dev.porthole.devtools.internal.reuse;

import static dev.porthole.engine.shared.Json.object;

import dev.porthole.devtools.internal.MethodCall;
import dev.porthole.devtools.internal.page.AttachedTab;
import java.util.concurrent.CompletableFuture;
import tools.jackson.databind.JsonNode;

/** A shared worker that a session has started. Its requests count against the reuse of the tab as the page's do. */
public final class SharedWorker {
    public static final String RESTARTED = "Inspector.targetReloadedAfterCrash";

    private final String targetId;
    private final TabReuseEligibility reuse;
    private final CompletableFuture<String> renderer;
    private volatile boolean heardItsStart;

    private SharedWorker(AttachedTab tab, String targetId) {
        this.targetId = targetId;
        reuse = tab.session().reuse();
        renderer = tab.sendUndoable(tab.root(), new MethodCall("Runtime.getIsolateId", object()))
                .thenApply(isolate -> isolate.path("id").asString());
    }

    /** Notes the worker in the tab's session. */
    public static SharedWorker started(AttachedTab tab, String targetId) {
        var worker = new SharedWorker(tab, targetId);
        worker.reuse.workerStarted(worker);
        return worker;
    }

    String targetId() {
        return targetId;
    }

    /** Names the process of the page that started it, which is where it runs. */
    CompletableFuture<String> renderer() {
        return renderer;
    }

    public void heard(String method, JsonNode params) {
        switch (method) {
            case "Network.responseReceived" -> {
                // The request for its script has the worker's own id.
                if (params.path("requestId").asString("").equals(targetId)) {
                    heardItsStart = true;
                }
            }
            case "Inspector.workerScriptLoaded", "Network.requestWillBeSent" -> {
                if (!heardItsStart) {
                    reuse.lasts("a shared worker that another debugger let run before we listened");
                }
            }
            case RESTARTED -> reuse.lasts("a shared worker that was restarted");
            default -> {
                // It says nothing about the worker's start.
            }
        }
        if (method.startsWith("Network.")) {
            reuse.heard(method, params, false);
        }
    }
}
