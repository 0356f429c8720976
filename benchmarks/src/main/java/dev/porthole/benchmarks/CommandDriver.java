package dev.porthole.benchmarks;

import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One interface of one tool, with a session of its own. */
interface CommandDriver extends AutoCloseable {
    void open(String url);

    /** Returns the call to time, or empty if this interface has none for the row. */
    Optional<Supplier<@Nullable Object>> prepare(CommandRow row, int run);

    /** Returns what the call read, as text; empty if it was a check, which proves itself. */
    default Optional<String> textOf(CommandRow row, @Nullable Object result) {
        return Optional.of(String.valueOf(result));
    }

    /** Calls a function in the current tab, and returns text that holds its result. */
    String evaluate(String function);

    @Override
    void close();
}
