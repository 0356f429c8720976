package dev.porthole.internal;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.port.Attempt;
import dev.porthole.port.Backend;
import dev.porthole.port.Command;
import dev.porthole.port.Deadline;
import dev.porthole.port.Query;
import dev.porthole.port.TabCommand;
import dev.porthole.port.TabId;
import dev.porthole.port.Trait;
import dev.porthole.port.extraction.Condition;
import dev.porthole.port.extraction.Expect;
import dev.porthole.port.extraction.FindElements;
import dev.porthole.port.extraction.Found;
import dev.porthole.port.interaction.Click;
import dev.porthole.shared.CommandParts;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArraySet;

/** The buttons that a test presses whenever they appear, such as one that closes a cookie notice. */
public final class Banners {
    /** A button that cannot be pressed in this time is left for the next attempt, which may clear the way to it. */
    private static final Duration PRESS_TIMEOUT = Duration.ofMillis(500);

    private static final Set<ErrorCode> FINAL =
            Set.of(ErrorCode.AMBIGUOUS, ErrorCode.INVALID_SELECTOR, ErrorCode.CANCELLED);

    private final Set<Query> buttons = new CopyOnWriteArraySet<>();
    private final ThreadLocal<Boolean> dismissing = ThreadLocal.withInitial(() -> false);

    public void add(Query button) {
        buttons.add(button);
    }

    /** Runs before each attempt at an action or a check, so it also meets a banner that appears while one waits. */
    void dismissBefore(Command<?> command, Session session, Backend backend, Deadline deadline) {
        boolean usesPage =
                command instanceof Expect || (command instanceof Trait.Action && !(command instanceof Trait.Slow));
        if (buttons.isEmpty() || !usesPage || dismissing.get() || !(command instanceof TabCommand<?> inTab)) {
            return;
        }
        dismissing.set(true);
        try {
            for (Query button : buttons) {
                boolean isTarget = CommandParts.of(command, Query.class).contains(button);
                if (!isTarget && pressIfShown(inTab.tab(), button, session, backend, deadline)) {
                    awaitGone(inTab.tab(), button, session);
                }
            }
        } finally {
            dismissing.remove();
        }
    }

    private static boolean pressIfShown(TabId tab, Query button, Session session, Backend backend, Deadline deadline) {
        try {
            boolean shown =
                    backend.execute(new FindElements(tab, button), deadline) instanceof Attempt.Done<List<Found>> found
                            && found.value().stream().anyMatch(Found::visible);
            if (shown) {
                session.execute(new Click(tab, button), PRESS_TIMEOUT);
            }
            return shown;
        } catch (PortholeException failure) {
            if (FINAL.contains(failure.code())) {
                throw failure;
            }
            // If the page itself is in trouble, the command that waits will say so.
            return false;
        }
    }

    private static void awaitGone(TabId tab, Query button, Session session) {
        try {
            session.execute(new Expect(tab, button, Condition.State.VISIBLE, true), null);
        } catch (PortholeException failure) {
            if (failure.code() == ErrorCode.CHECK_FAILED) {
                throw new PortholeException(
                        ErrorCode.NO_EFFECT,
                        "The test presses " + button + " whenever it appears, but pressing it did not make it go away."
                                + " Name the button that closes the banner.",
                        failure);
            }
        }
    }
}
