package dev.porthole.report.internal.timeline;

import dev.porthole.port.Box;
import dev.porthole.port.Element;
import dev.porthole.port.EventLog;
import dev.porthole.port.Query;
import dev.porthole.report.internal.format.Failure;
import dev.porthole.report.internal.format.Picture;
import dev.porthole.report.internal.format.Step;
import dev.porthole.report.shared.Status;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes a report's steps of the notes. Unless it is filled, they have only their words, statuses and times. */
final class Timeline {
    private final List<StepRecord> notes;
    private final long began;
    private final List<Picture> pictures = new ArrayList<>();
    private final Map<PageState, RenderedSnapshot> prints = new HashMap<>();
    private List<Step.OpenRequest> neverEnded = List.of();
    private List<EventLog.Entry> events = List.of();
    private UnaryOperator<String> maskLogged = UnaryOperator.identity();
    private boolean filled;

    Timeline(List<StepRecord> notes, long began) {
        this.notes = notes;
        this.began = began;
    }

    /** Adds what only a kept timeline has. */
    void fill(TraceSessionAccess traceSessionAccess, ReplayTab replayTab, List<Step.OpenRequest> openRequests) {
        filled = true;
        neverEnded = openRequests;
        events = traceSessionAccess.events();
        maskLogged = traceSessionAccess::maskLogged;
        // Newest first: if time runs out, the pictures nearest to the failure are the ones to have.
        Map<PageState, Set<RenderedSnapshot.Sought>> wanted = new LinkedHashMap<>();
        for (int i = notes.size() - 1; i >= 0; i--) {
            StepRecord step = notes.get(i);
            for (PageState pageState : new PageState[] {step.after, step.before}) {
                if (pageState != null) {
                    soughtBy(step).ifPresent(wanted.computeIfAbsent(pageState, key -> new LinkedHashSet<>())::add);
                }
            }
        }
        try (replayTab) {
            var renderer = new SnapshotRenderer(traceSessionAccess, replayTab);
            wanted.forEach((pageState, sought) -> {
                RenderedSnapshot rendered = renderer.render(pageState, sought);
                prints.put(pageState, rendered);
                if (rendered.picture() != null && !pictures.contains(rendered.picture())) {
                    pictures.add(rendered.picture());
                }
            });
        }
    }

    List<Picture> pictures() {
        return pictures;
    }

    List<Step> steps() {
        List<Step> steps = new ArrayList<>();
        boolean typing = false;
        Set<String> listed = new HashSet<>();
        for (int i = 0; i < notes.size(); i++) {
            StepRecord step = notes.get(i);
            // What comes in between two steps was set off by the first.
            long until = notes.subList(i + 1, notes.size()).stream()
                    .filter(StepRecord::ran)
                    .mapToLong(next -> next.cursor)
                    .findFirst()
                    .orElse(Long.MAX_VALUE);
            // A request that a key set off may end during any later step.
            typing |= step.enteredText();
            var stepEvents = new StepEvents(
                    typing ? maskLogged : UnaryOperator.identity(),
                    events.stream()
                            .filter(entry -> step.ran() && entry.number() >= step.cursor && entry.number() < until)
                            .map(EventLog.Entry::event)
                            .toList());
            // Each is listed where it began, and again where it may explain a failure.
            List<Step.OpenRequest> openRequests = neverEnded.stream()
                    .filter(request -> step.openRequests.contains(request.text()))
                    .filter(request ->
                            !listed.contains(request.text()) || (step.status == Status.FAILED && !request.answered()))
                    .map(request -> new Step.OpenRequest(stepEvents.mask().apply(request.text()), request.answered()))
                    .toList();
            listed.addAll(step.openRequests);
            PageState before = step.ran() || step.error != null ? step.before : null;
            steps.add(new Step(
                    step.written.keyword(),
                    step.written.text(),
                    step.written.line(),
                    step.written.table(),
                    step.written.docString(),
                    step.status,
                    millis(step.began - began),
                    millis(step.ended - step.began),
                    step.error == null ? null : Failure.of(step.error),
                    viewOf(before, step),
                    viewOf(step.after, step),
                    whyMissing(before),
                    whyMissing(step.after),
                    filled
                            ? step.sent.stream()
                                    .map(sent -> commandOf(sent, step))
                                    .toList()
                            : List.of(),
                    stepEvents.messages(),
                    stepEvents.requests(),
                    openRequests,
                    filled ? waitsOf(step, stepEvents.mask()) : List.of(),
                    step.marks,
                    step.attachments,
                    List.of()));
        }
        return steps;
    }

    private static List<Step.Wait> waitsOf(StepRecord step, UnaryOperator<String> mask) {
        return step.waits.stream()
                .map(wait -> new Step.Wait(
                        mask.apply(wait.what()),
                        millis(wait.took().toNanos()),
                        wait.skipped().toMillis()))
                .toList();
    }

    static long millis(long nanos) {
        return Math.round(nanos / 1e6);
    }

    private String whyMissing(@Nullable PageState pageState) {
        RenderedSnapshot rendered = prints.get(pageState);
        return rendered == null ? "" : rendered.missing();
    }

    private Step.@Nullable View viewOf(@Nullable PageState pageState, StepRecord step) {
        RenderedSnapshot renderedSnapshot = prints.get(pageState);
        if (renderedSnapshot == null || renderedSnapshot.picture() == null) {
            return null;
        }
        // A link often has a twin on the page that it leads to, which is not the one that was clicked.
        RenderedSnapshot before = prints.get(step.before);
        Set<RenderedSnapshot.Sought> leftBehind =
                before != null && !before.url().equals(renderedSnapshot.url())
                        ? before.found().keySet()
                        : Set.of();
        Box box = soughtBy(step)
                .filter(sought -> sought.matched() == null || !leftBehind.contains(sought))
                .map(renderedSnapshot.found()::get)
                .map(Element::box)
                .orElse(null);
        return new Step.View(pictures.indexOf(renderedSnapshot.picture()), box);
    }

    /** A check does not say what it matched, so that is looked up in the page as it was afterwards. */
    private Step.Command commandOf(StepRecord.Sent sent, StepRecord step) {
        Step.Matched matched = Optional.ofNullable(sent.element())
                .or(() -> soughtBy(sent)
                        .flatMap(sought -> Optional.ofNullable(prints.get(step.after))
                                .map(renderedSnapshot ->
                                        renderedSnapshot.found().get(sought))))
                .map(element -> new Step.Matched(element.role(), element.name(), element.tag()))
                .orElse(null);
        return new Step.Command(CommandFormatter.of(sent), millis(sent.nanos()), matched);
    }

    private static Optional<RenderedSnapshot.Sought> soughtBy(StepRecord step) {
        Stream<RenderedSnapshot.Sought> all = step.sent.stream().flatMap(sent -> soughtBy(sent).stream());
        return all.reduce((earlier, later) -> later);
    }

    private static Optional<RenderedSnapshot.Sought> soughtBy(StepRecord.Sent sent) {
        Optional<Query> target = CommandFormatter.targetOf(sent.command());
        return target.map(query -> new RenderedSnapshot.Sought(query, sent.element()));
    }
}
