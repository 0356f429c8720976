package dev.porthole.devtools.internal.reuse;

import static dev.porthole.engine.shared.Json.object;

import dev.porthole.devtools.internal.MethodCall;
import dev.porthole.devtools.internal.page.AttachedTab;
import dev.porthole.devtools.internal.page.ExecutionContext;
import dev.porthole.devtools.internal.page.MainDocument;
import dev.porthole.devtools.internal.page.TargetKind;
import dev.porthole.devtools.internal.session.BrowserSession;
import dev.porthole.devtools.internal.session.LaunchedBrowser;
import dev.porthole.devtools.shared.connection.BrowserDevTools;
import dev.porthole.devtools.shared.connection.DevToolsConnection;
import dev.porthole.devtools.shared.connection.DevToolsFutures;
import dev.porthole.engine.EngineScript;
import dev.porthole.engine.shared.Json;
import dev.porthole.shared.Linker;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Makes a closed session's one tab, and its browser context, as they were when new. That keeps the renderer and the
 * code that it has compiled, which are most of what a new context costs. A {@link TabReuseEligibility} says when it is enough.
 */
public final class TabReset {
    /** Only a page that has begun to loop since its last command takes long. */
    private static final long TIMEOUT_MILLIS = 5_000;

    /** A tab is discarded after this many reuses, to bound the renderer's memory. */
    private static final int MOST_REUSES = 100;

    private static final String FUNCTION = Linker.link(TabReset.class, "reset.js") + ".reset";
    private static final String EMPTIED = "{\"type\":\"emptied\"}";

    private final DevToolsConnection connection;
    private final BrowserDevTools browser;
    private final AttachedTab tab;
    private final String origin;

    public TabReset(DevToolsConnection connection, BrowserDevTools browser, AttachedTab tab) {
        this.connection = connection;
        this.browser = browser;
        this.tab = tab;
        origin = tab.session().visitedOrigins().stream().findFirst().orElse("null");
    }

    /** Why a reset would not be enough for this session, if it would not. */
    public static Optional<String> obstacle(BrowserSession session) {
        if (session.reuseCount() >= MOST_REUSES) {
            return Optional.of("long use");
        }
        return session.visitedOrigins().size() > 1
                ? Optional.of("a second origin")
                : session.reuse().obstacle();
    }

    /** Fails if any part does, and the context must then be thrown away. */
    public CompletableFuture<Void> run(BrowserSession nextSession) {
        ObjectNode target = object().put("targetId", tab.root().targetId()).put("flatten", true);
        CompletableFuture<String> sessionId = browser.send("Target.attachToTarget", target)
                .thenApply(attached -> attached.path("sessionId").asString());
        CompletableFuture<Void> done = tab.session()
                .clock()
                .withdraw()
                .thenCompose(withdrawn -> engineWorld())
                .thenCompose(this::prepareToLeave)
                .thenCompose(prepared -> sessionId)
                .thenCompose(held -> leave(held, nextSession))
                // The page ran on until it was left.
                .thenRun(() -> obstacle(tab.session()).ifPresent(late -> require(false, late)))
                .orTimeout(TIMEOUT_MILLIS, TimeUnit.MILLISECONDS);
        // The events that it waits for would never come, and the next session waits for it.
        DevToolsFutures.ignore(
                tab.death().thenRun(() -> done.completeExceptionally(new IllegalStateException("a dead tab"))));
        return done;
    }

    private CompletableFuture<ExecutionContext> engineWorld() {
        String main = tab.frames().main();
        Supplier<Optional<ExecutionContext>> known = () -> tab.frames().world(main, true);
        ObjectNode params = object().put("frameId", main).put("worldName", EngineScript.WORLD);
        return known.get()
                .map(CompletableFuture::completedFuture)
                .orElseGet(() -> send(new MethodCall("Page.createIsolatedWorld", params))
                        .get(0)
                        .thenApply(made -> known.get().orElseThrow()));
    }

    /** With scripts off, the page can neither object nor write as it leaves. The engine's world is not affected. */
    private CompletableFuture<Void> prepareToLeave(ExecutionContext context) {
        ObjectNode params = object().put("expression", call())
                .put("uniqueContextId", context.uniqueId())
                .put("awaitPromise", true);
        return send(scripts(false), new MethodCall("Runtime.evaluate", params))
                .get(1)
                .thenAccept(reply ->
                        require(reply.path("result").path("value").asBoolean(false), "the origin or a permission"));
    }

