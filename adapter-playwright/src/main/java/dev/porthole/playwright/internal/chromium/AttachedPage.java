package dev.porthole.playwright.internal.chromium;

import dev.porthole.Settings;
import dev.porthole.engine.EngineScript;
import dev.porthole.engine.FrameId;
import dev.porthole.engine.TabMonitor;
import dev.porthole.playwright.internal.session.SessionOverrides;
import dev.porthole.playwright.internal.wire.Futures;
import dev.porthole.playwright.internal.wire.Json;
import dev.porthole.port.Options;
import dev.porthole.port.emulation.Emulate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import tools.jackson.databind.JsonNode;

/** Our DevTools sessions with one page: its own, and one for each frame that runs in another process. */
final class AttachedPage {
    private final FrameId mainFrame;
    private final DevTools main;
    private final SessionOverrides sessionOverrides;
    private final TabMonitor monitor;
    private final Frames frames;
    private final Navigations navigations;
    private final Emulation emulation;
    private final ChromiumInput input;
    private final Set<DevTools> sessions = ConcurrentHashMap.newKeySet();
    private volatile CompletableFuture<JsonNode> fileChooser = new CompletableFuture<>();
    private volatile boolean closed;

    AttachedPage(String targetId, DevTools main, SessionOverrides sessionOverrides, Settings settings) {
        FrameId id = new FrameId(targetId);
        this.main = main;
        this.sessionOverrides = sessionOverrides;
        mainFrame = id;
        monitor = new TabMonitor(() -> id, settings);
        frames = new Frames(monitor);
        navigations = new Navigations(id, main, monitor);
        emulation = new Emulation(main, settings.get(Settings.HEADED));
        input = new ChromiumInput(main, monitor);
        main.onEnd(() -> {
            closed = true;
            main.loss().ifPresentOrElse(monitor::disconnected, monitor::closed);
        });
        prepare(targetId, main);
        Futures.unattended(emulation.device(sessionOverrides, sessionOverrides.emulation()));
    }

    CompletableFuture<?> emulate(Options<Emulate> changed) {
        List<CompletableFuture<?>> work = new ArrayList<>(List.of(emulation.device(sessionOverrides, changed)));
        sessions.forEach(
                session -> work.add(Futures.unlessGone(Emulation.surroundings(session, sessionOverrides, changed))));
        return Futures.all(work);
    }

    /** Completes when all that the page's processes have told so far has arrived. */
    CompletableFuture<Void> catchUp() {
        return toAll("Runtime.getIsolateId");
    }

    /** Gives the event of the next file chooser that is kept from showing. */
    CompletableFuture<JsonNode> nextFileChooser() {
        var next = new CompletableFuture<JsonNode>();
        fileChooser = next;
        return next;
    }

    CompletableFuture<Void> toAll(String method, Object... parameters) {
        return Futures.all(sessions.stream()
                .map(session -> Futures.unlessGone(session.send(method, parameters)))
                .toList());
    }

    FrameId mainFrame() {
        return mainFrame;
    }

    DevTools main() {
        return main;
    }

    TabMonitor monitor() {
        return monitor;
    }

    Frames frames() {
        return frames;
    }

    Navigations navigations() {
        return navigations;
    }

    Emulation emulation() {
        return emulation;
    }

    ChromiumInput input() {
        return input;
    }

    SessionOverrides rules() {
        return sessionOverrides;
    }

    boolean isClosed() {
        return closed;
    }

    // The answers are not waited for: the session keeps the order, and the target runs nothing until it is resumed.
    private void prepare(String frameId, DevTools session) {
        sessions.add(session);
        frames.own(frameId, session);
        session.listen((method, event) -> deliver(session, method, event));
        session.onEnd(() -> {
            sessions.remove(session);
            frames.drop(session);
        });
        String world = EngineScript.WORLD;
        session.tell("Page.enable");
        Futures.then(session.send("Page.getFrameTree"), answer -> found(session, answer.path("frameTree")));
        session.tell("Page.setLifecycleEventsEnabled", "enabled", true);
        session.tell("Network.enable", "maxPostDataSize", 1);
        session.tell("Runtime.enable");
        session.tell("Runtime.addBinding", "name", EngineScript.BINDING, "executionContextName", world);
        Map<String, Object> engine = Json.object("source", EngineScript.source(), "worldName", world);
        engine.put("runImmediately", true);
        Futures.unattended(session.sendAll("Page.addScriptToEvaluateOnNewDocument", engine));
        Futures.unattended(session.attachToEvery("iframe"));
        Futures.unattended(Emulation.surroundings(session, sessionOverrides, sessionOverrides.emulation()));
    }

    private void found(DevTools session, JsonNode tree) {
        JsonNode frame = tree.path("frame");
        frames.own(Json.text(frame, "id"), session);
        navigations.found(frame);
        tree.path("childFrames").forEach(child -> found(session, child));
    }

    private void deliver(DevTools session, String method, JsonNode event) {
        monitor.devToolsEvent(method, event);
        switch (method) {
            case "Target.attachedToTarget" -> prepareFrame(session.child(event), event);
            case "Runtime.bindingCalled" -> monitor.reported(Json.text(event, "payload"));
            case "Page.fileChooserOpened" -> fileChooser.complete(event);
            case "Input.dragIntercepted" -> input.dragBegan(event.path("data"));
            default -> {
                frames.hear(session, method, event);
                navigations.hear(method, event);
            }
        }
    }

    private void prepareFrame(DevTools session, JsonNode event) {
        prepare(Json.text(event.path("targetInfo"), "targetId"), session);
        session.resume();
    }
}
