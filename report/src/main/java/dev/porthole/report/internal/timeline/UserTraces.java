package dev.porthole.report.internal.timeline;

import dev.porthole.report.internal.format.AttemptResult;
import dev.porthole.report.internal.format.Media;
import dev.porthole.report.internal.format.Picture;
import dev.porthole.report.internal.format.Step;
import dev.porthole.report.shared.Status;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One attempt's notes, with a {@link TraceBuilder} for each user's session. A step belongs to the session that it sends
 * its commands to, and appears once for each if it uses several. Its caller lets one thread in at a time.
 */
public final class UserTraces {
    private record OpenStep(String keyword, String text, int line) {}

    private record Placed(long began, Step step) {}

    private final TraceBuilder own;
    /** By name, which is empty for the test's own session. */
    private final Map<String, TraceBuilder> users = new LinkedHashMap<>();

    private TraceBuilder current;
    private @Nullable OpenStep open;

    public UserTraces(TraceBuilder own) {
        this.own = own;
        this.current = own;
        users.put("", own);
    }

    public void add(String name, TraceBuilder user) {
        users.put(name, user);
    }

    /** That of the session which sent the last command. */
    public TraceBuilder current() {
        return current;
    }

    public void begin(String keyword, String text, int line) {
        open = new OpenStep(keyword, text, line);
        current.begin(keyword, text, line);
    }

    public void end(Status status, @Nullable Throwable error) {
        open = null;
        current.end(status, error);
    }

    /** Call before this session sends a command. */
    public void turnTo(TraceBuilder next) {
        if (next != current && open != null) {
            current.leaveStep();
            next.begin(open.keyword(), open.text(), open.line());
        }
        current = next;
    }

    public AttemptResult finish(Status status, @Nullable Throwable error) {
        if (users.size() == 1) {
            return own.finish(status, error, true);
        }
        boolean failureIsShown = users.values().stream().anyMatch(TraceBuilder::hasFailedSentence);
        List<Placed> steps = new ArrayList<>();
        List<Picture> pictures = new ArrayList<>();
        List<Media> attachments = new ArrayList<>();
        List<AttemptResult> parts = new ArrayList<>();
        for (Map.Entry<String, TraceBuilder> entry : users.entrySet()) {
            String name = entry.getKey();
            TraceBuilder user = entry.getValue();
            if (!name.isEmpty() && user != current) {
                user.attachPage(name + "'s page at the end", status);
            }
            AttemptResult part = user.finish(status, error, user == current && !failureIsShown);
            for (int i = 0; i < part.steps().size(); i++) {
                long began = user.beginningOf(i);
                long offset = Timeline.millis(began - own.began());
                steps.add(new Placed(
                        began, part.steps().get(i).ofUser(user.sentAnything(i) ? name : "", offset, pictures.size())));
            }
            pictures.addAll(part.pictures());
            attachments.addAll(part.attachments());
            parts.add(part);
        }
        steps.sort(Comparator.comparingLong(placed -> placed.began() - own.began()));
        AttemptResult whole = parts.get(0);
        return new AttemptResult(
                status,
                whole.started(),
                whole.millis(),
                whole.failure(),
                steps.stream().map(Placed::step).toList(),
                pictures,
                attachments);
    }
}
