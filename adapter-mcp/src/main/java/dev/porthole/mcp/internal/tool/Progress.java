package dev.porthole.mcp.internal.tool;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Lets a long call tell its client how far it is, if the client asked to be told. */
public final class Progress {
    /** A transport's way to one call's client. */
    @FunctionalInterface
    public interface Listener {
        Listener NONE = (count, stage) -> {};

        /** The count rises from 1 within a call. */
        void hear(int count, String stage);
    }

    private static final ThreadLocal<Consumer<String>> OF_THIS_CALL = ThreadLocal.withInitial(() -> stage -> {});

    private Progress() {}

    /** Runs a call on this thread. */
    public static <T> T during(Listener listener, Supplier<T> call) {
        var count = new AtomicInteger();
        OF_THIS_CALL.set(stage -> listener.hear(count.incrementAndGet(), stage));
        try {
            return call.get();
        } finally {
            OF_THIS_CALL.remove();
        }
    }

    /** For a tool's body. */
    public static void report(String stage) {
        OF_THIS_CALL.get().accept(stage);
    }
}
