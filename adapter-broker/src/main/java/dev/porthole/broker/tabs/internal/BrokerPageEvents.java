package dev.porthole.broker.tabs.internal;

import dev.porthole.Settings;
import dev.porthole.engine.FrameId;
import dev.porthole.engine.PageElement;
import dev.porthole.engine.TabMonitor;
import dev.porthole.engine.shared.session.EventFields;
import dev.porthole.port.Event;
import dev.porthole.port.EventLog;
import dev.porthole.port.TabId;
import dev.porthole.port.dialog.Dialog;
import dev.porthole.port.navigation.Readiness;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Turns a page's news into its monitor's state and its session's events. */
final class BrokerPageEvents {
    static final FrameId MAIN = new FrameId("main");

    /** Where events go while a session has the tab. */
    private record Audience(TabId tab, EventLog log) {}

    private final TabMonitor monitor;
    private final AtomicReference<@Nullable Dialog> dismissed = new AtomicReference<>();
    private volatile @Nullable Audience audience;
    private volatile Consumer<PageElement> chooser = input -> {};
    private volatile String url = "";
    private volatile String destination = "";
    private volatile int status;
    private String document = "";

    BrokerPageEvents(Settings settings) {
        monitor = new TabMonitor(() -> MAIN, settings);
    }

    TabMonitor monitor() {
        return monitor;
    }

    String url() {
        return url;
    }

    /** Where the tab last started navigating to, or empty if that is not known. */
    String destination() {
        return destination;
    }

    int status() {
        return status;
    }

    void reportTo(TabId tab, EventLog log) {
        dismissed.set(null);
        monitor.forgetReports();
        audience = new Audience(tab, log);
    }

    void stopReporting() {
        audience = null;
    }

    void onChooser(Consumer<PageElement> listener) {
        chooser = listener;
    }

    /** The dialog that the page raised and had dismissed for it, once. */
    Optional<Dialog> takeDismissed() {
        return Optional.ofNullable(dismissed.getAndSet(null));
    }

    void left() {
        monitor.navigationRequested(MAIN, destination);
    }

    void hear(JsonNode news) {
        var frame = new FrameId(news.path("frame").asString(MAIN.value()));
        switch (text(news, "event")) {
            case "report" -> monitor.reported(news.path("text").asString(""));
            case "document" -> arrived(news);
            case "reached" -> monitor.documentReached(MAIN, Readiness.valueOf(text(news, "readiness")));
            case "leaving" -> {
                destination = frame.equals(MAIN) ? addressIn(news) : destination;
                monitor.navigationRequested(frame, addressIn(news));
            }
            case "stayed" -> monitor.navigationAborted(frame);
            case "moved" -> {
                if (frame.equals(MAIN)) {
                    setUrl(addressIn(news));
                }
                monitor.sameDocumentNavigation(frame, addressIn(news));
            }
            case "loaded" -> {
                monitor.navigationCommitted(frame);
                monitor.documentReached(frame, Readiness.LOADED);
            }
            case "started" ->
                monitor.requestStarted(
                        frame,
                        document + text(news, "id"),
                        text(news, "method"),
                        addressIn(news),
                        news.path("script").asBoolean(false));
            case "ended" -> ended(news);
            case "console" ->
                log(tab -> new Event.Console(tab, Event.Level.valueOf(text(news, "level")), text(news, "text"), ""));
            case "error" -> log(tab -> new Event.PageError(tab, text(news, "text"), text(news, "location")));
            case "dialog" ->
                dismissed.set(new Dialog(
                        Dialog.Type.valueOf(text(news, "type").toUpperCase(Locale.ROOT)), text(news, "text"), ""));
            case "chooser" -> chooser.accept(new PageElement(frame, text(news, "handle")));
            default -> {}
        }
    }

    private void arrived(JsonNode news) {
        boolean another = !document.equals(text(news, "document"));
        document = text(news, "document");
        destination = "";
        status = news.path("status").asInt(0);
        setUrl(addressIn(news));
        if (another) {
            monitor.navigationCommitted(MAIN);
        } else {
            // Only its connection had broken.
            monitor.navigationAborted(MAIN);
        }
        monitor.documentReached(MAIN, Readiness.valueOf(text(news, "readiness")));
    }

    private void ended(JsonNode news) {
        String type = text(news, "type");
        String failure = text(news, "failure");
        // Of a script element the page learns only whether it failed.
        if (type.equals("fetch") || type.equals("xhr") || (type.equals("script") && !failure.isEmpty())) {
            log(tab -> new Event.Request(
                    tab,
                    text(news, "method"),
                    text(news, "url"),
                    type,
                    text(news, "body"),
                    news.path("status").asInt(0),
                    failure,
                    Duration.ofMillis((long) news.path("millis").asDouble(0))));
        }
        monitor.requestFinished(document + text(news, "id"));
    }

    private void setUrl(String address) {
        url = address;
        log(tab -> new Event.UrlChanged(tab, address));
    }

    private void log(Function<TabId, Event> event) {
        Audience present = audience;
        if (present != null) {
            present.log().add(event.apply(present.tab()));
        }
    }

    private static String addressIn(JsonNode news) {
        return news.path("url").asString("");
    }

    private static String text(JsonNode news, String name) {
        return EventFields.cut(news.path(name).asString(""));
    }
}
