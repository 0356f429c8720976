package dev.porthole.engine.internal.tab;

import dev.porthole.engine.internal.tab.Clipboards.Copy;
import dev.porthole.port.SessionId;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Connects a tab to its session's clipboard. The engine learns the session from the tab's first command. */
public final class TabClipboard {
    private static final int MOST_EARLY_REPORTS = 8;

    private record Link(Clipboards clipboards, SessionId session, Consumer<Copy> reader) {}

    private final Deque<JsonNode> early = new ArrayDeque<>();
    private volatile @Nullable Link link;

    TabClipboard() {}

    /**
     * Names the tab's session, unless that is done.
     *
     * @param reader hands a copy to the page that asked for it, and does not block
     */
    public synchronized void connect(Clipboards clipboards, SessionId session, Consumer<Copy> reader) {
        if (link == null) {
            link = new Link(clipboards, session, reader);
            early.forEach(this::reported);
            early.clear();
        }
    }

    /** Runs an attempt at a command, which waits while another session pastes. */
    public <T> T command(Supplier<T> attempt) {
        Link to = link;
        return to == null ? attempt.get() : to.clipboards().pasteLock().command(attempt);
    }

    /** Runs input that pastes. It is given the session's copy, or null to use the browser's clipboard as it is. */
    public void paste(Consumer<@Nullable Copy> input) {
        Link to = link;
        Copy copy = to == null ? null : to.clipboards().of(to.session());
        if (to == null || copy == null || !copy.latest()) {
            input.accept(copy);
            return;
        }
        to.clipboards().pasteLock().paste(alone -> {
            Copy now = to.clipboards().of(to.session());
            input.accept(new Copy(now.contents(), alone && now.latest()));
        });
    }

    synchronized void reported(JsonNode report) {
        Link to = link;
        if (to == null) {
            if (early.size() == MOST_EARLY_REPORTS) {
                early.removeFirst();
            }
            early.addLast(report);
            return;
        }
        switch (report.path("clipboard").asString("")) {
            case "copied" -> to.clipboards().copied(to.session(), report.path("contents"));
            case "refused" -> to.clipboards().refused(to.session());
            default -> to.reader().accept(to.clipboards().of(to.session()));
        }
    }
}
