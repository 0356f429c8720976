package dev.porthole.devtools.internal.session;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.porthole.devtools.internal.page.AttachedTab;
import dev.porthole.devtools.shared.connection.ConnectionEvent;
import dev.porthole.port.Deadline;
import dev.porthole.port.Handlers;
import dev.porthole.port.Ok;
import dev.porthole.port.Size;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;

/** What differs between a browser that we launched and the user's own. */
public interface BrowserMode {

    /** Makes the session's place in the browser. */
    CompletableFuture<BrowserSession> openSession();

    /** Whether a session and its first tab may be made before anybody asks for them. */
    boolean preparesAhead();

    /** Whether the browser goes on when the backend has closed. */
    boolean outlivesUs();

    /** Closes the tabs that are ours to close, and discards what the session stored. */
    CompletableFuture<?> closeSession(BrowserSession session, List<AttachedTab> tabs);

    /**
     * As {@link #closeSession}, but makes a new session of what that would throw away, with its first tab in reserve.
     * Empty, with nothing done, where that cannot be as good as a new one; the result fails where that shows only later.
     */
    default Optional<CompletableFuture<BrowserSession>> renewSession(BrowserSession session, List<AttachedTab> tabs) {
        return Optional.empty();
    }

    /** Opens a blank tab and sets it up. It is not yet among the session's listed tabs. */
    CompletableFuture<AttachedTab> openTab(BrowserSession session, boolean background);

    CompletableFuture<?> closeTab(AttachedTab tab);

    /** Makes the tab's window hold a page of about this size, where that is seen and allowed. */
    CompletableFuture<?> resizeWindow(AttachedTab tab, Size size);

    /** Gives the session the tabs that the user has shared since the last call. */
    default CompletableFuture<Ok> adoptSharedTabs(BrowserSession session) {
        return completedFuture(Ok.OK);
    }

    /** Returns the session's cookies as DevTools describes them. */
    JsonNode readCookies(BrowserSession session, Optional<String> url, Deadline deadline);

    void writeCookies(BrowserSession session, ArrayNode cookies, Deadline deadline);

    /** Hears each event of the connection, before the tab that it is about. */
    void handle(ConnectionEvent event);

    /** Adds what only this kind of browser can do, and takes back what it must not. */
    void adjust(Handlers.Builder handlers, BrowserSessions sessions);
}
