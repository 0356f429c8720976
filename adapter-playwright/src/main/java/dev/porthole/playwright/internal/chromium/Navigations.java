package dev.porthole.playwright.internal.chromium;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.porthole.engine.FrameId;
import dev.porthole.engine.TabMonitor;
import dev.porthole.playwright.internal.wire.Json;
import dev.porthole.port.navigation.Readiness;
import dev.porthole.port.navigation.Response;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Follows a page's navigations and requests for its monitor, and keeps its main frame's address and response. */
final class Navigations {
    private static final Set<String> STREAMS = Set.of("EventSource", "WebSocket", "Media");
    private static final String BLANK = "about:blank";
    /** What Chromium says when it puts a page of its own in place of an error status with no body. */
    private static final String EMPTY_ERROR = "net::ERR_HTTP_RESPONSE_CODE_FAILURE";

    /** The loading of one document of the main frame. */
    private static final class Load {
        final String id;
        final CompletableFuture<Boolean> hasBody = new CompletableFuture<>();
        volatile @Nullable Response response;
        volatile String error = "";

        Load(String id) {
            this.id = id;
        }
    }

    /**
     * A document's stop is told a moment after its load event. The next navigation may have been announced by then, and
     * the stop must not be taken for the end of that.
     */
    private enum Stop {
        AFTER_LOAD,
        DUE,
        /** It has come, or the page has itself set out for another, and then one stop ends both. */
        NONE_OF_ITS_OWN
    }

    private final FrameId mainFrame;
    private final DevTools main;
    private final TabMonitor monitor;
    /** The frames that the browser is taking to another document, with its loader's id once it has one. */
    private final Map<String, String> underway = new HashMap<>();

    private Stop stop = Stop.NONE_OF_ITS_OWN;
    private Load next = new Load("");
    private volatile Load current = new Load("");
    private volatile String url = BLANK;

    private volatile Consumer<String> urlListener = address -> {};

    Navigations(FrameId mainFrame, DevTools main, TabMonitor monitor) {
        this.mainFrame = mainFrame;
        this.main = main;
        this.monitor = monitor;
    }

    String url() {
        return url;
    }

    /** Whether the page still has the empty document that it began with. */
    boolean isFresh() {
        return current.id.isEmpty();
    }

    void onUrlChanged(Consumer<String> listener) {
        urlListener = listener;
    }

    Optional<Response> response() {
        return Optional.ofNullable(current.response);
    }

    CompletableFuture<String> responseBody() {
        Load load = current;
        return load.hasBody.thenCompose(has -> !has
                ? completedFuture("")
                : main.send("Network.getResponseBody", "requestId", load.id).thenApply(answer -> {
                    String body = Json.text(answer, "body");
                    return answer.path("base64Encoded").asBoolean(false)
                            ? new String(Base64.getDecoder().decode(body), UTF_8)
                            : body;
                }));
    }

    /** Takes note of a frame that was there before we attached. */
    void found(JsonNode frame) {
        if (Json.text(frame, "id").equals(mainFrame.value())
                && isFresh()
                && address(frame).length() > 1) {
            url = address(frame);
        }
    }

    void hear(String method, JsonNode event) {
        var frame = new FrameId(Json.text(event, "frameId"));
        switch (method) {
            case "Page.frameRequestedNavigation" -> {
                if (Json.text(event, "disposition").equals("currentTab")) {
                    forgetStop(frame);
                    underway.putIfAbsent(frame.value(), "");
                    monitor.navigationRequested(frame, Json.text(event, "url"));
                }
            }
            case "Page.frameStartedNavigating" -> {
                if (!Json.text(event, "navigationType").endsWith("ameDocument")) {
                    underway.put(frame.value(), Json.text(event, "loaderId"));
                    monitor.navigationRequested(frame, Json.text(event, "url"));
                }
            }
            case "Page.frameNavigated" -> committed(event.path("frame"));
            case "Page.navigatedWithinDocument" -> {
                underway.remove(frame.value(), "");
                moved(frame, Json.text(event, "url"));
                monitor.sameDocumentNavigation(frame, Json.text(event, "url"));
            }
            case "Page.lifecycleEvent" -> {
                switch (Json.text(event, "name")) {
                    case "DOMContentLoaded" -> monitor.documentReached(frame, Readiness.PARSED);
                    case "load" -> loaded(frame);
                    default -> {}
                }
            }
            case "Page.frameStoppedLoading" -> stopped(frame);
            case "Page.frameDetached" -> underway.remove(frame.value());
            case "Network.requestWillBeSent" -> requested(frame, event);
            case "Network.responseReceived" -> responded(frame, event);
            case "Network.loadingFinished", "Network.loadingFailed" -> ended(event);
            default -> {}
        }
    }

