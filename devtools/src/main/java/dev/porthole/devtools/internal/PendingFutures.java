package dev.porthole.devtools.internal;

import dev.porthole.devtools.shared.connection.DevToolsFutures;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Futures that have not completed yet. */
public final class PendingFutures {
    private final Map<Object, CompletableFuture<?>> open = new ConcurrentHashMap<>();
    private volatile @Nullable Supplier<RuntimeException> ended;

    public void add(CompletableFuture<?> future) {
        var key = new Object();
        open.put(key, future);
        DevToolsFutures.ignore(future.handle((value, failure) -> open.remove(key) != null));
        Optional.ofNullable(ended).ifPresent(this::failAll);
    }

    /** Completes when those that are open now have, well or not. */
    public CompletableFuture<Void> settled() {
        return DevToolsFutures.settled(List.copyOf(open.values()));
    }

    /** Fails those that are open, and any that is added later. */
    public void failAll(Supplier<RuntimeException> failure) {
        ended = failure;
        open.values().forEach(future -> future.completeExceptionally(failure.get()));
    }
}