    /**
     * Goes to a blank document, and clears what the page left. The launcher asks for that document because a new tab has no
     * origin, and one that the extension asked for would have its origin.
     */
    private CompletableFuture<Void> leave(String sessionId, BrowserSession nextSession) {
        CompletableFuture<Void> emptied = emptied();
        CompletableFuture<Void> done = tab.waiters().next("Page.frameNavigated").thenCompose(commit -> {
            JsonNode frame = commit.path("frame");
            boolean blank = frame.path("url").asString("").equals(MainDocument.BLANK);
            require(blank && !frame.has("parentId"), "a navigation of the page's own");
            require(emptied.isDone(), "a page that left without being emptied");
            CompletableFuture<Void> loaded = loaded();
            CompletableFuture<Void> workersEnded = new WorkerShutdown(browser, sessionId)
                    .of(tab.session().reuse().pageHasGone());
            CompletableFuture<Void> tabReset = all(List.of(loaded, workersEnded))
                    .thenCompose(quiet -> {
                        DevToolsFutures.ignore(
                                browser.send("Target.detachFromTarget", object().put("sessionId", sessionId)));
                        return reset(nextSession);
                    });
            return all(List.of(tabReset, workersEnded.thenCompose(ended -> clearStores())));
        });
        DevToolsFutures.ignore(browser.send(sessionId, "Page.navigate", object().put("url", MainDocument.BLANK)));
        return done;
    }

    /** Completes with the last event of the navigation, so that none of them reaches the next session. */
    private CompletableFuture<Void> loaded() {
        return tab.waiters()
                .next("Page.frameStoppedLoading")
                .thenAccept(stop ->
                        require(tab.frames().isMain(stop.path("frameId").asString("")), "a frame that still loads"));
    }

    private CompletableFuture<Void> emptied() {
        return tab.waiters()
                .next("Runtime.bindingCalled")
                .thenCompose(report -> report.path("payload").asString("").equals(EMPTIED)
                        ? CompletableFuture.<Void>completedFuture(null)
                        : emptied());
    }

    /** The page and its workers are gone by now, and the blank one that is still being set up uses none of this. */
    private CompletableFuture<Void> clearStores() {
        List<MethodCall> calls = new ArrayList<>();
        // With the cache go strict transport security and the answers to preflights.
        calls.add(new MethodCall("Network.clearBrowserCache"));
        if (!origin.equals("null")) {
            calls.add(new MethodCall(
                    "Storage.clearDataForOrigin", object().put("origin", origin).put("storageTypes", "all")));
        }
        return all(send(calls.toArray(MethodCall[]::new)));
    }

    private CompletableFuture<Void> reset(BrowserSession nextSession) {
        List<MethodCall> calls = new ArrayList<>(nextSession.overrides().interceptionCalls(TargetKind.PAGE));
        if (calls.equals(tab.session().overrides().interceptionCalls(TargetKind.PAGE))) {
            calls.clear();
        }
        // The tab remembers the pointer across documents. The release also saves the move from waiting for a frame.
        calls.add(pointerOffThePage("mouseMoved", "none"));
        calls.add(pointerOffThePage("mouseReleased", "left"));
        calls.add(scripts(true));
        calls.add(new MethodCall("Page.resetNavigationHistory"));
        List<CompletableFuture<JsonNode>> replies = new ArrayList<>(send(calls.toArray(MethodCall[]::new)));
        replies.add(browser.send("Storage.clearCookies", LaunchedBrowser.in(nextSession)));
        return all(replies);
    }

    private static CompletableFuture<Void> all(List<? extends CompletableFuture<?>> parts) {
        return CompletableFuture.allOf(parts.toArray(CompletableFuture<?>[]::new));
    }

    private List<CompletableFuture<JsonNode>> send(MethodCall... calls) {
        return connection.send(Stream.of(calls).map(call -> call.to(tab.root())).toList());
    }

    private String call() {
        return "(" + FUNCTION + ")(" + Json.MAPPER.writeValueAsString(origin) + ", () => " + EngineScript.BINDING + "('"
                + EMPTIED + "'))";
    }

    private static MethodCall pointerOffThePage(String type, String button) {
        return new MethodCall(
                "Input.dispatchMouseEvent",
                object().put("type", type).put("x", -1).put("y", -1).put("button", button));
    }

    private static MethodCall scripts(boolean on) {
        return new MethodCall("Emulation.setScriptExecutionDisabled", object().put("value", !on));
    }

    static void require(boolean holds, String obstacle) {
        if (!holds) {
            throw new IllegalStateException(obstacle);
        }
    }
}
