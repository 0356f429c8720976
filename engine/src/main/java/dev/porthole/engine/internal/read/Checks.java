package dev.porthole.engine.internal.read;

import static dev.porthole.engine.internal.script.ElementApi.ELEMENT;
import static dev.porthole.engine.internal.script.ElementApi.ListApi.ELEMENTS;
import static java.util.Map.entry;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.engine.FrameId;
import dev.porthole.engine.internal.CommandContext;
import dev.porthole.engine.internal.InputRetentionCheck;
import dev.porthole.engine.internal.Lookup;
import dev.porthole.engine.internal.script.Call;
import dev.porthole.engine.internal.script.ElementApi.Checked;
import dev.porthole.engine.internal.script.ElementApi.Shown;
import dev.porthole.port.Attempt;
import dev.porthole.port.Element;
import dev.porthole.port.Ok;
import dev.porthole.port.Problem;
import dev.porthole.port.Query;
import dev.porthole.port.extraction.Condition;
import dev.porthole.port.extraction.Expect;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One look at whether a check holds. */
final class Checks {
    /** What the target of each condition that the page script knows is narrowed to. */
    private static final Map<String, String> PURPOSES = Map.ofEntries(
            entry("ENABLED", "click"),
            entry("FOCUSED", "click"),
            entry("EMPTY", "click"),
            entry("CHECKED", "check"),
            entry("EDITABLE", "field"),
            entry("HasValue", "field"),
            entry("HasText", "scope"),
            entry("HasRows", "scope"),
            entry("HasHtml", "any"),
            entry("HasAttribute", "any"),
            entry("HasTitle", "any"),
            entry("HasUrl", "any"),
            entry("IsAt", "any"));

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
        String type = condition instanceof Condition.State state
                ? state.name()
                : condition.getClass().getSimpleName();
        String purpose = PURPOSES.get(type);
        if (purpose == null || condition.getClass().getEnclosingClass() != Condition.class) {
            throw new PortholeException(
                    ErrorCode.UNSUPPORTED, "This backend does not know the condition " + type + ".");
        }
        Call<Checked> quick = ELEMENT.verdict(type, condition, false);
        Lookup<Checked> lookup = context.one(target, purpose, quick);
        if (!(lookup instanceof Lookup.Found<Checked> found)) {
            return Optional.of(LookupFailures.explain(context, target, purpose, lookup));
        }
        if (found.value().frames().indexOf(found.handle()) == 0) {
            Optional<FrameId> unused = context.namedFrame(found.frame(), found.handle());
        }
        Checked verdict = acrossFrames(found.frame(), found.value(), quick);
        if (verdict.holds() != check.negated()) {
            return Optional.empty();
        }
        Problem brief = failed(found.value(), verdict);
        return Optional.of(LookupFailures.inFull(context, brief, () -> {
            Call<Checked> explaining = ELEMENT.verdict(type, condition, true);
            Checked own = context.call(found.element(), explaining);
            Checked again = acrossFrames(found.frame(), own, explaining);
            return again.holds() == verdict.holds() ? failed(own, again) : brief;
        }));
    }

    private Problem failed(Checked own, Checked verdict) {
        return failed(own.element())
                .with(Problem.EXPECTED, verdict.expected())
                .with(Problem.ACTUAL, verdict.actual())
                .with(Problem.REASON, verdict.reason())
                .with(Problem.CHOICES, verdict.choices());
    }

    /** Returns the first verdict that holds, in a document or the frames that it lists; else the most telling. */
    private Checked acrossFrames(FrameId frame, Checked own, Call<Checked> call) {
        Checked best = own;
        for (String iframe : own.frames()) {
            Checked inner = context.childFrame(frame, iframe)
                    .flatMap(child -> context.callOnRoot(child, call).map(root -> acrossFrames(child, root, call)))
                    .orElse(null);
            if (inner == null) {
                continue;
            }
            if (inner.holds()) {
                return inner;
            }
            if (best.actual() == null
                    || best.actual().isEmpty()
                    || (best.choices().isEmpty() && !inner.choices().isEmpty())) {
                best = inner;
            }
        }
        return best;
    }

    private Optional<Problem> presence() {
        Lookup<Shown> lookup = context.all(target, ValueReaders.LIST, ELEMENTS.shown());
        if (!(lookup instanceof Lookup.FoundAll<Shown> all)) {
            return Optional.of(LookupFailures.explain(context, target, ValueReaders.LIST, lookup));
        }
        List<Shown> frames = all.found().stream().map(Lookup.Found::value).toList();
        int shown = frames.stream().mapToInt(Shown::count).sum();
        boolean holds = check.condition() instanceof Condition.Count count ? shown == count.count() : shown > 0;
        if (holds != check.negated()) {
            return Optional.empty();
        }
        Problem problem =
                frames.isEmpty() ? nothingThere() : failed(frames.get(0).element());
        return Optional.of(problem.with(Problem.ACTUAL, String.valueOf(shown)));
    }

    private Problem nothingThere() {
        Problem problem = Problem.of(ErrorCode.NOT_FOUND).with(Problem.SOUGHT, target);
        if (!check.negated()) {
            problem = LookupFailures.inFull(
                    context,
                    problem,
                    () -> LookupFailures.explain(
                            context,
                            target,
                            ValueReaders.LIST,
                            context.one(target, ValueReaders.LIST, ELEMENT.none())));
        }
        if (check.condition() == Condition.State.VISIBLE) {
            return problem;
        }
        return Problem.of(ErrorCode.CHECK_FAILED)
                .with(Problem.SOUGHT, target)
                .with(Problem.CANDIDATES, problem.get(Problem.CANDIDATES).orElse(null));
    }

    private Problem failed(@Nullable Element element) {
        return Problem.of(ErrorCode.CHECK_FAILED).with(Problem.SOUGHT, target).with(Problem.ELEMENT, element);
    }
}
