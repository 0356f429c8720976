package dev.porthole.engine.internal.tab;

import dev.porthole.shared.TakeWaits.Wait;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What a tab's commands have waited for since the trace last asked, summed by cause. */
public final class WaitLog {
    public static final String PAGE_LOAD = "the page to load";

    private static final int MOST_CAUSES = 20;

    private final Map<String, Wait> waits = new LinkedHashMap<>();

    WaitLog() {}

    /** Adds a wait that ends now, and began at this {@link System#nanoTime}. */
    public synchronized void add(String what, long since, Duration skipped) {
        String cause = waits.size() < MOST_CAUSES || waits.containsKey(what) ? what : "other work";
        var wait = new Wait(cause, Duration.ofNanos(System.nanoTime() - since), skipped);
        waits.merge(
                cause,
                wait,
                (sum, more) -> new Wait(
                        cause, sum.took().plus(more.took()), sum.skipped().plus(more.skipped())));
    }

    public synchronized List<Wait> take() {
        List<Wait> taken = List.copyOf(waits.values());
        waits.clear();
        return taken;
    }
}
