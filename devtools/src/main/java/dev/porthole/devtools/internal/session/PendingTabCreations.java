package dev.porthole.devtools.internal.session;

import dev.porthole.devtools.internal.PendingFutures;
import dev.porthole.devtools.shared.connection.DevToolsFutures;
import dev.porthole.port.Ok;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/**
 * Tells the tabs that we asked for from those that a page or a person opened. The browser announces a tab before it
 * answers the call that made it, so the verdict waits for the calls that are under way.
 *
 * @param <T> a tab's id
 */
final class PendingTabCreations<T> {
    private final PendingFutures underWay = new PendingFutures();
    private final Set<T> ours = ConcurrentHashMap.newKeySet();

    CompletableFuture<T> track(Supplier<CompletableFuture<T>> create) {
        var answered = new CompletableFuture<Ok>();
        underWay.add(answered);
        return create.get().whenComplete((tab, failure) -> {
            if (failure == null) {
                ours.add(tab);
            }

            answered.complete(Ok.OK);
        });
    }

    /** Runs one of the two. Ask once for each tab. */
    void sort(T tab, Runnable ifOurs, Runnable otherwise) {
        DevToolsFutures.ignore(settled().thenRun(() -> (ours.remove(tab) ? ifOurs : otherwise).run()));
    }

    /** Completes when the calls that are now under way have been answered. */
    CompletableFuture<Void> settled() {
        return underWay.settled();
    }
}
