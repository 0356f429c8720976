package dev.porthole.port;

/**
 * An immutable request to a backend. It declares how it is timed, permitted and traced by implementing {@link Trait}s.
 *
 * @param <R> its result; {@link Ok} where there is nothing to tell
 */
public interface Command<R> {
    /** The options that were set. */
    Options<?> options();
}
