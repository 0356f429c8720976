package dev.porthole.engine.internal.read;

import static dev.porthole.engine.internal.script.ElementApi.ELEMENT;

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
import java.util.Optional;
import java.util.Set;

/** Confirms that a row which is absent from the page is not among those that a virtual list has left undrawn. */
record VirtualListAbsence(Expect check, CommandContext context) {
    private static final String LIST = "list";
    private static final Set<Kind> ROWS = Set.of(Kind.ROW, Kind.CELL, Kind.LIST_ITEM, Kind.OPTION);
    private static final Set<Kind> LISTS = Set.of(Kind.TABLE, Kind.LIST);

    /** A search that finds the row leaves it drawn, so the check's next look reports it. */
    void require() {
        Query row = sought().filter(VirtualListAbsence::mayBeRow).orElse(null);
        if (row == null || !(context.one(row, LIST, ELEMENT.none()) instanceof Lookup.Missing<?> missing)) {
            return;
        }
        for (Lookup.Searched document : missing.searched()) {
            PageApi page = context.page(document.frame());
            if (!page.beginSearch(document.steps(), LIST)) {
                continue;
            }
            runSearch(page);
            // A list that was scrolled back must draw its rows again before anything reads them.
            context.page(document.frame(), After.FRAMES).none();
            if (page.undrawnRows(document.steps(), LIST) != UndrawnRows.SEARCHED) {
                throw new NotReadyException(Problem.of(ErrorCode.CHECK_FAILED)
                        .with(Problem.SOUGHT, check.target())
                        .with(
                                Problem.REASON,
                                VirtualListNote.PARTIAL + " Filter the list first, or give the check more time."));
            }
        }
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

    /** Spares most checks the page's search for virtual lists. */
    private static boolean mayBeRow(Query query) {
        Query.Step last = query.last();
        boolean named = last.by() == Query.By.NAME || last.by() == Query.By.CONTAINING;
        boolean inList =
                !query.scope().isPage() && LISTS.contains(query.scope().last().kind());
        boolean numbered = last.text().chars().anyMatch(Character::isDigit);
        return named
                && last.position() == Query.Step.ONLY
                && (ROWS.contains(last.kind()) || (last.kind() == Kind.ANY && (inList || numbered)));
    }
}
