package dev.porthole.engine.shared.browsers;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.port.Attempt;
import dev.porthole.port.Backend;
import dev.porthole.port.Capability;
import dev.porthole.port.Command;
import dev.porthole.port.Deadline;
import dev.porthole.port.EventLog;
import dev.porthole.port.Problem;
import dev.porthole.port.SessionId;
import dev.porthole.port.tabs.CloseSession;
import dev.porthole.port.tabs.OpenSession;
import dev.porthole.shared.DaemonThreads;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * Tells a browser that is frozen, or swamped by a page's events, from a page that is merely busy, and gives it up.
 * Neither closes a socket, so without this every later session would wait for it in turn.
 */
public final class Watchdog implements Backend {
    /** A backend's connection to its browser. No method waits. */
    public interface Line {
        /** Changes with every message from the browser. */
        long heard();

        /** Whether a call waits for its answer. */
        boolean isAwaited();

        /** Asks something that no page can hold up. Any answer will do, and the end of the connection fails it. */
        CompletableFuture<?> probe();

        /** Ends the connection as if it had dropped. */
        void cut(String reason);

        /** Completes when a connection that mends itself is whole. */
        default CompletableFuture<?> mended() {
            return CompletableFuture.allOf();
        }
    }

    /** Silence is counted in ticks, so the time for which this JVM or the machine was suspended is no part of it. */
    private static final Duration TICK = Duration.ofMillis(250);

    private static final int MESSAGES_OF_A_FLOODED_TICK = 50;
    private static final Duration WORTH_TELLING = Duration.ofSeconds(2);
    private static final Duration MIN_SILENCE_LIMIT = Duration.ofSeconds(10);

    /** Starting another browser is quicker than a longer wait, and harms nobody while no session is open. */
    private static final Duration SILENCE_LIMIT_WHEN_UNUSED = Duration.ofSeconds(3);

    private static final Duration MENDING_TIME = Duration.ofSeconds(10);

    private final Backend backend;
    private final Line line;
    private final Duration silenceLimit;
    private final CountDownLatch closed = new CountDownLatch(1);
    private final Set<SessionId> sessions = ConcurrentHashMap.newKeySet();
    private volatile boolean lagging;
    private volatile Duration silence = Duration.ZERO;

    private Watchdog(Backend backend, Line line, Settings settings) {
        this.backend = backend;
        this.line = line;
        // Half, so that a session which waits for the verdict still has time to open.
        silenceLimit = Collections.max(List.of(
                MIN_SILENCE_LIMIT,
                settings.get(Settings.TIMEOUT).dividedBy(2),
                settings.get(Settings.LOAD_TIMEOUT).dividedBy(2)));
    }

    /** Watches until the returned backend is closed, which closes the given one. */
    public static Backend over(Backend backend, Line line, Settings settings) {
        var watchdog = new Watchdog(backend, line, settings);
        DaemonThreads.start("porthole-watchdog", watchdog::watch);
        return watchdog;
    }

    @Override
    public Set<Capability> capabilities() {
        return backend.capabilities();
    }

    @Override
    public <R> Attempt<R> execute(Command<R> command, Deadline deadline) {
        if (command instanceof OpenSession) {
            if (lagging) {
                giveUpUnlessItCatchesUp(deadline);
            }
            await(line.mended(), deadline.atMost(MENDING_TIME));
        } else if (command instanceof CloseSession close) {
            sessions.remove(close.session());
        }
        try {
            Attempt<R> attempt = backend.execute(command, deadline);
            if (attempt instanceof Attempt.Done<R> done && done.value() instanceof SessionId opened) {
                sessions.add(opened);
            }
            return attempt;
        } catch (PortholeException failure) {
            throw explained(failure);
        }
    }

    @Override
    public EventLog events(SessionId session) {
        return backend.events(session);
    }

    @Override
    public void close() {
        closed.countDown();
        backend.close();
    }

    private void giveUpUnlessItCatchesUp(Deadline deadline) {
        Duration allowed = sessions.isEmpty() ? SILENCE_LIMIT_WHEN_UNUSED : silenceLimit;
        CompletableFuture<?> probe = line.probe();
        await(probe, deadline.atMost(allowed));
        if (!probe.isDone() && !deadline.expired()) {
            line.cut("The browser fell " + allowed.toSeconds() + " s behind, and was given up. A page may have flooded"
                    + " its console.");
            await(probe, deadline);
        }
    }

    private void watch() {
        CompletableFuture<?> probe = CompletableFuture.allOf();
        boolean late = false;
        long heardBefore = line.heard();
        while (sleep()) {
            long heard = line.heard();
            boolean flooded = heard - heardBefore >= MESSAGES_OF_A_FLOODED_TICK;
            silence = heard == heardBefore && line.isAwaited() ? silence.plus(TICK) : Duration.ZERO;
            heardBefore = heard;
            if (silence.compareTo(silenceLimit) >= 0) {
                silence = Duration.ZERO;
                line.cut("The browser answered nothing for " + silenceLimit.toSeconds() + " s, and was given up. If the"
                        + " machine is only slow, raise load-timeout.");
            } else if (!probe.isDone()) {
                late = true;
                lagging = true;
            } else {
                // A late answer says nothing of the present, so only a prompt one ends the doubt.
                lagging = late;
                late = false;
                if (lagging || flooded || !silence.isZero()) {
                    probe = line.probe();
                }
            }
        }
    }

    private boolean sleep() {
        try {
            return !closed.await(TICK.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            return false;
        }
    }

    private PortholeException explained(PortholeException failure) {
        Duration quiet = silence;
        boolean unanswered = failure.code() == ErrorCode.TIMEOUT || failure.code() == ErrorCode.OUTCOME_UNKNOWN;
        if (!unanswered || quiet.compareTo(WORTH_TELLING) < 0) {
            return failure;
        }
        String reason =
                failure.problem().get(Problem.REASON).map(said -> said + "\n").orElse("")
                        + "The browser itself has answered nothing for " + quiet.toSeconds()
                        + " s: it is frozen, or the machine is overloaded.";
        return new PortholeException(failure.problem().with(Problem.REASON, reason), failure.getCause());
    }

    private static void await(CompletableFuture<?> news, Deadline deadline) {
        try {
            news.get(deadline.remainingMillis(), TimeUnit.MILLISECONDS);
        } catch (ExecutionException | TimeoutException toldByTheBackend) {
            // The backend meets the same trouble, and knows its cause.
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new PortholeException(Problem.of(ErrorCode.CANCELLED), e);
        }
    }
}
