package dev.porthole.engine.internal.read;

import dev.porthole.engine.FrameId;
import dev.porthole.engine.internal.CommandContext;
import dev.porthole.engine.internal.tab.TabState;
import dev.porthole.port.navigation.Readiness;
import dev.porthole.shared.SnapshotIfIdle;
import java.time.Duration;
import java.util.Optional;

/** Takes the snapshot of a page that has come to rest. The page script knows its signs, and we know its requests. */
final class IdleSnapshots {
    /** A negative check that comes sooner than this after a glance still waits for the page in full. */
    private static final Duration DOUBT = Duration.ofMillis(100);

    private IdleSnapshots() {}

    static Optional<SnapshotIfIdle.Sight> take(SnapshotIfIdle command, CommandContext context) {
        FrameId main = context.mainFrame();
        if (!context.tab().wasGuarded() || context.tab().isSettled() || !isOffTheNetwork(context.tab(), main)) {
            return Optional.empty();
        }
        Optional<SnapshotIfIdle.Sight> sight =
                context.page(main, CommandContext.After.ANSWER).glance(Snapshots.EVERY_LEVEL, true);
        if (sight.isEmpty() || !isOffTheNetwork(context.tab(), main)) {
            return Optional.empty();
        }
        context.tab().markSettledIn(DOUBT);
        return sight;
    }

    private static boolean isOffTheNetwork(TabState tab, FrameId main) {
        return tab.read(() -> !tab.requests().hasBegunAny() && tab.loads().rests(main, Readiness.PARSED));
    }
}
