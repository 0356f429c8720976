package dev.porthole.conformance.link;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.porthole.devtools.shared.connection.DevToolsException;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** Waits for what happens in other processes, and fails rather than hang. */
final class Waiting {
    static final Duration TIMEOUT = Duration.ofSeconds(20);

    private Waiting() {}

    static <T> T get(CompletableFuture<T> reply) {
        try {
            return reply.orTimeout(TIMEOUT.toSeconds(), SECONDS).join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    static DevToolsException failure(CompletableFuture<?> reply) {
        return assertThrows(DevToolsException.class, () -> get(reply));
    }

    static void until(String what, BooleanSupplier condition) {
        until(what, TIMEOUT, condition);
    }

    static void until(String what, Duration timeout, BooleanSupplier condition) {
        Instant giveUp = Instant.now().plus(timeout);
        while (!condition.getAsBoolean()) {
            if (Instant.now().isAfter(giveUp)) {
                throw new AssertionError("Waited in vain until " + what);
            }
            LockSupport.parkNanos(Duration.ofMillis(25).toNanos());
        }
    }
}
