package dev.porthole.mcp.internal.bridges.connector;

import dev.porthole.Browser;
import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.port.Command;
import dev.porthole.port.Interceptor;
import dev.porthole.port.tabs.ListTabs;
import dev.porthole.shared.DaemonThreads;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * In the user's own browser: waits for it however long that takes, and holds the tabs that they share, so that those
 * are logged before any client asks. A shared tab has one holder, so it steps aside when a client lists its tabs.
 */
final class SharedTabWatcher implements Interceptor, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(SharedTabWatcher.class);
    private static final int PAUSE_MILLIS = 1_000;
    private static final String WAITING = "The paired browser has not connected yet.";

    private final Supplier<Browser> sessions;
    private final ScheduledExecutorService thread =
            Executors.newSingleThreadScheduledExecutor(DaemonThreads.named("porthole-connector-lookout"));
    private final CountDownLatch firstLook = new CountDownLatch(1);
    private volatile @Nullable Browser session;
    private volatile String problem = WAITING;
    private boolean holdsTabs;

    SharedTabWatcher(Supplier<Browser> sessions) {
        this.sessions = sessions;
    }

    void start() {
        var unused = thread.scheduleWithFixedDelay(this::connectAndLook, 0, PAUSE_MILLIS, TimeUnit.MILLISECONDS);
    }

    /** Why there is no browser, if there is none. */
    Optional<String> problem() {
        return Optional.of(problem).filter(text -> !text.isEmpty());
    }

    /** Takes in a tab that was shared a moment ago. Just after the start, it gives the extension time to dial. */
    void lookNow(Duration timeout) {
        try {
            if (firstLook.await(timeout.toMillis(), TimeUnit.MILLISECONDS)) {
                look();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        firstLook.countDown();
    }

    private void connectAndLook() {
        try {
            // Not under the lock: it waits for the browser.
            if (session == null) {
                session = sessions.get();
            }
            look();
        } catch (PortholeException failure) {
            note(failure);
        }
        firstLook.countDown();
    }

    private synchronized void look() {
        Browser holder = session;
        if (holder == null) {
            return;
        }
        try {
            holdsTabs = !holder.tabs().isEmpty();
            problem = "";
        } catch (PortholeException failure) {
            if (failure.code() == ErrorCode.DISCONNECTED || failure.code() == ErrorCode.NO_SUCH_SESSION) {
                note(failure);
                letGo();
            }
        }
    }

    private void note(PortholeException failure) {
        String reason = String.valueOf(failure.getMessage());
        if (!reason.equals(problem) && !thread.isShutdown()) {
            LOG.warn("{}", reason);
        }
        problem = reason;
    }

    @Override
    public <R> R intercept(Command<R> command, Supplier<R> next) {
        if (!(command instanceof ListTabs)) {
            return next.get();
        }
        synchronized (this) {
            if (holdsTabs) {
                letGo();
            }
            return next.get();
        }
    }

    private synchronized void letGo() {
        Browser holder = session;
        session = null;
        holdsTabs = false;
        if (holder != null) {
            holder.close();
        }
    }

    @Override
    public void close() {
        thread.shutdownNow();
        letGo();
    }
}
