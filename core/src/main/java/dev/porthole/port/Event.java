package dev.porthole.port;

import dev.porthole.port.capture.Download;
import dev.porthole.port.dialog.Dialog;
import java.time.Duration;

/** Something that happened in a session. Later releases may add more kinds. */
public interface Event {
    /** The longest text of an event, in characters. Backends cut what is longer. */
    int LONGEST_TEXT = 8_192;

    TabId tab();

    /** How serious a console message is. */
    enum Level {
        DEBUG,
        LOG,
        INFO,
        WARNING,
        ERROR
    }

    /**
     * A call of the page's {@code console}, in any frame. What the browser itself logs is none.
     *
     * @param text the arguments, joined by spaces
     * @param location {@code url:line}, counted from 1; empty if unknown
     */
    record Console(TabId tab, Level level, String text, String location) implements Event {}

    /**
     * An uncaught exception or unhandled rejection.
     *
     * @param message such as {@code TypeError: total is undefined}, without the stack
     * @param location {@code url:line}, counted from 1; empty if unknown
     */
    record PageError(TabId tab, String message, String location) implements Event {}

    /**
     * A request that ended; each hop of a redirect is one. The browser's own request for an icon is none.
     *
     * @param type in lower case: document, fetch, xhr, script, stylesheet, image, and so on
     * @param body the start of what was sent; empty if nothing was
     * @param status 0 if no response came
     * @param failure why it broke off, {@link #ABORTED} if the page gave it up; empty if it did not
     */
    record Request(
            TabId tab, String method, String url, String type, String body, int status, String failure, Duration took)
            implements Event {
        public static final String ABORTED = "aborted";

        /** Whether the network or the server let the page down. */
        public boolean failed() {
            return status >= 400 || (!failure.isEmpty() && !failure.equals(ABORTED));
        }
    }

    /** The main frame has a new URL, by a new document or by a route change. */
    record UrlChanged(TabId tab, String url) implements Event {}

    /** A JavaScript dialog opened. */
    record DialogOpened(TabId tab, Dialog dialog) implements Event {}

    /** A download finished. */
    record Downloaded(TabId tab, Download download) implements Event {}

    /** A tab joined the session, by a command or as a popup. */
    record TabOpened(TabId tab) implements Event {}

    /** A tab closed. */
    record TabClosed(TabId tab) implements Event {}

    /** A tab's renderer died. */
    record TabCrashed(TabId tab) implements Event {}
}
