package dev.porthole.mcp.internal.bridges.connector;

import static dev.porthole.mcp.internal.bridges.JsonReply.object;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.port.Event;
import dev.porthole.port.EventLog;
import dev.porthole.port.extraction.ReadResponseBody;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A message or a request. It is kept as it came, since a password may become known only after the page has sent it. */
final class ConnectorLogEntry {
    private static final Set<String> BY_SCRIPT = Set.of("fetch", "xhr");
    private static final Duration BODY_TIMEOUT = Duration.ofSeconds(2);

    private final Log log;
    private final Event event;
    private final Instant time;
    private final int tab;
    private volatile @Nullable WatchedSession hasTheBody;
    private volatile String responseBody = "";

    private ConnectorLogEntry(Log log, EventLog.Entry entry, int tab, WatchedSession session) {
        this.log = log;
        this.event = entry.event();
        this.time = entry.time();
        this.tab = tab;
        this.hasTheBody = event instanceof Event.Request request && BY_SCRIPT.contains(request.type()) ? session : null;
    }

    /** Nothing for an event that belongs in no log. */
    static Optional<ConnectorLogEntry> of(EventLog.Entry entry, int tab, WatchedSession session) {
        return logOf(entry.event()).map(log -> new ConnectorLogEntry(log, entry, tab, session));
    }

    private static Optional<Log> logOf(Event event) {
        if (event instanceof Event.Console || event instanceof Event.PageError) {
            return Optional.of(EventLog.isTrouble(event) ? Log.CONSOLE_ERRORS : Log.CONSOLE_LOGS);
        }
        if (!(event instanceof Event.Request request)) {
            return Optional.empty();
        }
        if (request.failed()) {
            return Optional.of(Log.NETWORK_ERRORS);
        }
        // A page's images and scripts would push out the calls that a developer looks for.
        boolean wanted = BY_SCRIPT.contains(request.type()) || request.type().equals("document");
        return wanted && request.status() > 0 ? Optional.of(Log.NETWORK_SUCCESS) : Optional.empty();
    }

    Log log() {
        return log;
    }

    Instant time() {
        return time;
    }

    int tab() {
        return tab;
    }

    /** Empty for a request. */
    String message() {
        if (event instanceof Event.PageError error) {
            return error.message();
        }
        return event instanceof Event.Console console ? console.text() : "";
    }

    void fetchBody() {
        WatchedSession session = hasTheBody;
        if (session == null || !(event instanceof Event.Request request)) {
            return;
        }
        try {
            responseBody = session.use(browser -> browser.execute(new ReadResponseBody(request), BODY_TIMEOUT));
            hasTheBody = null;
        } catch (PortholeException notToBeHad) {
            // A page that is only held up may give it later.
            if (notToBeHad.code() != ErrorCode.DIALOG_OPEN && notToBeHad.code() != ErrorCode.TIMEOUT) {
                hasTheBody = null;
            }
        }
    }

    Map<String, Object> shown(OutputSanitizer out) {
        if (event instanceof Event.Request request) {
            Map<String, Object> shown = object("type", "network-request");
            shown.put("url", out.cut(request.url()));
            shown.put("method", request.method());
            shown.put("status", request.status());
            shown.put("timestamp", time.toEpochMilli());
            shown.put("requestBody", out.cut(request.body()));
            shown.put("responseBody", out.cut(responseBody));
            return shown;
        }
        Event.Level level = event instanceof Event.Console console ? console.level() : Event.Level.ERROR;
        Map<String, Object> shown = object("type", log == Log.CONSOLE_ERRORS ? "console-error" : "console-log");
        shown.put("level", level.name().toLowerCase(Locale.ROOT));
        shown.put("message", out.cut(message()));
        shown.put("timestamp", time.toEpochMilli());
        return shown;
    }
}
