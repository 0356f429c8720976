package dev.porthole.engine.internal.read;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import dev.porthole.ErrorCode;
import dev.porthole.engine.FrameId;
import dev.porthole.engine.Interruption;
import dev.porthole.engine.PageElement;
import dev.porthole.engine.internal.CommandContext;
import dev.porthole.engine.internal.Lookup;
import dev.porthole.engine.internal.NotReadyException;
import dev.porthole.engine.internal.script.Call;
import dev.porthole.engine.internal.script.PageApi.Near;
import dev.porthole.engine.internal.script.PageApi.NearMisses;
import dev.porthole.port.Candidate;
import dev.porthole.port.Element;
import dev.porthole.port.Problem;
import dev.porthole.port.Query;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Supplier;

/** Explains a target that matches nothing, or several elements. */
public final class LookupFailures {
    private static final int MOST_RIVALS = 8;
    private static final int MOST_NEAR_MISSES = 3;
    private static final int MOST_FRAMES = 10;

    private record NearMiss(FrameId frame, Near candidate) {}

    private LookupFailures() {}

    /** Finds the query's one element and calls an element function on it, or throws "not ready" with the reason. */
    public static <T> Lookup.Found<T> requireOne(CommandContext context, Query query, String purpose, Call<T> call) {
        Lookup<T> lookup = context.one(query, purpose, call);
        if (lookup instanceof Lookup.Found<T> found) {
            return found;
        }
        throw new NotReadyException(explain(context, query, purpose, lookup));
    }

    /** Returns the problem for a lookup that found no single element. The last attempt looks for near misses. */
    static Problem explain(CommandContext context, Query query, String purpose, Lookup<?> lookup) {
        if (lookup instanceof Lookup.Ambiguous<?> ambiguous) {
            Problem problem = Problem.of(ErrorCode.AMBIGUOUS)
                    .with(Problem.SOUGHT, ambiguous.upTo())
                    .with(Problem.ACTUAL, String.valueOf(ambiguous.rivals().size()));
            return inFull(context, problem, () -> withRivals(context, problem, ambiguous));
        }
        if (lookup instanceof Lookup.Missing<?> missing) {
            return missing(context, query, purpose, missing.searched());
        }
        return Problem.of(ErrorCode.NOT_FOUND).with(Problem.SOUGHT, query);
    }

    /** Explains in full on the last attempt. A page too slow for that must not turn the true cause into a timeout. */
    static Problem inFull(CommandContext context, Problem brief, Supplier<Problem> full) {
        Problem soFar = context.tab().actionState().earlyExplanation.orBrief(context, brief, full);
        try {
            return context.lastAttempt() ? full.get() : soFar;
        } catch (Interruption interruption) {
            if (interruption.reason() == Interruption.Reason.DEADLINE) {
                return soFar;
            }
            throw interruption;
        }
    }

    private static Problem withRivals(CommandContext context, Problem problem, Lookup.Ambiguous<?> ambiguous) {
        List<Candidate> rivals = new ArrayList<>();
        ambiguous.rivals().stream()
                .limit(MOST_RIVALS)
                .collect(groupingBy(PageElement::frame, LinkedHashMap::new, mapping(PageElement::handle, toList())))
                .forEach((frame, handles) -> context.page(frame)
                        .rivals(handles)
                        .forEach(rival -> rivals.add(candidate(context, frame, rival))));
        boolean oneFrame =
                ambiguous.rivals().stream().map(PageElement::frame).distinct().count() == 1;
        Query failed = ambiguous.upTo();
        for (int i = 0; i < rivals.size() && oneFrame; i++) {
            Candidate rival = rivals.get(i);
            // A target that is unique for a check can be ambiguous for an action.
            if (rival.query().equals(failed)) {
                Query byPosition = failed.scope().then(Query.of(failed.last().at(i + 1)));
                rivals.set(i, new Candidate(rival.element(), byPosition, rival.why()));
            }
        }
        return problem.with(Problem.CANDIDATES, List.copyOf(rivals));
    }

    private static Problem missing(
            CommandContext context, Query query, String purpose, List<Lookup.Searched> searched) {
        int fewestLeft =
                searched.stream().mapToInt(Lookup.Searched::stepsLeft).min().orElse(0);
        Query sought = new Query(query.steps().subList(0, query.steps().size() - fewestLeft));
        Problem problem = Problem.of(ErrorCode.NOT_FOUND).with(Problem.SOUGHT, sought);
        List<Lookup.Searched> deepest = searched.stream()
                .filter(one -> one.stepsLeft() == fewestLeft)
                .limit(MOST_FRAMES)
                .toList();
        return inFull(context, problem, () -> withNearMisses(context, problem, purpose, deepest));
    }

    private static Problem withNearMisses(
            CommandContext context, Problem brief, String purpose, List<Lookup.Searched> searched) {
        Problem problem = brief;
        List<NearMiss> misses = new ArrayList<>();
        List<String> choices = new ArrayList<>();
        for (Lookup.Searched each : searched) {
            NearMisses seen = context.page(each.frame()).nearMisses(each.steps(), purpose);
            seen.candidates().forEach(candidate -> misses.add(new NearMiss(each.frame(), candidate)));
            choices.addAll(seen.choices());
            int matches = seen.matches();
            if (matches > 0) {
                problem = problem.with(
                        Problem.REASON, "There " + (matches == 1 ? "is" : "are") + " only " + matches + ".");
            }
            if (seen.modal() != null) {
                problem = problem.with(Problem.OBSTACLE, seen.modal());
            }
        }
        if (misses.isEmpty()) {
            return problem.with(Problem.CHOICES, List.copyOf(choices));
        }
        return problem.with(
                Problem.CANDIDATES,
                misses.stream()
                        .sorted(Comparator.comparingDouble(
                                miss -> miss.candidate().distance()))
                        .limit(MOST_NEAR_MISSES)
                        .map(miss -> candidate(context, miss.frame(), miss.candidate()))
                        .toList());
    }

    private static Candidate candidate(CommandContext context, FrameId frame, Near near) {
        Element element = context.elementsInTab(frame, List.of(near.element())).get(0);
        return new Candidate(element, context.queryInTab(frame, near.steps()), near.why());
    }
}
