package dev.porthole.engine.internal.script;

import org.jspecify.annotations.Nullable;

/** What a function gives whose element may not be ready. A refusal is thrown instead: see {@link Reply.Refused}. */
public sealed interface Outcome<T> {
    default @Nullable PageProblem why() {
        return null;
    }

    record Done<T>(T value) implements Outcome<T> {}

    record NotReady<T>(PageProblem why) implements Outcome<T> {}
}
