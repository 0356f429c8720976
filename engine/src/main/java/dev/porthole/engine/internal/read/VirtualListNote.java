package dev.porthole.engine.internal.read;

import static dev.porthole.engine.internal.script.ElementApi.ELEMENT;

import dev.porthole.ErrorCode;
import dev.porthole.engine.internal.CommandContext;
import dev.porthole.engine.internal.Lookup;
import dev.porthole.engine.internal.script.PageApi.UndrawnRows;
import dev.porthole.port.Problem;
import dev.porthole.port.Query;
import java.util.Comparator;
import java.util.stream.Stream;

/** Tells, in a failure to find something, that a virtual list has more rows than the page has drawn. */
public final class VirtualListNote {
    static final String PARTIAL = "Only a part of a list was seen, because it draws only the rows near its viewport.";

    private VirtualListNote() {}

    /** Returns the problem, with the note if this is the last attempt and such a list is where the query leads. */
    public static Problem added(Problem problem, CommandContext context, Query query, String purpose) {
        // On a huge page an earlier note would be kept as the command's one early explanation, without its suggestions.
        if (!context.lastAttempt()
                || (problem.code() != ErrorCode.NOT_FOUND && problem.code() != ErrorCode.CHECK_FAILED)) {
            return problem;
        }
        return LookupFailures.inFull(context, problem, () -> {
            String before =
                    problem.get(Problem.REASON).map(reason -> reason + " ").orElse("");
            return switch (undrawnRows(context, query, purpose)) {
                case NONE -> problem;
                case SEARCHED ->
                    problem.with(
                            Problem.REASON,
                            before
                                    + "A list here draws only the rows near its viewport. It was scrolled from end to end.");
                case UNSEEN ->
                    problem.with(
                            Problem.REASON,
                            before + PARTIAL + " Scroll to the row first; that step searches until its timeout.");
            };
        });
    }

    private static UndrawnRows undrawnRows(CommandContext context, Query query, String purpose) {
        Lookup<Void> lookup = context.one(query, purpose, ELEMENT.none());
        Stream<UndrawnRows> answers;
        if (lookup instanceof Lookup.Found<Void> found) {
            answers = Stream.of(context.call(found.element(), ELEMENT.undrawnRowsIn()));
        } else if (lookup instanceof Lookup.Missing<Void> missing) {
            answers = missing.searched().stream()
                    .map(document -> context.page(document.frame()).undrawnRows(document.steps(), purpose));
        } else {
            answers = Stream.of(context.page(context.mainFrame()).undrawnRows(query.steps(), purpose));
        }
        return answers.max(Comparator.naturalOrder()).orElse(UndrawnRows.NONE);
    }
}
