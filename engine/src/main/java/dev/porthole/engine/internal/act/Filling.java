package dev.porthole.engine.internal.act;

import static dev.porthole.engine.internal.act.KeyPacing.LONGEST_BATCH;
import static dev.porthole.engine.internal.script.ElementApi.ELEMENT;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Text;
import dev.porthole.engine.PageElement;
import dev.porthole.engine.internal.CommandContext;
import dev.porthole.engine.internal.CommandContext.After;
import dev.porthole.engine.internal.NotReadyException;
import dev.porthole.engine.internal.script.ElementApi.AwaitTimers;
import dev.porthole.engine.internal.script.ElementApi.Control;
import dev.porthole.engine.internal.script.ElementApi.FillPlan;
import dev.porthole.engine.internal.script.ElementApi.How;
import dev.porthole.engine.internal.script.ElementApi.InFrame;
import dev.porthole.engine.internal.script.PageApi;
import dev.porthole.engine.internal.script.PageApi.Guard;
import dev.porthole.engine.internal.script.PageApi.Next;
import dev.porthole.engine.internal.script.PageApi.Progress;
import dev.porthole.engine.internal.script.PageApi.ReadBack;
import dev.porthole.engine.internal.tab.Budget;
import dev.porthole.port.Deadline;
import dev.porthole.port.Problem;
import dev.porthole.port.interaction.Fill;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/**
 * Replaces a field's text, and reads it back. A page that listens for keys gets a key for each character. Any other gets
 * the text at once, and keys only if it does not take that.
 */
final class Filling {
    private static final int MAX_FOCUS_TRIES = 4;
    private static final int MAX_INSERTED_LINES = 300;

    private static final Set<String> YES = Set.of("yes", "true", "on", "checked", "1");
    private static final Set<String> NO = Set.of("no", "false", "off", "unchecked", "0");

    private final Action action;
    private final CommandContext context;
    private final String text;
    private final boolean secret;
    private final boolean anyControl;
    private Target target;

    Filling(Action action, Target target, Text text, boolean anyControl) {
        this.action = action;
        this.target = target;
        this.text = text.reveal().replace("\r\n", "\n");
        secret = text.isSecret();
        this.anyControl = anyControl;
        context = action.context();
    }

    static void fill(Fill command, Action action) {
        boolean anyControl = command.options().isOn(Fill.ANY_CONTROL);
        Target target = Target.of(action, command.target(), anyControl ? "field" : "fill");
        new Filling(action, target, command.text(), anyControl).run();
    }

    void run() {
        Control field = action.unlocking(target, () -> prepare(false));
        switch (field.how()) {
            case TOGGLE -> SetCheckedAction.set(action, target, isYes());
            case CHOICE -> new Selecting(action, target, text).run();
            case WIDGET -> enterInWidget();
            case SCRIPT -> {
                action.touch(true);
                action.page().commitValue(action.guards().args());
                NotReadyException.throwIf(settled(outcome(After.NOTHING)).notReady());
            }
            case FIELD, EDITOR -> enterText(field);
        }
    }

    /** Types into a search box, whose text is only a means. */
    void search() {
        Control field = prepare(false);
        Keystrokes strokes = Keystrokes.toFill(field, text, action::primaryModifier);
        send(strokes, false);
        resume(strokes, false);
        action.guards().disarm(action.frame());
    }

    private boolean isYes() {
        String word = text.strip().toLowerCase(Locale.ROOT);
        if (!YES.contains(word) && !NO.contains(word)) {
            throw new PortholeException(
                    ErrorCode.INVALID_ARGUMENT, "A checkbox, radio or switch is filled with \"yes\" or \"no\".");
        }
        return YES.contains(word);
    }

    private Control prepare(boolean again) {
        for (int tries = 1; tries <= MAX_FOCUS_TRIES + 2; tries++) {
            Guard guard = action.guards().newOrder();
            var found = target.apply(
                    ELEMENT.prepareFill(guard, text, secret, anyControl, action.isUnverified(), tries, again));
            FillPlan plan = ClickPointResolver.requireReady(action, found);
            if (plan instanceof InFrame editor) {
                target = Target.inside(action, found.frame(), editor, PageApi::editableRoot);
            } else if (plan instanceof AwaitTimers timers) {
                if (timers.frames()) {
                    action.awaitFrames(found.frame());
                }
                action.awaitTimers(found.frame(), Duration.ofMillis(timers.within()));
            } else if (plan instanceof Control control) {
                if (control.acted() != null) {
                    action.guards().armedIn(found.frame());
                    ClickPointResolver.requireReached(action, found);
                    action.actOn(found.frame(), control.acted());
                    for (PageElement iframe : context.iframesAround(found.frame())) {
                        context.call(
                                iframe, ELEMENT.guardAgainstText(action.guards().args()));
                        action.guards().armedIn(iframe.frame());
                    }
                }
                return control;
            }
        }
        throw new NotReadyException(
                Problem.of(ErrorCode.NO_EFFECT).with(Problem.REASON, "The page replaces it at every focus."));
    }

