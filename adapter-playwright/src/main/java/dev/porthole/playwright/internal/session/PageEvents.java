package dev.porthole.playwright.internal.session;

import static dev.porthole.engine.shared.session.EventFields.cut;
import static dev.porthole.engine.shared.session.EventFields.location;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.porthole.engine.shared.session.EventFields;
import dev.porthole.playwright.internal.wire.Fields;
import dev.porthole.playwright.internal.wire.Futures;
import dev.porthole.playwright.internal.wire.RemoteObject;
import dev.porthole.port.Bytes;
import dev.porthole.port.Event;
import dev.porthole.port.TabId;
import dev.porthole.port.dialog.Dialog;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/** Turns what Playwright tells of a context's pages into the session's events. */
final class PageEvents {
    private static final Pattern ABORTED = Pattern.compile("NS_BINDING_ABORTED|[Cc]ancel");

    /** A request that has not ended. */
    private record Open(long startedNanos, int status) {}

    private final RemoteObject context;
    private final ContextSession session;
    private final Map<RemoteObject, Open> requests = new HashMap<>();
    /** A popup's first request can end before Playwright tells of the popup. */
    private final Map<RemoteObject, Function<TabId, Event>> early = new HashMap<>();

    PageEvents(ContextSession session) {
        this.session = session;
        context = session.context();
    }

    CompletableFuture<Void> subscribe() {
        context.on("page", this::pageAppeared);
        context.on("pageError", this::pageError);
        return CompletableFuture.allOf(
                subscribe("console", this::console),
                subscribe("dialog", this::dialogOpened),
                // Playwright 1.62 lacks this event. It only tells of a dialog that someone else has closed.
                subscribe("dialogClosed", this::dialogClosed).exceptionally(unknown -> null),
                subscribe("request", this::requestStarted),
                subscribe("response", this::responded),
                subscribe("requestFinished", this::requestEnded),
                subscribe("requestFailed", this::requestEnded));
    }

    private CompletableFuture<?> subscribe(String event, Consumer<JsonNode> listener) {
        context.on(event, listener);
        return context.call("updateSubscription", "event", event, "enabled", true);
    }

    private void console(JsonNode event) {
        // What the browser itself logs comes the same way, but with no arguments.
        if (event.path("args").isEmpty()) {
            return;
        }
        Event.Level level = EventFields.level(Fields.text(event, "type"));
        String location = location(event.path("location"), "lineNumber");
        add(event, tab -> new Event.Console(tab, level, cut(Fields.text(event, "text")), location));
    }

    private void pageError(JsonNode event) {
        JsonNode error = event.path("error").path("error");
        String name = Fields.text(error, "name");
        String message = (name.isEmpty() ? "" : name + ": ") + Fields.text(error, "message");
        add(event, tab -> new Event.PageError(tab, cut(message), location(event.path("location"), "line")));
    }

    private void dialogOpened(JsonNode event) {
        RemoteObject dialog = context.get(event.path("dialog"));
        Optional<PlaywrightTab> tab = session.tabs().of(dialog.initial().path("page"));
        if (tab.isEmpty()) {
            // The dialog holds up a popup that Playwright has not finished with, so no command could ever answer it.
            dialog.tell("dismiss");
            return;
        }
        Dialog opened = tab.get().driver().dialog().opened(dialog);
        session.log().add(new Event.DialogOpened(tab.get().id(), opened));
    }

    private void dialogClosed(JsonNode event) {
        RemoteObject dialog = context.get(event.path("dialog"));
        session.tabs()
                .of(dialog.initial().path("page"))
                .ifPresent(tab -> tab.driver().dialog().closed(dialog));
    }

    private void requestStarted(JsonNode event) {
        RemoteObject request = context.get(event.path("request"));
        requests.put(request, new Open(System.nanoTime(), 0));
        request.onGone(() -> requests.remove(request));
    }

    private void responded(JsonNode event) {
        JsonNode response = context.get(event.path("response")).initial();
        requests.computeIfPresent(
                context.get(response.path("request")),
                (request, open) ->
                        new Open(open.startedNanos(), response.path("status").asInt(0)));
    }

    private void requestEnded(JsonNode event) {
        RemoteObject request = context.get(event.path("request"));
        Open open = requests.remove(request);
        if (open != null) {
            Duration took = Duration.ofNanos(System.nanoTime() - open.startedNanos());
            Futures.then(
                    session.browser().bodyOf(request).exceptionally(gone -> Bytes.utf8("")),
                    body -> logRequest(event, request, body, open.status(), took));
        }
    }

    private void logRequest(JsonNode event, RemoteObject request, Bytes body, int status, Duration took) {
        JsonNode sent = request.initial();
        String failure = Fields.text(event, "failureText");
        Function<TabId, Event> ended = tab -> {
            var logged = new Event.Request(
                    tab,
                    Fields.text(sent, "method"),
                    cut(Fields.text(sent, "url")),
                    Fields.text(sent, "resourceType"),
                    cut(new String(body.toArray(), UTF_8)),
                    status,
                    ABORTED.matcher(failure).find() ? Event.Request.ABORTED : failure,
                    took);
            return session.bodies().note(logged, request);
        };
        if (event.has("page")) {
            add(event, ended);
        } else {
            context.find(sent.path("frame")).ifPresent(frame -> early.put(frame, ended));
        }
    }

    private void pageAppeared(JsonNode event) {
        RemoteObject mainFrame =
                context.get(context.get(event.path("page")).initial().path("mainFrame"));
        Optional.ofNullable(early.remove(mainFrame)).ifPresent(ended -> add(event, ended));
    }

    private void add(JsonNode event, Function<TabId, Event> make) {
        session.tabs()
                .of(event.path("page"))
                .filter(PlaywrightTab::isSeen)
                .ifPresent(tab -> session.log().add(make.apply(tab.id())));
    }
}
