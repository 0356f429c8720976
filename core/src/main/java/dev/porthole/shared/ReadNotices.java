package dev.porthole.shared;

import dev.porthole.port.Options;
import dev.porthole.port.Problem;
import dev.porthole.port.TabCommand;
import dev.porthole.port.TabId;
import java.util.List;

/**
 * Returns what a tab's user was told about earlier actions, for the message of a failure. It never waits for the page,
 * and no verdict depends on it.
 */
public record ReadNotices(TabId tab, Options<ReadNotices> options) implements TabCommand<List<ReadNotices.Notice>> {
    public static final Problem.Detail<List<Notice>> DETAIL = Problem.Detail.named("notices");

    /** What a notice answers. */
    public enum Topic {
        UPLOAD,
        DROP,
        /** A form that the browser refused to send. */
        VALIDATION
    }

    /** The latest lines of text on a topic; none once they no longer apply. */
    public record Notice(Topic topic, List<String> lines) {}

    public ReadNotices(TabId tab) {
        this(tab, Options.none());
    }
}
