package dev.porthole.engine.internal.read;

import static dev.porthole.engine.internal.script.ElementApi.ELEMENT;
import static dev.porthole.engine.internal.script.ElementApi.ListApi.ELEMENTS;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.engine.FrameId;
import dev.porthole.engine.internal.CommandContext;
import dev.porthole.engine.internal.InputRetentionCheck;
import dev.porthole.engine.internal.Lookup;
import dev.porthole.engine.internal.NotReadyException;
import dev.porthole.engine.internal.PendingWork;
import dev.porthole.engine.internal.script.Call;
import dev.porthole.engine.internal.script.ElementApi.Checked;
import dev.porthole.engine.internal.script.ElementApi.Shown;
import dev.porthole.port.Element;
import dev.porthole.port.Ok;
import dev.porthole.port.Problem;
import dev.porthole.port.Query;
import dev.porthole.port.extraction.Condition;
import dev.porthole.port.extraction.Expect;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One look at whether a check holds. */
record Checks(Expect check, Query target, CommandContext context) {
    private static final String LIST = "list";

    static Ok require(Expect check, CommandContext context) {
        Condition condition = check.condition();
        // An address that has not changed says nothing until the action's work is done. It may change after the look.
        boolean readsOldAddress = (condition instanceof Condition.IsAt || condition instanceof Condition.HasUrl)
                && context.page(context.mainFrame()).isWhereActionBegan();
        boolean absence = check.negated() || condition.equals(new Condition.Count(0));
        Checks checks = new Checks(check, check.target(), context);
        Set<Call.Note> notes =
                VirtualListAbsence.concerns(check) ? EnumSet.allOf(Call.Note.class) : EnumSet.of(Call.Note.ENTRIES);
        Optional<Problem> seen = context.noting(notes, checks::look);
        Optional<Problem> problem = context.failureOfNamedFrame().or(() -> seen);
        boolean readsControl = condition instanceof Condition.HasValue
                || condition == Condition.State.CHECKED
                || condition == Condition.State.EMPTY;
        InputRetentionCheck.review(context, !readsControl, problem.isPresent() && !check.negated());
        if (check.options().isOn(Expect.SINCE_LAST_ACTION)) {
            if (problem.isPresent() && problem.get().code() == ErrorCode.CHECK_FAILED && check.negated()) {
                throw new PortholeException(problem.get());
            }
            new Sightings(check, context).requireNone();
        }
        if (problem.isPresent()) {
            if (absence && !context.lastAttempt()) {
                new ExpiringAlerts(check, context).note();
            }
            boolean readsRows = condition == Condition.State.VISIBLE
                    || condition instanceof Condition.Count
                    || condition instanceof Condition.HasText
                    || condition instanceof Condition.HasRows;
            boolean missesSome = problem.get().code() == ErrorCode.NOT_FOUND || (readsRows && !check.negated());
            throw new NotReadyException(
                    missesSome ? VirtualListNote.added(problem.get(), context, check.target(), LIST) : problem.get());
        }
        if (absence) {
            new ExpiringAlerts(check, context).requireNoneExpired();
        }
        if (absence || readsOldAddress) {
            PendingWork.requireIdle(context);
        }
        if (context.sawVirtualList()) {
            new VirtualListAbsence(check, context).require();
        }
        return Ok.OK;
    }

    private Optional<Problem> look() {
        Condition condition = check.condition();
        if (condition == Condition.State.VISIBLE || condition instanceof Condition.Count) {
            return presence();
        }
        String type = condition instanceof Condition.State state
                ? state.name()
                : condition.getClass().getSimpleName();
        // What the target is narrowed to, for each condition that the page script knows.
        String purpose = switch (type) {
            case "ENABLED", "FOCUSED", "EMPTY" -> "state";
            case "CHECKED" -> "check";
            case "EDITABLE", "HasValue" -> "field";
            case "HasText", "HasRows" -> "scope";
            case "HasHtml", "HasAttribute", "HasTitle", "HasUrl", "IsAt" -> "any";
            default -> null;
        };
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
        Lookup<Shown> lookup = context.all(target, LIST, ELEMENTS.shown());
        if (!(lookup instanceof Lookup.FoundAll<Shown> all)) {
            return Optional.of(LookupFailures.explain(context, target, LIST, lookup));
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
            Supplier<Problem> full =
                    () -> LookupFailures.explain(context, target, LIST, context.one(target, LIST, ELEMENT.none()));
            problem = LookupFailures.inFull(context, problem, full);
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
