package dev.porthole.engine.internal;

import dev.porthole.engine.FrameId;
import dev.porthole.engine.PageElement;
import dev.porthole.port.Query;
import java.util.List;

/** What a query led to, over all the frames that it may reach. */
public sealed interface Lookup<T> {
    /** One element, and what the page function said of it. In a {@link FoundAll}, the frame's first element. */
    record Found<T>(FrameId frame, String handle, T value) implements Lookup<T> {
        public PageElement element() {
            return new PageElement(frame, handle);
        }
    }

    /** One entry for each frame that has matches; none if the last step matched nothing. */
    record FoundAll<T>(List<Found<T>> found) implements Lookup<T> {}

    /** Nothing matched. The documents that were searched come outermost first. */
    record Missing<T>(List<Searched> searched) implements Lookup<T> {}

    /** Several elements matched the last step of {@code upTo}. */
    record Ambiguous<T>(List<PageElement> rivals, Query upTo) implements Lookup<T> {}

    /** A document in which {@code steps}, the end of the query, matched nothing at index {@code step}. */
    record Searched(FrameId frame, List<Query.Step> steps, int step) {
        public int stepsLeft() {
            return Math.max(0, steps.size() - 1 - step);
        }

        boolean isRef() {
            return steps.get(step).by() == Query.By.REF;
        }
    }
}
