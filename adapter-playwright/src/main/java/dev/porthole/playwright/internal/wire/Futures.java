package dev.porthole.playwright.internal.wire;

import java.util.Collection;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Combines the driver's answers, and acts on them in the background. */
public final class Futures {
    private static final Logger LOG = LoggerFactory.getLogger(Futures.class);

    private Futures() {}

    public static CompletableFuture<Void> all(Collection<? extends CompletableFuture<?>> answers) {
        return CompletableFuture.allOf(answers.toArray(CompletableFuture<?>[]::new));
    }

    /** Completes when the answer has come, whatever it is. */
    public static CompletableFuture<Void> settled(CompletableFuture<?> answer) {
        return CompletableFuture.allOf(answer.handle((value, failure) -> true));
    }

    /** Completes like the answer, except that it is no failure if the page or frame went away first. */
    public static CompletableFuture<Void> unlessGone(CompletableFuture<?> answer) {
        return CompletableFuture.allOf(answer).exceptionallyCompose(failure -> {
            boolean gone = ProtocolException.unwrap(failure) instanceof ProtocolException refusal
                    && refusal.why() != ProtocolException.Cause.OTHER;
            return gone ? CompletableFuture.allOf() : CompletableFuture.failedFuture(failure);
        });
    }

    /** Runs the action when the answer has come, whatever it is. */
    public static void after(CompletableFuture<?> answer, Runnable action) {
        unattended(settled(answer).thenRun(action));
    }

    /** Runs the action if the answer is a value. */
    public static <T> void then(CompletableFuture<T> answer, Consumer<T> action) {
        unattended(answer.thenAccept(action));
    }

    /** Lets work go on that nobody waits for. A refusal is to be expected there, since pages come and go. */
    @SuppressWarnings("FutureReturnValueIgnored")
    public static void unattended(CompletableFuture<?> work) {
        work.whenComplete((value, failure) -> {
            if (failure != null && ProtocolException.unwrap(failure) instanceof ProtocolException refusal) {
                LOG.debug("Playwright refused a call: {}", refusal.summary());
            } else if (failure != null) {
                LOG.warn("Work in the background failed", failure);
            }
        });
    }
}
