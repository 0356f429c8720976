package dev.porthole.engine.internal.act;

import static dev.porthole.engine.internal.script.ElementApi.ELEMENT;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Text;
import dev.porthole.engine.InputEvent;
import dev.porthole.engine.InputEvent.InsertText;
import dev.porthole.engine.PageElement;
import dev.porthole.engine.internal.CommandContext;
import dev.porthole.engine.internal.CommandContext.After;
import dev.porthole.engine.internal.NotReadyException;
import dev.porthole.engine.internal.script.ElementApi.AwaitTimers;
import dev.porthole.engine.internal.script.ElementApi.Control;
import dev.porthole.engine.internal.script.ElementApi.FillPlan;
import dev.porthole.engine.internal.script.ElementApi.How;
import dev.porthole.engine.internal.script.ElementApi.InFrame;
import dev.porthole.engine.internal.script.ElementApi.InstallTimers;
import dev.porthole.engine.internal.script.PageApi;
import dev.porthole.engine.internal.script.PageApi.Guard;
import dev.porthole.engine.internal.script.PageApi.ReadBack;
import dev.porthole.engine.internal.tab.TabState;
import dev.porthole.port.Problem;
import dev.porthole.port.interaction.Fill;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Replaces a field's text. The first and last characters are real keys and the rest goes in at once; if the page
 * interferes with that, the field is emptied and every character is a key. Then the text is read back.
 */