    private void enterText(Control field) {
        if (text.isEmpty() && field.empty() && field.how() != How.EDITOR) {
            return;
        }
        int preloaded = preload(field);
        Keystrokes strokes = Keystrokes.toFill(field, text.substring(preloaded), action::primaryModifier);
        ReadBack outcome = enterAndRead(strokes);
        if (outcome.notReady() != null && !outcome.conclusive() && strokes.mayRetry() && preloaded == 0) {
            outcome =
                    enterAndRead(Keystrokes.toRetry(action.until(() -> prepare(true)), text, action::primaryModifier));
        }
        NotReadyException.throwIf(outcome.notReady());
    }

    /** Gives a text area all but the last line of a text with many, and returns how much of the text that is. */
    private int preload(Control field) {
        if (field.how() != How.FIELD || text.lines().count() <= MAX_INSERTED_LINES) {
            return 0;
        }
        int lastLine = text.lastIndexOf('\n', text.length() - 2) + 1;
        action.touch(false);
        return action.page().preloadText(lastLine) ? lastLine : 0;
    }

    private ReadBack enterAndRead(Keystrokes strokes) {
        send(strokes, true);
        // Nearly every page takes all that it is sent, and then this call is the last.
        Optional<ReadBack> uninterrupted = strokes.count() <= LONGEST_BATCH
                ? action.page().fillOutcomeIfTaken(action.guards().args(), strokes.count())
                : Optional.empty();
        if (uninterrupted.isEmpty()) {
            resume(strokes, true);
        }
        return settled(uninterrupted.map(this::noted).orElseGet(() -> outcome(After.NOTHING)));
    }

    private void send(Keystrokes strokes, boolean decisive) {
        if (strokes.isKeyByKey()) {
            action.typesKeyByKey();
        }
        action.touch(decisive);
        action.input(strokes.upTo(Math.min(strokes.count(), LONGEST_BATCH)));
    }

    /**
     * Sends the later batches, and the keys that the guard has kept from the page because the focus had moved or the page
     * was not ready.
     */
    private void resume(Keystrokes all, boolean decisive) {
        Keystrokes strokes = all;
        KeyPacing pacing = new KeyPacing(strokes.count());
        while (pacing.stalls() <= MAX_FOCUS_TRIES) {
            // On a page that is never ready for the next key, the rest must still fit in the timeout.
            boolean paced = hasHalfOfTimeoutLeft();
            int count = strokes.count();
            Progress progress = context.page(action.frame(), After.TASK)
                    .resumeFill(count, paced, paced)
                    .orElseGet(() -> awaitReaction(count));
            if (progress.next() == Next.DONE) {
                return;
            }
            pacing.note(progress.taken());
            if (!paced && count - progress.taken() > LONGEST_BATCH) {
                strokes = strokes.hurriedFrom(progress.taken());
            }
            action.touch(decisive);
            int end = Math.min(strokes.count(), progress.taken() + pacing.size());
            action.input(strokes.resumed(progress.next(), progress.taken(), end, action::primaryModifier));
        }
    }

    private boolean hasHalfOfTimeoutLeft() {
        Deadline deadline = context.deadline();
        return deadline.remaining().multipliedBy(2).compareTo(deadline.timeout()) > 0;
    }

    /** Waits until the page has finished reacting to the last key, or has had its time for that. */
    private Progress awaitReaction(int strokes) {
        Deadline reaction = context.deadline().atMost(Budget.KEY_REACTION.multipliedBy(2));
        Optional<Progress> ready;
        do {
            context.awaitChange();
            ready = action.page().resumeFill(strokes, true, !reaction.expired());
        } while (ready.isEmpty());
        return ready.orElseThrow();
    }

    private void enterInWidget() {
        Optional<PageElement> unused = new Procedure(action, action.frame()).run();
        action.touch(true);
        if (action.page().widgetOutcome().why() != null) {
            action.awaitTimers(action.frame(), Budget.REACTION);
            NotReadyException.unless(context.page(action.frame(), After.FRAMES).widgetOutcome());
        }
        StateWait.untilKept(action, PageApi::widgetOutcome);
    }

    /** Reads the field once the page has had its say: its debounce, and for a wrong text its next rendering. */
    private ReadBack settled(ReadBack first) {
        ReadBack outcome = first;
        if (outcome.pending()) {
            action.awaitTimers(action.frame(), Budget.REACTION);
            outcome = outcome(After.NOTHING);
        }
        return outcome.notReady() != null ? outcome(After.FRAMES) : outcome;
    }

    private ReadBack outcome(After after) {
        return noted(
                context.page(action.frame(), after).fillOutcome(action.guards().args()));
    }

    private ReadBack noted(ReadBack outcome) {
        action.guards().endedIn(action.frame());
        action.follow(outcome.departure());
        Optional.ofNullable(outcome.kept()).ifPresent(action::kept);
        return outcome;
    }
}
