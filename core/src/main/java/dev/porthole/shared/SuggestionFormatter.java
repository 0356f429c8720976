package dev.porthole.shared;

import dev.porthole.port.Problem;
import dev.porthole.port.Query;

/** Lets a front end turn a suggested target into something that its user can paste, such as a whole step. */
@FunctionalInterface
public interface SuggestionFormatter {
    /** Add it to a problem, and its message offers each candidate in these words. */
    Problem.Detail<SuggestionFormatter> DETAIL = Problem.Detail.named("rephrasing");

    /** What the user wrote, with this in place of {@link Problem#SOUGHT}; empty if there is no such text. */
    String with(Query candidate);
}
