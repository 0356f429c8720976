package dev.porthole.engine.internal.script;

import dev.porthole.ErrorCode;
import dev.porthole.Text;
import dev.porthole.port.Element;
import dev.porthole.port.Point;
import dev.porthole.port.Problem;
import dev.porthole.port.Query;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Why an element is not ready, or a call is refused.
 *
 * @param retry what may help
 * @param restingPlace where the pointer would not hold the obstacle open
 */
public record PageProblem(
        ErrorCode code,
        @Nullable List<Query.Step> sought,
        @Nullable Element element,
        @Nullable Element obstacle,
        @Nullable String expected,
        @Nullable String actual,
        @Nullable String reason,
        @Nullable Boolean secret,
        @Nullable String kept,
        @Nullable List<String> choices,
        @Nullable Retry retry,
        @Nullable Point restingPlace) {
    public enum Retry {
        REALIGN,
        NEXT_FRAME,
        SECOND_CLICK
    }

    public Problem problem() {
        return Problem.of(code)
                .with(Problem.SOUGHT, sought == null ? null : new Query(sought))
                .with(Problem.ELEMENT, element)
                .with(Problem.OBSTACLE, obstacle)
                .with(Problem.EXPECTED, expected)
                .with(Problem.ACTUAL, actual)
                .with(Problem.REASON, reason)
                .with(Problem.SECRET, Boolean.TRUE.equals(secret) ? true : null)
                .with(Problem.KEPT, kept == null ? null : Text.secret(kept))
                .with(Problem.CHOICES, choices);
    }
}
