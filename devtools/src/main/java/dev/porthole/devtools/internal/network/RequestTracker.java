package dev.porthole.devtools.internal.network;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.porthole.devtools.internal.DevToolsErrors;
import dev.porthole.devtools.internal.page.AttachedTab;
import dev.porthole.devtools.internal.page.NavigationTracker;
import dev.porthole.devtools.shared.connection.Debuggee;
import dev.porthole.devtools.shared.connection.DevToolsFutures;
import dev.porthole.engine.FrameId;
import dev.porthole.engine.shared.session.EventFields;
import dev.porthole.port.Event;
import dev.porthole.port.Ok;
import dev.porthole.port.navigation.Response;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;

/** Follows a tab's requests, for the session's log and for the checks that wait on them. */
public final class RequestTracker {
    private static final int MOST_OPEN = 5_000;
    private static final Set<String> STREAMS = Set.of("eventsource", "media", "websocket");

    private static final class Open {
        final Debuggee source;
        final String id;
        final String frame;
        final String loader;
        final String method;
        final String url;
        final String type;
        final long began = System.nanoTime();
        final CompletableFuture<Ok> ended = new CompletableFuture<>();
        CompletableFuture<String> body = completedFuture("");
        int status;
        String refusal = "";

        Open(Debuggee source, JsonNode params) {
            JsonNode request = params.path("request");
            this.source = source;
            id = params.path("requestId").asString();
            frame = params.path("frameId").asString("");
            loader = params.path("loaderId").asString("");
            method = request.path("method").asString("");
            url = request.path("url").asString("");
            type = params.path("type").asString("Other").toLowerCase(Locale.ROOT);
        }

        boolean isDocument() {
            return type.equals("document");
        }
    }

    private final AttachedTab tab;
    private final NavigationTracker navigations;
    private final Map<String, Open> open = new LinkedHashMap<>();
    private final ResponseBodies bodies = new ResponseBodies();

    public RequestTracker(AttachedTab tab, NavigationTracker navigations) {
        this.tab = tab;
        this.navigations = navigations;
    }

    public ResponseBodies bodies() {
        return bodies;
    }

    public synchronized CompletableFuture<Ok> endOf(String id) {
        Open request = open.get(id);
        return request == null ? completedFuture(Ok.OK) : request.ended.copy();
    }

    public synchronized void began(Debuggee source, JsonNode params) {
        String id = params.path("requestId").asString();
        Open hop = open.remove(id);
        if (hop != null && params.has("redirectResponse")) {
            hop.status = params.path("redirectResponse").path("status").asInt(0);
            log(hop, "");
        }
        var request = new Open(source, params);
        if (request.isDocument()) {
            navigations.fetching(request.frame, request.loader, request.url);
        } else if (isNoNews(request, params)) {
            return;
        }
        if (open.size() == MOST_OPEN) {
            open.remove(open.keySet().iterator().next());
        }
        open.put(id, request);
        request.body = RequestBodies.of(tab, source, params);
        // A worker's requests have no loader. The page waits for the worker's answer, and a shared worker's script
        // never ends.
        if (!STREAMS.contains(request.type) && !request.loader.isEmpty()) {
            var frame = new FrameId(request.frame.isEmpty() ? tab.frames().main() : request.frame);
            tab.monitor().requestStarted(frame, id, request.method, request.url, request.type);
        }
    }

    public synchronized void answered(JsonNode params) {
        String id = params.path("requestId").asString();
        Open request = open.get(id);
        JsonNode response = params.path("response");
        if (request != null) {
            request.status = response.path("status").asInt(0);
        }
        if (response.path("mimeType").asString("").equals("text/event-stream")) {
            tab.monitor().requestFinished(id);
        }
        tab.monitor().requestAnswered(id);
        if (params.path("type").asString("").equals("Document")) {
            String frame = params.path("frameId").asString("");
            String loader = params.path("loaderId").asString("");
            navigations.answered(frame, loader);
            if (tab.frames().isMain(frame)) {
                tab.document().answered(loader, describe(response));
            }
        }
    }

    public synchronized void ended(JsonNode params) {
        String id = params.path("requestId").asString();
        Open request = open.get(id);
        if (request == null) {
            return;
        }
        if (!request.body.isDone() && !request.isDocument()) {
            DevToolsFutures.ignore(request.body.thenRun(() -> ended(params)));
            return;
        }
        open.remove(id);
        String error = params.path("errorText").asString("");
        boolean givenUp = params.path("canceled").asBoolean(false) || DevToolsErrors.isAbort(error);
        log(request, !request.refusal.isEmpty() ? request.refusal : givenUp ? Event.Request.ABORTED : error);
        tab.monitor().requestFinished(id);
        if (request.isDocument() && params.has("errorText")) {
            navigations.brokeOff(request.frame, request.loader, error, givenUp);
        }
    }

    /** The end of a document that came before we listened will never be reported. */
    public synchronized void arrivedUnseen(String id) {
        Open request = open.remove(id);
        if (request != null) {
            log(request, "");
            tab.monitor().requestFinished(id);
        }
    }

    public synchronized void refused(String id, String frame, String url, String reason) {
        Open request = open.get(id);
        if (request != null) {
            request.refusal = reason;
        }
        navigations.refused(frame, url, reason);
    }

    /** The browser does not always report the end of a request whose document has gone. */
    public synchronized void documentReplaced(String frame, String newLoader) {
        boolean wholePage = tab.frames().isMain(frame);
        abandon(request -> (wholePage || request.frame.equals(frame))
                && !request.loader.equals(newLoader)
                && !(request.isDocument()
                        && request.status == 0
                        && request.frame.equals(frame)
                        && !newLoader.isEmpty()));
    }

    public synchronized void targetDetached(Debuggee target) {
        abandon(request -> request.source.equals(target) && !request.isDocument());
    }

    private void abandon(Predicate<Open> orphaned) {
        for (var entries = open.entrySet().iterator(); entries.hasNext(); ) {
            var entry = entries.next();
            if (orphaned.test(entry.getValue())) {
                log(entry.getValue(), Event.Request.ABORTED);
                tab.monitor().requestFinished(entry.getKey());
                entries.remove();
            }
        }
    }

    private void log(Open request, String failure) {
        request.ended.complete(Ok.OK);
        var event = new Event.Request(
                tab.id(),
                request.method,
                EventFields.cut(request.url),
                request.type,
                request.body.getNow(""),
                request.status,
                failure,
                Duration.ofNanos(System.nanoTime() - request.began));
        bodies.note(event, request.source, request.id);
        tab.log(event);
    }

    /** What reaches no server, and what the browser fetches for itself, which is the tab's icon. */
    private static boolean isNoNews(Open request, JsonNode params) {
        return !request.url.startsWith("http")
                || request.type.equals("preflight")
                || (request.type.equals("other")
                        && params.path("initiator").path("type").asString("").equals("other")
                        && !request.loader.isEmpty());
    }

    /** A response as DevTools gives it, with its header names in lower case and repeated headers joined by commas. */
    public static Response describe(JsonNode response) {
        Map<String, String> headers = new HashMap<>();
        response.path("headers")
                .forEachEntry((name, value) -> headers.put(
                        name.toLowerCase(Locale.ROOT), value.asString("").replace("\n", ", ")));
        return new Response(
                response.path("url").asString(""), response.path("status").asInt(0), headers, "");
    }
}
