package dev.porthole.shared;

import dev.porthole.port.Command;
import dev.porthole.port.Trait;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What {@code I try to} and {@code within N seconds} say about the calls that this thread is making, in any session. */
public final class CallScope {
    private record State(boolean trying, @Nullable Duration timeout) {}

    private static final ThreadLocal<State> CURRENT = ThreadLocal.withInitial(() -> new State(false, null));

    private CallScope() {}

    public static void trying(Runnable calls) {
        run(new State(true, CURRENT.get().timeout()), calls);
    }

    public static void within(Duration timeout, Runnable calls) {
        run(new State(isTrying(), timeout), calls);
    }

    /** Whether an action should leave its effect to the checks that follow. */
    public static boolean isTrying() {
        return CURRENT.get().trying();
    }

    /** The timeout that replaces those in the settings. */
    public static Optional<Duration> timeout() {
        return Optional.ofNullable(CURRENT.get().timeout());
    }

    /** Returns the command as it should be sent now. */
    @SuppressWarnings("unchecked") // A command's unverified form is of its own class.
    public static <R> Command<R> applyTo(Command<R> command) {
        return isTrying() && command instanceof Trait.Verified action ? (Command<R>) action.unverified() : command;
    }

    private static void run(State state, Runnable calls) {
        State outer = CURRENT.get();
        CURRENT.set(state);
        try {
            calls.run();
        } finally {
            CURRENT.set(outer);
        }
    }
}
