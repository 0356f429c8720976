package dev.porthole.playwright.internal.chromium;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.porthole.engine.EngineScript;
import dev.porthole.engine.FrameId;
import dev.porthole.engine.TabMonitor;
import dev.porthole.playwright.internal.wire.Json;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiPredicate;
import tools.jackson.databind.JsonNode;

/** A page's frames: which session reaches each, and the worlds of its document. */
final class Frames {
    private record Key(String frameId, boolean isolated) {}

    private final TabMonitor monitor;
    private final Map<String, DevTools> owners = new ConcurrentHashMap<>();
    private final Map<Key, ExecutionContext> worlds = new ConcurrentHashMap<>();

    Frames(TabMonitor monitor) {
        this.monitor = monitor;
    }

    boolean has(String frameId) {
        return owners.containsKey(frameId);
    }

    /** Gives the engine's world, or the page's own. */
    CompletableFuture<ExecutionContext> world(FrameId frame, boolean isolated) {
        var key = new Key(frame.value(), isolated);
        ExecutionContext executionContext = worlds.get(key);
        DevTools owner = owners.get(frame.value());
        if (executionContext != null || owner == null) {
            return executionContext == null
                    ? CompletableFuture.failedFuture(ExecutionContext.replaced())
                    : completedFuture(executionContext);
        }
        // The world is announced before this is answered, whether it was on its way or had never been needed.
        return owner.send("Page.createIsolatedWorld", "frameId", frame.value(), "worldName", EngineScript.WORLD)
                .thenApply(created -> Optional.ofNullable(worlds.get(key)).orElseThrow(ExecutionContext::replaced));
    }

    void own(String frameId, DevTools session) {
        DevTools before = owners.put(frameId, session);
        if (before != null && !before.equals(session)) {
            endWorlds((key, executionContext) -> key.frameId().equals(frameId));
        }
    }

    /** Forgets what a session that has ended held. */
    void drop(DevTools session) {
        owners.forEach((frameId, owner) -> {
            if (owner.equals(session)) {
                detach(frameId);
            }
        });
    }

    void hear(DevTools session, String method, JsonNode event) {
        switch (method) {
            case "Page.frameAttached" -> own(Json.text(event, "frameId"), session);
            case "Page.frameDetached" -> {
                // A swapped frame lives on in another process.
                if (!Json.text(event, "reason").equals("swap")) {
                    detach(Json.text(event, "frameId"));
                }
            }
            case "Runtime.executionContextCreated" -> created(session, event.path("context"));
            case "Runtime.executionContextDestroyed" ->
                endWorlds((key, executionContext) -> executionContext.is(Json.text(event, "executionContextUniqueId")));
            case "Runtime.executionContextsCleared" ->
                endWorlds((key, executionContext) -> executionContext.session().equals(session));
            default -> {}
        }
    }

    private void created(DevTools session, JsonNode context) {
        JsonNode details = context.path("auxData");
        boolean isolated = Json.text(context, "name").equals(EngineScript.WORLD);
        if (isolated || details.path("isDefault").asBoolean(false)) {
            String frameId = Json.text(details, "frameId");
            own(frameId, session);
            ExecutionContext before = worlds.put(new Key(frameId, isolated), new ExecutionContext(session, context));
            if (before != null && !before.is(Json.text(context, "uniqueId"))) {
                before.end();
            }
        }
    }

    private void detach(String frameId) {
        owners.remove(frameId);
        endWorlds((key, executionContext) -> key.frameId().equals(frameId));
        monitor.frameDetached(new FrameId(frameId));
    }

    private void endWorlds(BiPredicate<Key, ExecutionContext> which) {
        worlds.forEach((key, executionContext) -> {
            if (which.test(key, executionContext)) {
                worlds.remove(key);
                executionContext.end();
            }
        });
    }
}
