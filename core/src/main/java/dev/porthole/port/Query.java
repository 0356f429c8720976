package dev.porthole.port;

import dev.porthole.ErrorCode;
import dev.porthole.Kind;
import dev.porthole.PortholeException;
import dev.porthole.internal.QueryFormatter;
import java.util.List;
import java.util.stream.Stream;

/**
 * A target: steps from the outside in, resolved afresh at each attempt. A step that lands on a frame and has steps
 * after it goes on inside that frame.
 */
public record Query(List<Step> steps) {
    /** No steps: the page as a whole, or for keys whatever has the focus. */
    public static final Query PAGE = new Query(List.of());

    /** How a step's text picks elements of its kind. */
    public enum By {
        /** It does not: the kind alone. */
        NONE,
        /** By what a person reads. */
        NAME,
        /** By part of the name. */
        CONTAINING,
        CSS,
        XPATH,
        /** By the {@code data-testid} attribute. */
        TEST_ID,
        /** By a ref from a snapshot. */
        REF,
        /** By a visible text, which the following step's match is next to rather than inside. */
        NEXT_TO
    }

    /**
     * One step.
     *
     * @param position which match: counted from 1, {@link #LAST}, or {@link #ONLY} if there must be just one
     */
    public record Step(Kind kind, By by, String text, int position) {
        public static final int ONLY = 0;
        public static final int LAST = -1;

        public Step {
            if (position < LAST) {
                throw new PortholeException(
                        ErrorCode.INVALID_ARGUMENT, "Positions count from 1, so there is no " + position + ".");
            }
            if (by != By.NONE && text.isBlank()) {
                throw new PortholeException(
                        ErrorCode.INVALID_ARGUMENT,
                        "A target's name or selector is empty. Give one, or use a kind alone, such as: the checkbox.");
            }
        }

        public Step(Kind kind, By by, String text) {
            this(kind, by, text, ONLY);
        }

        public Step at(int newPosition) {
            return new Step(kind, by, text, newPosition);
        }

        @Override
        public String toString() {
            return QueryFormatter.of(this);
        }
    }

    public Query {
        steps = List.copyOf(steps);
    }

    public static Query of(Step... steps) {
        return new Query(List.of(steps));
    }

    public boolean isPage() {
        return steps.isEmpty();
    }

    /** The inner target, inside this one. */
    public Query then(Query inner) {
        return new Query(Stream.concat(steps.stream(), inner.steps.stream()).toList());
    }

    /** The innermost step. */
    public Step last() {
        if (isPage()) {
            throw new PortholeException(ErrorCode.INVALID_ARGUMENT, "This needs an element, not the whole page.");
        }
        return steps.get(steps.size() - 1);
    }

    /** All but the innermost step. */
    public Query scope() {
        return isPage() ? this : new Query(steps.subList(0, steps.size() - 1));
    }

    /** The same target, narrowed to the match that is nearest to this text. It replaces an earlier such text. */
    public Query nextTo(String text) {
        Query outer = isNextToText() ? scope().scope() : scope();
        return outer.then(Query.of(new Step(Kind.ANY, By.NEXT_TO, text), last()));
    }

    /** Whether the innermost step picks the match that is nearest to a text. */
    public boolean isNextToText() {
        return steps.size() > 1 && scope().last().by() == By.NEXT_TO;
    }

    /** As a feature would say it: {@code the "Edit" button in the "Ada" row}. */
    @Override
    public String toString() {
        return QueryFormatter.of(this);
    }
}
