package dev.porthole.engine.internal.read;

import dev.porthole.ErrorCode;
import dev.porthole.engine.FrameId;
import dev.porthole.engine.internal.CommandContext;
import dev.porthole.engine.internal.InputRetentionCheck;
import dev.porthole.engine.internal.Json;
import dev.porthole.engine.internal.Lookup;
import dev.porthole.port.Attempt;
import dev.porthole.port.Ok;
import dev.porthole.port.Problem;
import dev.porthole.port.Query;
import dev.porthole.port.extraction.Condition;
import dev.porthole.port.extraction.Expect;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** One look at whether a check holds. */
final class Checks {
    private final Expect check;
    private final CommandContext context;
    private final Query target;

    private Checks(Expect check, CommandContext context) {
        this.check = check;
        this.context = context;
        this.target = check.target();
    }

    static Attempt<Ok> attempt(Expect check, CommandContext context) {
        Optional<Problem> seen = new Checks(check, context).look();
        Optional<Problem> problem = context.failureOfNamedFrame().or(() -> seen);
        Condition condition = check.condition();
        boolean readsControl = condition instanceof Condition.HasValue
                || condition == Condition.State.CHECKED
                || condition == Condition.State.EMPTY;
        InputRetentionCheck.review(context, !readsControl, problem.isPresent() && !check.negated());
        boolean absence = check.negated() || condition.equals(new Condition.Count(0));
        if (problem.isEmpty() && absence) {
            problem = context.settle();
        }
        return problem.map(Attempt::<Ok>notReady).orElseGet(() -> Attempt.done(Ok.OK));
    }

    private Optional<Problem> look() {
        Condition condition = check.condition();
        if (condition == Condition.State.VISIBLE || condition instanceof Condition.Count) {
            return presence();
        }
        PageCondition asked = PageCondition.of(condition);
        Object args = Json.object("condition", asked.json(), "explain", false);
        Lookup lookup = context.one(target, asked.purpose(), "verdict", args);
        if (!(lookup instanceof Lookup.Found found)) {
            return Optional.of(LookupFailures.explain(context, target, asked.purpose(), lookup));
        }
        if (found.value().path("frames").path(0).asString("").equals(found.handle())) {
            Optional<FrameId> unused = context.namedFrame(found.frame(), found.handle());
        }
        JsonNode verdict = acrossFrames(found.frame(), found.value(), args);
        if (holds(verdict) != check.negated()) {
            return Optional.empty();
        }
        Problem brief = failed(found.value(), verdict);
        return Optional.of(LookupFailures.inFull(context, brief, () -> {
            Object explaining = Json.object("condition", asked.json(), "explain", true);
            JsonNode own = context.call(found.element(), "verdict", explaining);
            JsonNode again = acrossFrames(found.frame(), own, explaining);
            return holds(again) == holds(verdict) ? failed(own, again) : brief;
        }));
    }

    private Problem failed(JsonNode own, JsonNode verdict) {
        return failed(own)
                .with(Problem.EXPECTED, verdict.path("expected").stringValue(null))
                .with(Problem.ACTUAL, verdict.path("actual").stringValue(null))
                .with(Problem.REASON, verdict.path("reason").stringValue(null))
                .with(Problem.CHOICES, ValueReaders.strings(verdict.path("choices")));
    }

    /** Returns the first verdict that holds, in a document or the frames that it lists; else the most telling. */
    private JsonNode acrossFrames(FrameId frame, JsonNode own, Object args) {
        JsonNode best = own;
        for (JsonNode iframe : own.path("frames")) {
            Optional<FrameId> child = context.childFrame(frame, iframe.asString());
            if (child.isEmpty()) {
                continue;
            }
            JsonNode inner =
                    acrossFrames(child.get(), ValueReaders.wholeDocument(context, child.get(), "verdict", args), args);
            if (holds(inner)) {
                return inner;
            }
            if (best.path("actual").asString("").isEmpty()
                    || (best.path("choices").isEmpty() && !inner.path("choices").isEmpty())) {
                best = inner;
            }
        }
        return best;
    }

    private Optional<Problem> presence() {
        Lookup lookup = context.all(target, ValueReaders.LIST, "shown", null);
        if (!(lookup instanceof Lookup.FoundAll all)) {
            return Optional.of(LookupFailures.explain(context, target, ValueReaders.LIST, lookup));
        }
        List<JsonNode> frames = all.found().stream().map(Lookup.Found::value).toList();
        int shown =
                frames.stream().mapToInt(frame -> frame.path("count").asInt()).sum();
        boolean holds = check.condition() instanceof Condition.Count count ? shown == count.count() : shown > 0;
        if (holds != check.negated()) {
            return Optional.empty();
        }
        Problem problem = frames.isEmpty() ? nothingThere() : failed(frames.get(0));
        return Optional.of(problem.with(Problem.ACTUAL, String.valueOf(shown)));
    }

    private Problem nothingThere() {
        Problem problem = Problem.of(ErrorCode.NOT_FOUND).with(Problem.SOUGHT, target);
        if (!check.negated()) {
            problem = LookupFailures.inFull(
                    context,
                    problem,
                    () -> LookupFailures.explain(
                            context, target, ValueReaders.LIST, context.one(target, ValueReaders.LIST, "none", null)));
        }
        if (check.condition() == Condition.State.VISIBLE) {
            return problem;
        }
        return Problem.of(ErrorCode.CHECK_FAILED)
                .with(Problem.SOUGHT, target)
                .with(Problem.CANDIDATES, problem.get(Problem.CANDIDATES).orElse(null));
    }

    private Problem failed(JsonNode seen) {
        JsonNode element = seen.path("element");
        return Problem.of(ErrorCode.CHECK_FAILED)
                .with(Problem.SOUGHT, target)
                .with(Problem.ELEMENT, element.isObject() ? ElementParser.of(element) : null);
    }

    private static boolean holds(JsonNode verdict) {
        return verdict.path("holds").asBoolean(false);
    }
}
