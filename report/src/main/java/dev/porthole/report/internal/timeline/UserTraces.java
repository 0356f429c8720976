package dev.porthole.report.internal.timeline;

import dev.porthole.report.internal.format.AttemptResult;
import dev.porthole.report.internal.format.Media;
import dev.porthole.report.internal.format.Picture;
import dev.porthole.report.internal.format.Step;
import dev.porthole.report.shared.Status;
import dev.porthole.report.shared.WrittenStep;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One attempt's notes, with a {@link TraceBuilder} for each user's session. A step belongs to the session that it sends
 * its commands to, and appears once for each if it uses several. Its caller lets one thread in at a time.
 */
public final class UserTraces {
    private record Placed(StepRecord record, Step step) {}

    private final TraceBuilder own;
    /** By name, which is empty for the test's own session. */
    private final Map<String, TraceBuilder> users = new LinkedHashMap<>();

    /** The steps that are waiting for their flows, innermost first. */
    private final Deque<StepRecord> callers = new ArrayDeque<>();

    private TraceBuilder current;
    private @Nullable WrittenStep open;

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

    public void begin(WrittenStep step) {
        endAll(Status.PASSED, null);
        beginInner(step);
    }

    public void beginInner(WrittenStep step) {
        Optional.ofNullable(current.suspend()).ifPresent(callers::push);
        open = step;
        current.addInside(callers.peek());
        current.begin(step);
    }

    public void end(Status status, @Nullable Throwable error) {
        if (open == null && !callers.isEmpty()) {
            callers.pop().end(status, error);
        }
        open = null;
        current.end(status, error);
        users.values().forEach(user -> user.addInside(callers.peek()));
    }

    private void endAll(Status status, @Nullable Throwable error) {
        while (open != null || !callers.isEmpty()) {
            end(status, error);
        }
    }

    /** Call before this session sends a command. */
    public void turnTo(TraceBuilder next) {
        next.addInside(callers.peek());
        if (next != current && open != null) {
            current.leaveStep();
            next.begin(open);
        }
        current = next;
    }

    public AttemptResult finish(Status status, @Nullable Throwable error) {
        endAll(status, error);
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
                StepRecord record = user.records().get(i);
                long offset = Timeline.millis(record.began - own.began());
                steps.add(new Placed(
                        record,
                        part.steps().get(i).ofUser(record.sent.isEmpty() ? "" : name, offset, pictures.size())));
            }
            pictures.addAll(part.pictures());
            attachments.addAll(part.attachments());
            parts.add(part);
        }
        steps.sort(Comparator.comparingLong(placed -> placed.record().began - own.began()));
        AttemptResult whole = parts.get(0);
        return new AttemptResult(
                status, whole.started(), whole.millis(), whole.failure(), nested(steps), pictures, attachments);
    }

    /** Puts each step of a flow inside its caller, which comes before it in the list. */
    private static List<Step> nested(List<Placed> steps) {
        Map<StepRecord, Deque<Step>> inner = new HashMap<>();
        Deque<Step> outermost = new ArrayDeque<>();
        for (int i = steps.size() - 1; i >= 0; i--) {
            Placed placed = steps.get(i);
            Deque<Step> own = inner.get(placed.record());
            StepRecord caller = placed.record().caller;
            Deque<Step> siblings =
                    caller == null ? outermost : inner.computeIfAbsent(caller, key -> new ArrayDeque<>());
            siblings.addFirst(own == null ? placed.step() : placed.step().around(List.copyOf(own)));
        }
        return List.copyOf(outermost);
    }
}
