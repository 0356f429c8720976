package dev.porthole.engine.internal;

import dev.porthole.engine.FrameId;
import dev.porthole.engine.Interruption;
import dev.porthole.engine.internal.CommandContext.After;
import dev.porthole.engine.internal.script.PageApi.Watch;
import dev.porthole.engine.internal.tab.CommandProgress;
import dev.porthole.engine.internal.tab.Requests;
import dev.porthole.engine.internal.tab.TabState;
import dev.porthole.port.Deadline;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** An attempt's sleep between two looks at the page. */
final class ChangeWait {
    /** For what no observer sees: values set by script, layout, and style sheets. */
    private static final Duration POLL = Duration.ofMillis(50);

    private final CommandContext context;
    private final TabState tab;
    private long changesSeen;
    private long lookedAt = System.nanoTime();

    ChangeWait(CommandContext context, TabState tab) {
        this.context = context;
        this.tab = tab;
        changesSeen = tab.changes();
    }

    /** Whether the tab, or a frame that is being watched, has changed since the last look began. */
    private boolean hasChanged() {
        return tab.changes() != changesSeen;
    }

    void await() {
        Deadline deadline = context.deadline();
        if (deadline.expired()) {
            return;
        }
        Duration cost = Duration.ofNanos(System.nanoTime() - lookedAt);
        Optional<IdleSkip> skip = context.driver()
                .clock()
                .map(clock -> new IdleSkip(context, clock, this::hasChanged))
                .filter(IdleSkip::isAllowed);
        boolean changed;
        Duration skipped = Duration.ZERO;
        try {
            List<Watch> watches = context.visited().stream()
                    .map(frame -> context.page(frame).watch(skip.isPresent()))
                    .toList();
            noteWaitingFor(watches);
            changed = watches.stream().anyMatch(Watch::changed);
            if (!changed && !hasChanged() && watches.stream().anyMatch(Watch::canSkip)) {
                skipped = skip.map(IdleSkip::run).orElse(skipped);
            }
        } catch (Interruption interruption) {
            // The next look meets the cause again, and knows what to make of it.
            changed = true;
        }
        if (tab.actionState().keepsChanging(changed)) {
            // A page that never rests must not be kept busy with our looks too.
            tab.sleepUntil(() -> tab.obstacle() != null, deadline.atMost(cost.compareTo(POLL) < 0 ? cost : POLL));
        } else if (!changed && skipped.isZero()) {
            tab.sleepUntil(this::hasChanged, deadline.atMost(POLL));
        }
        CommandProgress progress = context.progress();
        progress.skipped = progress.skipped.plus(skipped);
        tab.waits().add(progress.waitingFor, lookedAt, skipped);
        changesSeen = tab.changes();
        lookedAt = System.nanoTime();
    }

    /** Waits for the animations that the last look found to move its target, without seeking that target again. */
    void awaitAnimations() {
        try {
            do {
                await();
                if (context.deadline().expired()) {
                    return;
                }
            } while (context.visited().stream().anyMatch(this::isStillAnimated));
            // A page may take no clicks until a frame has told it that they have ended.
            context.page(context.mainFrame(), After.FRAME).none();
        } catch (Interruption interruption) {
            // The next look meets the cause again.
        }
    }

    private boolean isStillAnimated(FrameId frame) {
        return context.page(frame).isStillAnimated();
    }

    private void noteWaitingFor(List<Watch> watches) {
        Stream<String> inPage = watches.stream().flatMap(watch -> Stream.ofNullable(watch.waitingFor()));
        Optional<String> work = Stream.concat(
                        tab.read(() -> tab.requests().loading(Requests.Kind.CODE)).stream(), inPage)
                .findFirst();
        // Work that has just ended is what the look was waiting for.
        if (work.isPresent() || watches.stream().noneMatch(Watch::changed)) {
            context.progress().waitingFor = work.orElse(CommandProgress.ANY_CHANGE);
        }
    }
}
