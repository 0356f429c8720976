package dev.porthole.port.extraction;

import dev.porthole.port.Ok;
import dev.porthole.port.Option;
import dev.porthole.port.Options;
import dev.porthole.port.Query;
import dev.porthole.port.TabCommand;
import dev.porthole.port.TabId;
import dev.porthole.port.Trait;

/**
 * Waits until the condition holds, or if negated until it does not. Fails with {@code CHECK_FAILED} and what it saw;
 * with {@code NOT_FOUND} if the element that it is about never appears, negated or not; and with {@code
 * NAVIGATION_FAILED} on a page that failed to load. A negated check, and a count of zero, first let the requests and
 * rendering that the last action began finish, or fail with {@code STILL_BUSY}.
 */
public record Expect(TabId tab, Query target, Condition condition, boolean negated, Options<Expect> options)
        implements TabCommand<Ok>, Trait.InspectsFirst {
    /**
     * For a negated check of text or visibility: it must also not have held at any moment since the last action began.
     * If it has, the check fails at once.
     */
    public static final Option<Expect, Boolean> SINCE_LAST_ACTION = Option.of(Expect.class, "sinceLastAction");

    public Expect(TabId tab, Query target, Condition condition, boolean negated) {
        this(tab, target, condition, negated, Options.none());
    }
}
