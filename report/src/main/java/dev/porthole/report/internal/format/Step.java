package dev.porthole.report.internal.format;

import dev.porthole.port.Box;
import dev.porthole.report.shared.Status;
import dev.porthole.shared.Mark;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One step. Unless a timeline was kept it has no views, commands, messages, requests or waits.
 *
 * @param line in its file; 0 if unknown
 * @param docString empty if it has none
 * @param offset milliseconds since the attempt began
 * @param missingBefore why there is no picture of the page before it; empty if there is one, or none was due
 * @param missingAfter the same for the page after it
 * @param openRequests those that never ended
 * @param marks the elements that its failure is about, in the picture after it
 * @param steps those of the flow that it called
 */
public record Step(
        String keyword,
        String text,
        int line,
        List<List<String>> table,
        String docString,
        Status status,
        long offset,
        long millis,
        @Nullable Failure failure,
        @Nullable View before,
        @Nullable View after,
        String missingBefore,
        String missingAfter,
        List<Command> commands,
        List<Message> console,
        List<Request> requests,
        List<OpenRequest> openRequests,
        List<Wait> waits,
        List<Mark> marks,
        List<Media> attachments,
        List<Step> steps) {

    /**
     * Returns the step as it stands among those of several users.
     *
     * @param name empty for the test's own session
     * @param firstPicture where this user's pictures begin among all
     */
    public Step ofUser(String name, long newOffset, int firstPicture) {
        String named = name.isEmpty() ? text : text + " (as " + name + ")";
        return with(named, newOffset, moved(before, firstPicture), moved(after, firstPicture), missingAfter, steps);
    }

    /** Returns the step with those of its flow. It leaves the page as the last of them that ran did. */
    public Step around(List<Step> inner) {
        Step last = inner.stream()
                .filter(step -> step.status != Status.SKIPPED)
                .reduce((earlier, later) -> later)
                .orElse(this);
        return with(text, offset, before, last.after, last.missingAfter, inner);
    }

    private Step with(
            String newText,
            long newOffset,
            @Nullable View newBefore,
            @Nullable View newAfter,
            String newMissingAfter,
            List<Step> inner) {
        return new Step(
                keyword,
                newText,
                line,
                table,
                docString,
                status,
                newOffset,
                millis,
                failure,
                newBefore,
                newAfter,
                missingBefore,
                newMissingAfter,
                commands,
                console,
                requests,
                openRequests,
                waits,
                marks,
                attachments,
                inner);
    }

    private static @Nullable View moved(@Nullable View view, int by) {
        return view == null ? null : new View(view.picture() + by, view.highlight());
    }

    /**
     * The page before or after a step.
     *
     * @param picture an index into the attempt's pictures
     * @param highlight where the step's element is in it
     */
    public record View(int picture, @Nullable Box highlight) {}

    /** Something that the step asked of the browser, with the element that it matched. */
    public record Command(
            String text, long millis, @Nullable Matched element) {}

    /**
     * Something that the step waited for.
     *
     * @param skipped the milliseconds of idle time that did not have to pass
     */
    public record Wait(String text, long millis, long skipped) {}

    /** An element, by its role, its accessible name and its tag. */
    public record Matched(String role, String name, String tag) {}

    /** A console message, a page error, a dialog or a crash. */
    public record Message(String level, String text, String location) {}

    /**
     * A request that never ended.
     *
     * @param text its method and URL
     * @param answered whether its response had begun
     */
    public record OpenRequest(String text, boolean answered) {}

    /**
     * A request that ended.
     *
     * @param code the HTTP status; 0 if no response came
     */
    public record Request(
            String method, String url, String type, int code, String failure, boolean failed, long millis) {}
}
