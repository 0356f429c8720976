package dev.porthole.playwright.internal.wire;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.port.Deadline;
import dev.porthole.port.Problem;
import java.util.Collection;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Waiting for the driver's answers, never past a deadline. */
public final class Futures {
    private static final Logger LOG = LoggerFactory.getLogger(Futures.class);

    private Futures() {}

    /**
     * Waits for the answer until the deadline's grace has passed.
     *
     * @throws ProtocolException if that was the answer
     */
    public static <T> T await(CompletableFuture<T> answer, Deadline deadline) {
        try {
            return answer.get(deadline.withGrace().remainingMillis(), TimeUnit.MILLISECONDS);
        } catch (TimeoutException e) {
            throw new PortholeException(Problem.of(ErrorCode.TIMEOUT), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new PortholeException(Problem.of(ErrorCode.CANCELLED), e);
        } catch (ExecutionException e) {
            if (ProtocolException.unwrap(e) instanceof RuntimeException failure) {
                throw failure;
            }
            throw new PortholeException(ErrorCode.BROWSER_ERROR, String.valueOf(e.getCause()), e);
        }
    }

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
            boolean gone = ProtocolException.unwrap(failure) instanceof ProtocolException protocolException
                    && protocolException.why() != ProtocolException.Cause.OTHER;
            return gone ? CompletableFuture.allOf() : CompletableFuture.failedFuture(failure);
        });
    }

    /** Runs the action when the answer has come, whatever it is. */
    public static void after(CompletableFuture<?> answer, Runnable action) {
        unattended(settled(answer).thenRun(action));
    }

    /** Runs the action if the answer is a value. */
    public static <T> void then(CompletableFuture<T> answer, Consumer<T> action) {
        unattended(settled(answer).thenRun(() -> {
            if (!answer.isCompletedExceptionally()) {
                action.accept(answer.join());
            }
        }));
    }

    /** Runs the action if the answer is a failure. */
    public static void onFailure(CompletableFuture<?> answer, Consumer<Throwable> action) {
        unattended(CompletableFuture.allOf(answer).exceptionallyCompose(failure -> {
            action.accept(ProtocolException.unwrap(failure));
            return CompletableFuture.allOf();
        }));
    }

    /** Lets work go on that nobody waits for. A refusal is to be expected there, since pages come and go. */
    @SuppressWarnings("FutureReturnValueIgnored")
    public static void unattended(CompletableFuture<?> work) {
        work.whenComplete((value, failure) -> {
            if (failure != null && ProtocolException.unwrap(failure) instanceof ProtocolException protocolException) {
                LOG.debug("Playwright refused a call: {}", protocolException.summary());
            } else if (failure != null) {
                LOG.warn("Work in the background failed", failure);
            }
        });
    }
}
