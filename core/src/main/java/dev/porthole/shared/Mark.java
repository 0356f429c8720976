package dev.porthole.shared;

import dev.porthole.port.Box;
import dev.porthole.port.Problem;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An element that a failure is about. The report outlines it in the picture of that failure.
 *
 * @param label what is wrong with it; marks with the same label are listed together
 * @param box where it is in the viewport; null if it is not drawn, or its place is unknown
 */
public record Mark(String label, @Nullable Box box) {
    /** The elements that a failure is about. */
    public static final Problem.Detail<List<Mark>> OF_PROBLEM = Problem.Detail.named("marks");
}
