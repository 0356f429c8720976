package dev.porthole.engine.internal.read;

import static dev.porthole.engine.internal.script.ElementApi.ListApi.ELEMENTS;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.engine.FrameId;
import dev.porthole.engine.internal.CommandContext;
import dev.porthole.engine.internal.CommandContext.After;
import dev.porthole.engine.internal.Lookup;
import dev.porthole.engine.internal.script.ElementApi.Alert;
import dev.porthole.engine.internal.script.PageApi;
import dev.porthole.engine.internal.script.PageApi.Expiry;
import dev.porthole.engine.internal.tab.CommandProgress.ExpiringAlert;
import dev.porthole.port.Command;
import dev.porthole.port.Problem;
import dev.porthole.port.Query;
import dev.porthole.port.extraction.Condition;
import dev.porthole.port.extraction.Expect;
import dev.porthole.port.extraction.ReadText;
import dev.porthole.port.extraction.Snapshot;
import dev.porthole.port.extraction.TextMatch;
import dev.porthole.shared.SnapshotIfIdle;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Fails a negative check that would pass only because an error toast has timed out: an alert that the last action
 * raised, that no step has looked for, and that a long timer or animation then removed.
 */
record ExpiringAlerts(Expect check, CommandContext context) {
    private record Raised(FrameId frame, Alert alert) {}

    /** For a check that does not hold yet. */
    void note() {
        List<Raised> raised = new ArrayList<>(alertsOf(check));
        for (Command<?> earlier : context.tab().readsSinceAction()) {
            if (showsWholePage(earlier)) {
                return;
            }
            if (!raised.isEmpty() && earlier instanceof Expect sought && !sought.negated()) {
                raised.removeAll(alertsOf(sought));
            } else if (!raised.isEmpty() && earlier instanceof ReadText read) {
                raised.removeAll(alertsOf(read.target(), null));
            }
        }
        if (!raised.isEmpty()) {
            Raised first = raised.get(0);
            Expiry expiry = context.page(first.frame()).expiry();
            if (expiry.onlyLongWorkLeft()) {
                context.progress().alert =
                        new ExpiringAlert(first.frame(), first.alert().text(), expiry.answers());
            }
        }
    }

    /** For a check that holds now. An alert that went after a server's or a worker's answer was showing progress. */
    void requireNoneExpired() {
        ExpiringAlert alert = context.progress().alert;
        if (alert == null) {
            return;
        }
        Optional<Expiry> now = context.unlessNavigated(alert.frame(), After.NOTHING, PageApi::expiry);
        if (now.isPresent() && now.get().answers() == alert.answers()) {
            throw new PortholeException(Problem.of(ErrorCode.CHECK_FAILED)
                    .with(Problem.SOUGHT, check.target())
                    .with(Problem.ACTUAL, check.condition() instanceof Condition.HasText ? alert.text() : "1")
                    .with(
                            Problem.REASON,
                            "The last action raised that alert, and it went away only because its time was up."
                                    + " To wait for it to go, check first that it is shown."));
        }
    }

    /** An agent's snapshots have refs. The trace's have none, and must not change a verdict. */
    private static boolean showsWholePage(Command<?> read) {
        return read instanceof SnapshotIfIdle
                || (read instanceof Snapshot snapshot
                        && snapshot.options().get(Snapshot.REFS).orElse(true));
    }

    private List<Raised> alertsOf(Expect expect) {
        Condition condition = expect.condition();
        TextMatch text = condition instanceof Condition.HasText hasText ? hasText.match() : null;
        if (text == null && condition != Condition.State.VISIBLE && !(condition instanceof Condition.Count)) {
            return List.of();
        }
        return alertsOf(expect.target(), text);
    }

    private List<Raised> alertsOf(Query target, @Nullable TextMatch text) {
        Lookup<List<Alert>> lookup = context.all(target, "list", ELEMENTS.raisedAlerts(text));
        return lookup instanceof Lookup.FoundAll<List<Alert>> all
                ? all.found().stream()
                        .flatMap(found -> found.value().stream().map(alert -> new Raised(found.frame(), alert)))
                        .toList()
                : List.of();
    }
}