final class Filling {
    private static final int DEBOUNCE_MS = 500;
    private static final int KEY_TIMERS_MS = 60;
    private static final int MAX_KEY_BY_KEY = 300;
    private static final int MAX_FOCUS_TRIES = 4;
    private static final int MAX_SLIDER_STEPS = 1000;
    private static final Duration SCRIPT_TIMEOUT = Duration.ofSeconds(1);
    private static final Pattern AROUND_LINE_BREAKS = Pattern.compile("(?<=\\n)(?!\\z)|(?=\\n)");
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
        awaitScripts(action.context());
        new Filling(action, target, command.text(), anyControl).run();
    }

    /** A script that is on its way is often the one that will take the form over, and reset it. */
    private static void awaitScripts(CommandContext context) {
        TabState tab = context.tab();
        tab.sleepUntil(
                () -> tab.obstacle() != null || !tab.requests().isFetchingScript(context.mainFrame(), SCRIPT_TIMEOUT),
                context.deadline().atMost(SCRIPT_TIMEOUT));
    }

    void run() {
        Control field = prepare(false);
        switch (field.how()) {
            case TOGGLE -> SetCheckedAction.set(action, target, isYes());
            case CHOICE -> new Selecting(action, target, List.of(text), false).run();
            case SLIDER -> slide();
            case SCRIPT -> {
                action.touch(true);
                action.page().commitValue(action.guards().args());
                NotReadyException.throwIf(readBack().notReady());
            }
            case FIELD, EDITOR -> enterText(field);
        }
    }

    /** Types into a search box, whose text is only a means. */
    void search() {
        Control field = prepare(false);
        action.prepare(allAtOnce(field));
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
            boolean skipTimerWait = tries >= MAX_FOCUS_TRIES;
            Guard guard = action.guards().newOrder();
            var found = target.apply(ELEMENT.prepareFill(guard, text, secret, anyControl, skipTimerWait, again));
            FillPlan plan = ClickPointResolver.requireReady(action, found);
            if (plan instanceof InFrame editor) {
                target = Target.inside(action, found.frame(), editor, PageApi::editableRoot);
            } else if (plan instanceof AwaitTimers timers) {
                action.awaitTimers(found.frame(), timers.within());
            } else if (plan instanceof InstallTimers) {
                ClickPointResolver.requireReached(action, found);
                action.actIn(found.frame(), true);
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
        if (text.isEmpty() && field.empty() && !isEditor(field)) {
            return;
        }
        action.send(allAtOnce(field));
        ReadBack outcome = readBack();
        if ((outcome.notReady() != null || outcome.disturbed()) && !outcome.conclusive()) {
            enterCarefully(action.until(() -> prepare(true)));
            outcome = readBack();
        }
        NotReadyException.throwIf(outcome.notReady());
    }

    private List<InputEvent> allAtOnce(Control field) {
        List<InputEvent> events = new ArrayList<>(isEditor(field) ? Keyboard.selectAll() : List.of());
        List<String> characters = Keyboard.characters(text);
        if (characters.isEmpty()) {
            events.addAll(Keyboard.press("Backspace"));
            return events;
        }
        int from = isKeyFor(field, characters.get(0)) ? 1 : 0;
        int last = characters.size() - 1;
        int to = last >= from && isKeyFor(field, characters.get(last)) ? last : last + 1;
        characters.subList(0, from).forEach(first -> events.addAll(Keyboard.enter(first)));
        if (from < to) {
            events.add(new InsertText(String.join("", characters.subList(from, to))));
        }
        characters.subList(to, last + 1).forEach(end -> events.addAll(Keyboard.enter(end)));
        return events;
    }

    /** An editor answers a typed bracket, quote or markup sign with more of its own. */
    private static boolean isKeyFor(Control field, String character) {
        return !isEditor(field) || Character.isLetterOrDigit(character.codePointAt(0));
    }

    private static boolean isEditor(Control field) {
        return field.how() == How.EDITOR;
    }

    private void enterCarefully(Control field) {
        action.typesKeyByKey();
        List<String> characters = Keyboard.characters(text);
        if (!field.empty()) {
            List<InputEvent> erase = new ArrayList<>(Keyboard.selectAll());
            erase.addAll(Keyboard.press("Backspace"));
            action.send(erase);
            action.awaitTimers(action.frame(), KEY_TIMERS_MS);
        }
        if (characters.size() > MAX_KEY_BY_KEY) {
            characters = List.of(AROUND_LINE_BREAKS.split(text, -1));
        }
        for (String character : characters) {
            // If the focus moved and the guard blocked the key, refocus and send it again.
            for (int tries = 1; tries <= MAX_FOCUS_TRIES; tries++) {
                List<InputEvent> events = new ArrayList<>();
                if (action.page().refocus()) {
                    events.addAll(Keyboard.press("End"));
                }
                // Enter alone would send the message in a chat's editor.
                boolean breaksLine = character.equals("\n") && field.rich();
                events.addAll(breaksLine ? Keyboard.press("Shift+Enter") : Keyboard.enter(character));
                action.send(events);
                // A page that writes each key back a moment later loses those that come sooner than a person's.
                action.awaitTimers(action.frame(), KEY_TIMERS_MS);
                if (!context.page(action.frame(), After.TASK).wasKeyMissed()) {
                    break;
                }
            }
        }
    }

    /** A slider that is no native input moves only by steps. */
    private void slide() {
        ReadBack outcome = outcome(After.NOTHING);
        for (int step = 0; step < MAX_SLIDER_STEPS && outcome.notReady() != null; step++) {
            double distance = outcome.distance();
            if (distance == 0) {
                break;
            }
            action.prepare(Keyboard.press(distance > 0 ? "ArrowUp" : "ArrowDown"));
            outcome = outcome(After.TASK);
            if (outcome.notReady() != null && Math.abs(outcome.distance()) >= Math.abs(distance)) {
                break;
            }
        }
        NotReadyException.throwIf(outcome.notReady());
    }

    /** Reads the field once the page has had its say: its debounce, and for a wrong text its next rendering. */
    private ReadBack readBack() {
        ReadBack outcome = outcome(After.NOTHING);
        if (outcome.pending()) {
            action.awaitTimers(action.frame(), DEBOUNCE_MS);
            outcome = outcome(After.NOTHING);
        }
        return outcome.notReady() != null ? outcome(After.FRAMES) : outcome;
    }

    private ReadBack outcome(After after) {
        ReadBack outcome =
                context.page(action.frame(), after).fillOutcome(action.guards().args());
        action.guards().endedIn(action.frame());
        action.follow(outcome.departure());
        Optional.ofNullable(outcome.kept()).ifPresent(action::kept);
        return outcome;
    }
}
