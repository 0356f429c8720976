package dev.porthole.internal;

import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.port.Attempt;
import dev.porthole.port.Deadline;
import dev.porthole.shared.CallScope;
import java.time.Duration;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Waits for what lies outside the page. It wakes on each event, and polls for what raises none: cookies, storage, titles. */
public final class SessionWait {
    private static final Duration POLL = Duration.ofMillis(40);

    private SessionWait() {}

    public static <R> R until(Session session, @Nullable Duration timeout, Supplier<Attempt<R>> look) {
        Deadline deadline = Deadline.after(
                timeout != null
                        ? timeout
                        : CallScope.timeout().orElse(session.settings().get(Settings.TIMEOUT)));
        try {
            return WaitLoop.run(deadline, () -> {
                long cursor = session.events().cursor();
                Attempt<R> attempt = look.get();
                if (attempt instanceof Attempt.NotReady) {
                    session.events().awaitChange(cursor, deadline.atMost(POLL));
                }
                return attempt;
            });
        } catch (PortholeException failure) {
            throw session.explained(failure.problem(), failure.getCause());
        }
    }
}
