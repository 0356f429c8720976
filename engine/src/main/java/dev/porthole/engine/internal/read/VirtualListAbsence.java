package dev.porthole.engine.internal.read;

import static dev.porthole.engine.internal.script.ElementApi.ELEMENT;
import static dev.porthole.engine.internal.script.ElementApi.ListApi.ELEMENTS;

import dev.porthole.ErrorCode;
import dev.porthole.Kind;
import dev.porthole.engine.internal.CommandContext;
import dev.porthole.engine.internal.CommandContext.After;
import dev.porthole.engine.internal.Lookup;
import dev.porthole.engine.internal.NotReadyException;
import dev.porthole.engine.internal.script.PageApi;
import dev.porthole.engine.internal.script.PageApi.Finished;
import dev.porthole.engine.internal.script.PageApi.UndrawnRows;
import dev.porthole.port.Deadline;
import dev.porthole.port.Problem;
import dev.porthole.port.Query;
import dev.porthole.port.extraction.Condition;
import dev.porthole.port.extraction.Expect;
import dev.porthole.port.extraction.TextMatch;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.slf4j.LoggerFactory;

/** Confirms that a row which is absent from the page is not among those that a virtual list has left undrawn. */
record VirtualListAbsence(Expect check, CommandContext context) {
    private static final String LIST = "list";
    private static final Set<Kind> ROWS =
            Set.of(Kind.ROW, Kind.CELL, Kind.COLUMN_HEADER, Kind.LIST_ITEM, Kind.OPTION, Kind.ANY);

    /** A search that finds the row leaves it drawn, so the check's next look reports it. */
    void require() {
        Query row = sought().filter(VirtualListAbsence::mayBeRow).orElse(null);
        if (row == null
                || !hasVirtualList()
                || !(context.one(row, LIST, ELEMENT.none()) instanceof Lookup.Missing<?> missing)) {
            return;
        }
        for (Lookup.Searched document : missing.searched()) {
            PageApi page = context.page(document.frame());
            if (!page.beginSearch(document.steps(), LIST)) {
                if (row.last().kind() == Kind.ANY && page.undrawnRows(document.steps(), LIST) == UndrawnRows.UNSEEN) {
                    LoggerFactory.getLogger(VirtualListAbsence.class)
                            .warn(
                                    "A check for absent text passed. {} Name that list to have it searched.",
                                    VirtualListNote.PARTIAL);
                }
                continue;
            }
            runSearch(page);
            // A list that was scrolled back must draw its rows again before anything reads them.
            context.page(document.frame(), After.FRAMES).none();
            if (page.undrawnRows(document.steps(), LIST) != UndrawnRows.SEARCHED) {
                throw partial(
                        "Scrolling did not rule out a match in the rest. Narrow the check, filter the list, or allow more time.");
            }
        }
    }

    /** Refuses a count that holds only for the drawn rows. */
    void requireWholeCount() {
        if (!hasVirtualList()
                || !(context.all(check.target(), LIST, ELEMENTS.shown()) instanceof Lookup.FoundAll<?> all)) {
            return;
        }
        List<Query.Step> steps = check.target().steps();
        int afterFrames = steps.subList(0, steps.size() - 1).stream()
                        .map(Query.Step::kind)
                        .toList()
                        .lastIndexOf(Kind.FRAME)
                + 1;
        for (Lookup.Found<?> found : all.found()) {
            if (context.page(found.frame()).undrawnRows(steps.subList(afterFrames, steps.size()), "count")
                    != UndrawnRows.NONE) {
                throw partial("Its rows cannot be counted. Filter the list, or check a total that the page shows.");
            }
        }
    }

    /** Spares an ordinary page a second search for the target. */
    private boolean hasVirtualList() {
        return context.liveFrames().stream()
                .anyMatch(frame -> context.unlessNavigated(
                                frame, After.NOTHING, page -> page.undrawnRows(List.of(), LIST))
                        .filter(rows -> rows != UndrawnRows.NONE)
                        .isPresent());
    }

    private NotReadyException partial(String advice) {
        return new NotReadyException(Problem.of(ErrorCode.CHECK_FAILED)
                .with(Problem.SOUGHT, check.target())
                .with(Problem.REASON, VirtualListNote.PARTIAL + " " + advice));
    }

    private void runSearch(PageApi page) {
        // The last attempt leaves most of its grace for putting the list back and answering.
        Deadline deadline = context.lastAttempt()
                ? context.deadline().withGrace().atMost(Deadline.GRACE.dividedBy(5))
                : context.deadline();
        while (!deadline.expired()) {
            if (NotReadyException.unless(page.nextMove()) instanceof Finished) {
                return;
            }
            context.awaitChange();
        }
        page.abandonProcedure();
    }

    /** Returns what is to be absent, as a target. */
    private Optional<Query> sought() {
        if (check.condition() instanceof Condition.HasText hasText) {
            return Optional.of(hasText.match())
                    .filter(match ->
                            match.mode() == TextMatch.Mode.PART && !match.text().isBlank())
                    .map(match ->
                            check.target().then(Query.of(new Query.Step(Kind.ANY, Query.By.CONTAINING, match.text()))));
        }
        boolean isAbsence = check.negated()
                ? check.condition() == Condition.State.VISIBLE
                : check.condition().equals(new Condition.Count(0));
        return Optional.of(check.target()).filter(target -> isAbsence && !target.isPage());
    }

    private static boolean mayBeRow(Query query) {
        Query.Step last = query.last();
        boolean named = last.by() == Query.By.NAME || last.by() == Query.By.CONTAINING;
        return named && last.position() == Query.Step.ONLY && ROWS.contains(last.kind());
    }
}
