package dev.porthole.engine.internal.read;

import static dev.porthole.engine.internal.script.ElementApi.ELEMENT;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.engine.FrameId;
import dev.porthole.engine.internal.CommandContext;
import dev.porthole.engine.internal.CommandContext.After;
import dev.porthole.engine.internal.Lookup;
import dev.porthole.engine.internal.script.Call;
import dev.porthole.engine.internal.script.ElementApi.Sighted;
import dev.porthole.engine.internal.script.PageApi;
import dev.porthole.port.Problem;
import dev.porthole.port.Query;
import dev.porthole.port.extraction.Condition;
import dev.porthole.port.extraction.Expect;
import dev.porthole.port.extraction.TextMatch;
import java.util.List;
import java.util.Optional;

/** Asks whether something that is not shown now has been shown since the last action began. */
record Sightings(Expect check, CommandContext context) {
    /** Fails at once if it has, since no wait can change that. */
    void requireNone() {
        TextMatch match = check.condition() instanceof Condition.HasText text ? text.match() : null;
        if (!check.negated() || (match == null && check.condition() != Condition.State.VISIBLE)) {
            throw new PortholeException(
                    ErrorCode.INVALID_ARGUMENT, "Only a negated check of text or visibility can look back in time.");
        }
        FrameId acted = context.tab().actionState().actionFrame;
        long since = context.unlessNavigated(
                        acted == null ? context.mainFrame() : acted, After.NOTHING, PageApi::actionBeganAt)
                .orElse(0L);
        List<Query.Step> steps = check.target().steps();
        // The search starts in the innermost scope that is still there. The rest of the target may have gone.
        for (int depth = match == null ? steps.size() - 1 : steps.size(); depth >= 0; depth--) {
            List<Query.Step> rest = steps.subList(depth, steps.size());
            Call<Sighted> call =
                    ELEMENT.sighted(since, match, rest, context.tab().reports().sightings());
            if (context.one(new Query(steps.subList(0, depth)), "scope", call) instanceof Lookup.Found<Sighted> scope) {
                acrossFrames(scope.frame(), scope.value(), ELEMENT.sighted(since, match, rest, List.of()))
                        .ifPresent(this::fail);
                return;
            }
        }
    }

    private Optional<String> acrossFrames(FrameId frame, Sighted own, Call<Sighted> call) {
        return Optional.ofNullable(own.text())
                .or(() -> own.frames().stream()
                        .flatMap(iframe -> context.childFrame(frame, iframe).stream())
                        .flatMap(child ->
                                context
                                        .callOnRoot(child, call)
                                        .flatMap(root -> acrossFrames(child, root, call))
                                        .stream())
                        .findFirst());
    }

    private void fail(String text) {
        throw new PortholeException(Problem.of(ErrorCode.CHECK_FAILED)
                .with(Problem.SOUGHT, check.target())
                .with(Problem.ACTUAL, text)
                .with(Problem.REASON, "It is gone now."));
    }
}
