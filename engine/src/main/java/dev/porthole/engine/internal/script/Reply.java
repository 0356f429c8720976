package dev.porthole.engine.internal.script;

import dev.porthole.shared.DomCapture;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The script's reply to any call. */
public sealed interface Reply extends PageApi.Tagged {
    /** Returns the capture for the trace that the call asked for, unless the page could not be recorded. */
    default @Nullable DomCapture capture() {
        return null;
    }

    record Done(
            @Nullable JsonNode value,
            long refs,
            boolean noEntries,
            @Nullable Boolean hasWholeEntries,
            @Nullable Boolean hasVirtualList,
            @Nullable DomCapture capture)
            implements Reply {}

    /** A failure that waiting cannot mend. */
    record Refused(PageProblem why, @Nullable DomCapture capture) implements Reply {}

    /** The capture left no room for a result, so the function has not run. */
    record CaptureOnly(DomCapture capture) implements Reply {}

    /** The call was meant for the frame's previous document. */
    record Gone() implements Reply {}

    record Failed(String error) implements Reply {}
}
