package dev.porthole.playwright.internal.session;

import dev.porthole.engine.shared.browsers.Watchdog;
import dev.porthole.playwright.internal.wire.RemoteObject;
import dev.porthole.port.Capability;
import dev.porthole.port.Deadline;
import java.util.Set;

/** Where sessions get their browser. */
public interface BrowserSource extends AutoCloseable {
    /**
     * A browser for one session.
     *
     * @param browser Playwright's object for it
     * @param release tells the source that the session is over; it may block for a moment
     */
    record Loan(RemoteObject browser, BrowserEngine dialect, FileTransfer files, Runnable release) {}

    /** Gives a browser that works now, whatever became of earlier ones. Fails with {@code NO_BROWSER}. */
    Loan borrow(Deadline deadline);

    /** Whether a session can be made before anyone asks for it, unseen and at no one else's cost. */
    boolean allowsSpare();

    /** The commands and options that these browsers cannot honour. */
    Set<Capability> lacks();

    /** What a watchdog needs of the connection to these browsers. */
    Watchdog.Line line();

    /** Ends every browser, lent or not. */
    @Override
    void close();
}
