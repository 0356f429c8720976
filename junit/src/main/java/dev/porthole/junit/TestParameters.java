package dev.porthole.junit;

import dev.porthole.Browser;
import dev.porthole.SoftExpectations;
import dev.porthole.app.Api;
import dev.porthole.app.Mailbox;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.opentest4j.TestAbortedException;

/** What one test has taken as parameters. Its session opens when it first asks for a page or a browser. */
final class TestParameters implements AutoCloseable {
    private final SoftExpectations soft = new SoftExpectations();
    private @Nullable TestSession session;
    private @Nullable Mailbox mailbox;

    synchronized Object of(Class<?> type, ExtensionContext context) {
        if (type == SoftExpectations.class) {
            return soft;
        }
        if (session == null) {
            session = new TestSession(context);
        }
        if (type == Api.class) {
            return Api.of(session.browser());
        }
        if (type == Mailbox.class) {
            mailbox = mailbox == null ? Mailbox.watch(session.browser().settings()) : mailbox;
            return mailbox;
        }
        return type == Browser.class ? session.browser() : session.browser().followingPage();
    }

    /** Makes the checks that wait for the test's end, then reports the session and closes it. */
    synchronized void finish(ExtensionContext test) {
        Throwable failure = test.getExecutionException().orElse(null);
        try {
            soft.close();
            if (failure == null && session != null) {
                session.browser().conclude();
                // After a failure, the clean-up waits until the trace has the page: closing the session runs it.
                session.browser().cleanUp();
            }
        } catch (RuntimeException | AssertionError unmet) {
            if (failure == null || failure instanceof TestAbortedException) {
                failure = unmet;
            }
            throw unmet;
        } finally {
            try (TestSession ended = session) {
                session = null;
                if (ended != null) {
                    ended.report(test, failure);
                }
            }
        }
    }

    /** For a test that was constructed and then did not run. */
    @Override
    public synchronized void close() {
        if (session != null) {
            session.close();
        }
    }
}
