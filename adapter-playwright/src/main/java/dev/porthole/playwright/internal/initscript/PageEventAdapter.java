package dev.porthole.playwright.internal.initscript;

import dev.porthole.Settings;
import dev.porthole.engine.FrameId;
import dev.porthole.engine.Interruption;
import dev.porthole.engine.TabMonitor;
import dev.porthole.engine.shared.session.NameValueLists;
import dev.porthole.playwright.internal.wire.Fields;
import dev.porthole.playwright.internal.wire.RemoteObject;
import dev.porthole.port.navigation.Readiness;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Feeds a page's monitor from Playwright's events, and keeps its frames, its address and its response. */
final class PageEventAdapter {
    private static final Set<String> STREAMS = Set.of("eventsource", "websocket", "media");
    private static final Pattern KEEPS_DOCUMENT =
            Pattern.compile("ABORTED|[Aa]borted|[Cc]ancel|Download is starting|interrupted|prompt was rejected");

    private final RemoteObject page;
    private final FrameId mainFrame;
    private final TabMonitor monitor;
    private final Map<FrameId, RemoteObject> frames = new ConcurrentHashMap<>();
    private final List<RemoteObject.Subscription> subscriptions = new ArrayList<>();
    /** The main frame's latest request for a document, and the response to it. */
    private volatile @Nullable RemoteObject request;

    private @Nullable RemoteObject answer;
    private volatile @Nullable RemoteObject superseded;
    private volatile @Nullable RemoteObject response;
    private final AtomicLong moves = new AtomicLong();
    private volatile String url;
    private volatile Consumer<String> urlListener = address -> {};

    PageEventAdapter(RemoteObject context, RemoteObject page, Settings settings) {
        this.page = page;
        RemoteObject main = page.get(page.initial().path("mainFrame"));
        FrameId id = idOf(main);
        mainFrame = id;
        monitor = new TabMonitor(() -> id, settings);
        url = Fields.text(main.initial(), "url");
        watch(main);
        page.on("frameAttached", event -> watch(page.get(event.path("frame"))));
        page.on("frameDetached", event -> {
            FrameId frame = idOf(page.get(event.path("frame")));
            frames.remove(frame);
            monitor.frameDetached(frame);
        });
        listen(context, "request", this::requested);
        listen(context, "response", this::responded);
        listen(context, "requestFinished", this::ended);
        listen(context, "requestFailed", this::ended);
        subscriptions.add(context.on("bindingCall", event -> reported(page.get(event.path("binding")))));
        page.on("crash", none -> monitor.crashed());
        page.onGone(() -> page.loss().ifPresentOrElse(monitor::disconnected, monitor::closed));
        page.onGone(() -> subscriptions.forEach(RemoteObject.Subscription::cancel));
    }

    static FrameId idOf(RemoteObject frame) {
        return new FrameId(frame.guid());
    }

    /** Whether an error ends a navigation with the old document still in place. */
    static boolean keepsDocument(String error) {
        return KEEPS_DOCUMENT.matcher(error).find();
    }

    FrameId mainFrame() {
        return mainFrame;
    }

    TabMonitor monitor() {
        return monitor;
    }

    RemoteObject frame(FrameId id) {
        RemoteObject frame = frames.get(id);
        if (frame == null) {
            throw new Interruption(Interruption.Reason.NAVIGATED);
        }
        return frame;
    }

    /** A command sends the main frame elsewhere, so the end of an earlier navigation is no news. */
    void navigationStarting() {
        superseded = request;
        monitor.navigationRequested(mainFrame, "");
    }

    String url() {
        return url;
    }

    /** How often the main frame has got a new document or address. */
    long moves() {
        return moves.get();
    }

    void onUrlChanged(Consumer<String> listener) {
        urlListener = listener;
    }

    /** Playwright's response that made the main frame's document. */
    Optional<RemoteObject> response() {
        return Optional.ofNullable(response);
    }

    private void listen(RemoteObject context, String name, Consumer<JsonNode> listener) {
        subscriptions.add(context.on(name, event -> {
            if (Fields.text(event.path("page"), "guid").equals(page.guid())) {
                listener.accept(event);
            }
        }));
    }

    private void watch(RemoteObject frame) {
        FrameId id = idOf(frame);
        frames.put(id, frame);
        frame.on("navigated", event -> navigated(id, event));
        frame.on("loadstate", event -> {
            switch (Fields.text(event, "add")) {
                case "domcontentloaded" -> monitor.documentReached(id, Readiness.PARSED);
                case "load" -> monitor.documentReached(id, Readiness.LOADED);
                default -> {}
            }
        });
    }

    private void navigated(FrameId frame, JsonNode event) {
        String address = Fields.text(event, "url");
        String error = Fields.text(event, "error");
        Optional<RemoteObject> asked = page.find(event.path("newDocument").path("request"));
        if (!error.isEmpty() && asked.isPresent() && asked.get().equals(superseded)) {
            return;
        }
        if (!error.isEmpty()) {
            if (keepsDocument(error) || asked.isEmpty()) {
                monitor.navigationAborted(frame);
            } else {
                monitor.navigationFailed(frame, Fields.text(asked.get().initial(), "url"), error);
            }
            return;
        }
        boolean newDocument = event.has("newDocument");
        if (frame.equals(mainFrame)) {
            if (newDocument) {
                response = answer;
                answer = null;
            }
            url = address;
            moves.incrementAndGet();
            urlListener.accept(address);
        }
        if (newDocument) {
            monitor.navigationCommitted(frame);
        } else {
            monitor.sameDocumentNavigation(frame, address);
        }
    }

    private void requested(JsonNode event) {
        RemoteObject started = page.get(event.path("request"));
        JsonNode fields = started.initial();
        var frame = new FrameId(Fields.text(fields.path("frame"), "guid"));
        String type = Fields.text(fields, "resourceType");
        String address = Fields.text(fields, "url");
        if (fields.path("isNavigationRequest").asBoolean(false)) {
            monitor.navigationRequested(frame, address);
            if (frame.equals(mainFrame)) {
                request = started;
                answer = null;
            }
        }
        if (!STREAMS.contains(type)) {
            monitor.requestStarted(frame, chainOf(started), Fields.text(fields, "method"), address, type);
        }
    }

    private void responded(JsonNode event) {
        RemoteObject received = page.get(event.path("response"));
        RemoteObject asked = page.get(received.initial().path("request"));
        if (asked.equals(request)) {
            answer = received;
        }
        String type =
                NameValueLists.readHeaders(received.initial().path("headers")).getOrDefault("content-type", "");
        monitor.requestAnswered(chainOf(asked));
        if (type.startsWith("text/event-stream")) {
            monitor.requestFinished(chainOf(asked));
        }
    }

    private void ended(JsonNode event) {
        monitor.requestFinished(chainOf(page.get(event.path("request"))));
    }

    private void reported(RemoteObject call) {
        JsonNode fields = call.initial();
        if (frames.containsKey(new FrameId(Fields.text(fields.path("frame"), "guid")))) {
            monitor.reported(Fields.text(fields.path("args").path(0), "s"));
            call.tell("resolve", "result", FrameScripts.NO_ARGUMENT);
        }
    }

    /** Names a request by the first of its redirects. */
    private static String chainOf(RemoteObject request) {
        return request.find(request.initial().path("redirectedFrom"))
                .map(PageEventAdapter::chainOf)
                .orElseGet(request::guid);
    }
}
