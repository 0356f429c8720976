package dev.porthole.report.internal.format;

import dev.porthole.port.Box;
import dev.porthole.report.shared.Status;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One step. Unless a timeline was kept it has no views, commands, messages, requests or waits.
 *
 * @param line in its file; 0 if unknown
 * @param offset milliseconds since the attempt began
 */
public record Step(
        String keyword,
        String text,
        int line,
        Status status,
        long offset,
        long millis,
        @Nullable Failure failure,
        @Nullable View before,
        @Nullable View after,
        List<Command> commands,
        List<Message> console,
        List<Request> requests,
        List<Wait> waits,
        List<Media> attachments) {

    /**
     * Returns the step as it stands among those of several users.
     *
     * @param name empty for the test's own session
     * @param firstPicture where this user's pictures begin among all
     */
    public Step ofUser(String name, long newOffset, int firstPicture) {
        return new Step(
                keyword,
                name.isEmpty() ? text : text + " (as " + name + ")",
                line,
                status,
                newOffset,
                millis,
                failure,
                moved(before, firstPicture),
                moved(after, firstPicture),
                commands,
                console,
                requests,
                waits,
                attachments);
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
     * A request that ended.
     *
     * @param code the HTTP status; 0 if no response came
     */
    public record Request(
            String method, String url, String type, int code, String failure, boolean failed, long millis) {}
}
