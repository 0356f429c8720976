package dev.porthole.playwright.internal.wire;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/** The answers that have not come yet. Any thread may use it. */
public final class PendingFutures {
    private final Map<Long, CompletableFuture<?>> answers = new ConcurrentHashMap<>();
    private final AtomicLong count = new AtomicLong();

    @SuppressWarnings("FutureReturnValueIgnored") // The map only hands back what it held.
    public void add(CompletableFuture<?> answer) {
        long key = count.incrementAndGet();
        answers.put(key, answer);
        Futures.after(answer, () -> answers.remove(key));
    }

    /** Completes when those that are outstanding now have come, whatever they are. */
    public CompletableFuture<Void> settled() {
        return Futures.settled(Futures.all(List.copyOf(answers.values())));
    }

    public void fail(RuntimeException failure) {
        answers.values().forEach(answer -> answer.completeExceptionally(failure));
    }
}