    private void loaded(FrameId frame) {
        if (frame.equals(mainFrame) && stop == Stop.AFTER_LOAD) {
            stop = Stop.DUE;
        }
        monitor.documentReached(frame, Readiness.LOADED);
    }

    private void stopped(FrameId frame) {
        boolean isTheDocuments = frame.equals(mainFrame) && stop == Stop.DUE;
        forgetStop(frame);
        monitor.documentReached(frame, Readiness.LOADED);
        if (!isTheDocuments && underway.remove(frame.value()) != null) {
            monitor.navigationAborted(frame);
        }
    }

    private void forgetStop(FrameId frame) {
        if (frame.equals(mainFrame)) {
            stop = Stop.NONE_OF_ITS_OWN;
        }
    }

    private void requested(FrameId frame, JsonNode event) {
        String type = Json.text(event, "type");
        JsonNode request = event.path("request");
        // A worker's script has no loader, and only the worker's own session would tell of its end.
        if (!STREAMS.contains(type) && !Json.text(event, "loaderId").isEmpty()) {
            String id = Json.text(event, "requestId");
            monitor.requestStarted(
                    frame, id, Json.text(request, "method"), Json.text(request, "url"), type.equals("Script"));
            if (type.equals("Document") && frame.equals(mainFrame)) {
                next = new Load(id);
            }
        }
    }

    private void responded(FrameId frame, JsonNode event) {
        String id = Json.text(event, "requestId");
        JsonNode response = event.path("response");
        if (Json.text(response, "mimeType").equals("text/event-stream")) {
            monitor.requestFinished(id);
        }
        String address = Json.text(response, "url");
        if (frame.equals(mainFrame) && Json.text(event, "type").equals("Document") && !address.startsWith("data:")) {
            Map<String, String> headers = new HashMap<>();
            response.path("headers")
                    .forEachEntry((name, value) -> headers.put(name.toLowerCase(Locale.ROOT), value.asString("")));
            load(id).response = new Response(address, response.path("status").asInt(0), headers, "");
        }
    }

    private void ended(JsonNode event) {
        String id = Json.text(event, "requestId");
        String error = Json.text(event, "errorText");
        for (Load load : List.of(next, current)) {
            if (load.id.equals(id) && load.hasBody.complete(error.isEmpty())) {
                load.error = error;
            }
        }
        monitor.requestFinished(id);
        // A navigation that is given up before the old document's stop gets no stop of its own.
        if (stop != Stop.NONE_OF_ITS_OWN
                && event.path("canceled").asBoolean(false)
                && underway.remove(mainFrame.value(), id)) {
            monitor.navigationAborted(mainFrame);
        }
    }

    private void committed(JsonNode document) {
        var frame = new FrameId(Json.text(document, "id"));
        String loader = Json.text(document, "loaderId");
        String unreachable = Json.text(document, "unreachableUrl");
        underway.remove(frame.value());
        String error = "";

        if (frame.equals(mainFrame)) {
            stop = Stop.AFTER_LOAD;
            current = load(loader);
            error = current.error;
        }
        moved(frame, unreachable.isEmpty() ? address(document) : unreachable);
        if (unreachable.isEmpty() || error.equals(EMPTY_ERROR)) {
            monitor.navigationCommitted(frame);

        } else {
            monitor.navigationFailed(frame, unreachable, error.isEmpty() ? "The page could not be loaded." : error);
        }
    }

    private Load load(String id) {
        if (current.id.equals(id)) {
            return current;
        }
        if (!next.id.equals(id)) {
            next = new Load(id);
        }
        return next;
    }

    private void moved(FrameId frame, String address) {
        if (frame.equals(mainFrame)) {
            url = address;
            urlListener.accept(address);
        }
    }

    private static String address(JsonNode frame) {
        return Json.text(frame, "url") + Json.text(frame, "urlFragment");
    }
}
