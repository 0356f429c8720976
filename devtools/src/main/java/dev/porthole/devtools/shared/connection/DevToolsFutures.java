package dev.porthole.devtools.shared.connection;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.devtools.internal.DevToolsErrors;
import dev.porthole.engine.Interruption;
import dev.porthole.port.Deadline;
import dev.porthole.port.Problem;
import java.time.Duration;
import java.util.Collection;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Waits for the browser's replies, and puts its failures in the port's terms. */
public final class DevToolsFutures {
    private static final Logger LOG = LoggerFactory.getLogger(DevToolsFutures.class);

    private DevToolsFutures() {}

    /** Waits for something that no page can hold up. Throws {@link DevToolsException} as it came. */
    public static <T> T await(CompletableFuture<T> reply, Deadline deadline) {
        try {
            return reply.get(deadline.withGrace().remainingMillis(), TimeUnit.MILLISECONDS);
        } catch (TimeoutException e) {
            throw new PortholeException(ErrorCode.TIMEOUT, "The browser did not answer in time.", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new PortholeException(Problem.of(ErrorCode.CANCELLED), e);
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
        }
    }

    /** Whether something that a start depends on happens in time. */
    public static boolean arrives(CompletableFuture<?> event, Duration timeout) {
        try {
            event.get(timeout.toMillis(), TimeUnit.MILLISECONDS);
            return true;
        } catch (TimeoutException | ExecutionException e) {
            return false;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new PortholeException(ErrorCode.CANCELLED, "The wait for the browser was interrupted.", e);
        }
    }

    /** For a call whose failure changes nothing, most often because its target has gone. */
    public static void ignore(CompletableFuture<?> reply) {
        var unused = reply.exceptionally(failure -> {
            LOG.debug("A call that nothing waits for failed: {}", failure.getMessage());
            return null;
        });
    }

    /** Completes when all have, well or not. */
    public static CompletableFuture<Void> settled(Collection<? extends CompletableFuture<?>> replies) {
        return CompletableFuture.allOf(replies.toArray(CompletableFuture<?>[]::new))
                .exceptionally(failure -> null);
    }

    public static PortholeException failure(DevToolsException e) {
        if (DevToolsErrors.blockedByAnotherExtension(e)) {
            return new PortholeException(ErrorCode.DISCONNECTED, DevToolsErrors.ANOTHER_EXTENSION, e);
        }
        ErrorCode code = switch (e.kind()) {
            case BROWSER -> ErrorCode.BROWSER_ERROR;
            case FORBIDDEN -> ErrorCode.FORBIDDEN;
            case TOO_LARGE -> ErrorCode.LIMIT_EXCEEDED;
            case NOT_CONNECTED, LOST -> ErrorCode.DISCONNECTED;
        };
        return new PortholeException(code, textOf(e), e);
    }

    /** For an interruption whose tab is not at hand to explain it. */
    public static PortholeException failure(Interruption e) {
        ErrorCode code = switch (e.reason()) {
            case DIALOG -> ErrorCode.DIALOG_OPEN;
            case CLOSED -> ErrorCode.NO_SUCH_TAB;
            case CRASHED -> ErrorCode.TAB_CRASHED;
            case DISCONNECTED -> ErrorCode.DISCONNECTED;
            case DEADLINE, NAVIGATED -> ErrorCode.TIMEOUT;
        };
        return new PortholeException(Problem.of(code), e);
    }

    public static String textOf(DevToolsException e) {
        return String.valueOf(e.getMessage());
    }
}
