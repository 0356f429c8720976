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

/** Confirms that what is absent from the page is not in the rows that a virtual list has left undrawn. */
record VirtualListAbsence(Expect check, CommandContext context) {
    private static final String LIST = "list";
    private static final String COUNT = "count";
    private static final Set<Kind> NEVER_IN_ROWS = Set.of(
            Kind.TAB,
            Kind.MENU_ITEM,
            Kind.TABLE,
            Kind.LIST,
            Kind.DIALOG,
            Kind.ALERT,
            Kind.FORM,
            Kind.REGION,
            Kind.FRAME);

    /** Whether rows that are not drawn could make the check false. */
    static boolean concerns(Expect check) {
        Condition condition = check.condition();
        if (check.options().isOn(Expect.SINCE_LAST_ACTION)) {
            return false;
        }
        if (condition instanceof Condition.Count) {
            return !check.target().isPage();
        }
        return check.negated() && (condition == Condition.State.VISIBLE || condition instanceof Condition.HasText);
    }

    void require() {
        if (check.condition() instanceof Condition.Count count && count.count() > 0) {
            requireWholeCount();
        } else if (check.condition() instanceof Condition.HasText text
                && text.match().mode() == TextMatch.Mode.PATTERN) {
            if (context.one(check.target(), "scope", ELEMENT.undrawnRowsIn()) instanceof Lookup.Found<UndrawnRows> found
                    && found.value() == UndrawnRows.UNSEEN) {
                warnOfUnseenRows();
            }
        } else {
            sought().filter(VirtualListAbsence::mayBeInRow).ifPresent(this::requireAbsent);
        }
    }

    /** A search that finds the row leaves it drawn, so the check's next look reports it. */
    private void requireAbsent(Query row) {
        if (!(context.one(row, LIST, ELEMENT.none()) instanceof Lookup.Missing<?> missing)) {
            return;
        }
        for (Lookup.Searched document : missing.searched()) {
            PageApi page = context.page(document.frame());
            if (!page.beginSearch(document.steps(), LIST)) {
                if (row.last().kind() != Kind.COLUMN_HEADER
                        && page.undrawnRows(document.steps(), LIST) == UndrawnRows.UNSEEN) {
                    warnOfUnseenRows();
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

    private static void warnOfUnseenRows() {
        LoggerFactory.getLogger(VirtualListAbsence.class)
                .warn(
                        "A check for an absence passed. {} To have it searched, name the row, or look for text in that list.",
                        VirtualListNote.PARTIAL);
    }

    /** Refuses a count that holds only for the drawn rows. */
    private void requireWholeCount() {
        if (!(context.all(check.target(), LIST, ELEMENTS.shown()) instanceof Lookup.FoundAll<?> all)) {
            return;
        }
        List<Query.Step> steps = check.target().steps();
        int afterFrames = steps.subList(0, steps.size() - 1).stream()
                        .map(Query.Step::kind)
                        .toList()
                        .lastIndexOf(Kind.FRAME)
                + 1;
        for (Lookup.Found<?> found : all.found()) {
            PageApi page = context.page(found.frame());
            List<Query.Step> own = steps.subList(afterFrames, steps.size());
            if (page.undrawnRows(own, COUNT) != UndrawnRows.NONE) {
                // If it turns out to be an ordinary pane, the next look counts it.
                if (!context.lastAttempt() && page.beginSearch(own, COUNT)) {
                    runSearch(page);
                    context.page(found.frame(), After.FRAMES).none();
                }
                throw partial("Its rows cannot be counted. Filter the list, or check a total that the page shows.");
            }
        }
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

    private static boolean mayBeInRow(Query query) {
        Query.Step last = query.last();
        boolean named = last.by() == Query.By.NAME || last.by() == Query.By.CONTAINING;
        return named && last.position() == Query.Step.ONLY && !NEVER_IN_ROWS.contains(last.kind());
    }
}
