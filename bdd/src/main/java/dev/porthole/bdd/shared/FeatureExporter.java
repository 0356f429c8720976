package dev.porthole.bdd.shared;

import dev.porthole.Browser;
import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.bdd.internal.export.CommandToSteps;
import dev.porthole.bdd.internal.export.FeatureBuilder;
import dev.porthole.bdd.internal.export.Keyword;
import dev.porthole.port.Command;
import dev.porthole.port.Event;
import dev.porthole.port.Interceptor;
import dev.porthole.port.Query;
import dev.porthole.port.TabCommand;
import dev.porthole.port.TabId;
import dev.porthole.port.dialog.AnswerDialog;
import dev.porthole.port.extraction.Evaluate;
import dev.porthole.port.extraction.NameTarget;
import dev.porthole.port.navigation.Navigate;
import dev.porthole.port.navigation.Navigated;
import dev.porthole.port.tabs.CloseTab;
import dev.porthole.port.tabs.OpenTab;
import dev.porthole.port.tabs.Tab;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Writes what is done in a session as a feature that replays it. Give it to the session as an interceptor, and then
 * {@link #watch} the session. Failed and read-only commands are left out, a ref becomes the shortest target that picks its
 * element, addresses are relative to the first origin, and a password becomes <code>${env.NAME}</code>.
 */
public final class FeatureExporter implements Interceptor {
    private final FeatureBuilder feature = new FeatureBuilder();
    private final Map<String, String> namedRefs = new HashMap<>();
    private @Nullable Browser browser;
    private @Nullable TabId current;
    private boolean firstTabOpened;
    private boolean paused;
    private boolean dialogUntold;
    private boolean strayed;

    /** Follows this session from now on. Each session is a scenario. */
    public synchronized void watch(Browser session) {
        browser = session;
        current = null;
        firstTabOpened = false;
        strayed = false;
        dialogUntold = false;
        feature.beginScenario();
        session.settings().find(Settings.BASE_URL).ifPresent(feature::startFrom);
    }

    /** Enters a tab that a replay will not have, such as a shared one. If it is the first, the replay opens its address. */
    public synchronized void startIn(Tab tab, Runnable enter) {
        if (firstTabOpened) {
            enter.run();
            return;
        }
        unrecorded(() -> {
            enter.run();
            return tab;
        });
        firstTabOpened = true;
        note(new Navigate(tab.id(), tab.url()), null);
    }

    /** The feature so far. Fails with {@code INVALID_ARGUMENT} if nothing has been done. */
    public synchronized String feature(String name) {
        return feature.write(name);
    }

    /** Runs sentences, and keeps those that passed as they were worded. The function gives them from the result. */
    public synchronized <T> T verbatim(Supplier<T> run, Function<T, List<String>> passed) {
        namedRefs.clear();
        findTheTabAgain();
        T result = unrecorded(run);
        for (String step : passed.apply(result)) {
            String named = step;
            for (Map.Entry<String, String> ref : namedRefs.entrySet()) {
                named = named.replace(ref.getKey(), ref.getValue());
            }
            feature.addWorded(named);
        }
        return result;
    }

    /** Writes down a command that was done some other way, as by a person. Its targets must hold no refs. */
    public synchronized void note(Command<?> command, @Nullable Object result) {
        feature.learnFrom(command, result);
        new CommandToSteps(feature, Map.of()).tell(command, result);
    }

    /** Runs work whose commands are no steps of the test. */
    public synchronized <T> T unrecorded(Supplier<T> work) {
        boolean before = paused;
        paused = true;
        try {
            return work.get();
        } finally {
            paused = before;
        }
    }

    @Override
    public synchronized <R> R intercept(Command<R> command, Supplier<R> next) {
        Browser session = browser;
        if (session == null) {
            return next.get();
        }
        // Worded first: afterwards the element, or the tab, may be gone.
        Map<Query, Query> names = new HashMap<>();
        CommandToSteps.targetsOf(command)
                .forEach(target -> names.put(target, withoutRefs(session, ((TabCommand<?>) command).tab(), target)));
        boolean told = CommandToSteps.tells(command);
        int position = told
                        && !paused
                        && command instanceof TabCommand<?> on
                        && !on.tab().equals(current)
                ? positionOf(session, on.tab())
                : 0;
        R result = told ? notingFailure(session, command, next) : next.get();
        if (command instanceof AnswerDialog && dialogUntold) {
            dialogUntold = false;
            return result;
        }
        feature.learnFrom(command, result);
        if (told) {
            if (position > 0) {
                feature.add(Keyword.WHEN, "I switch to tab " + position);
            }
            if (!paused && (firstTabOpened || !(command instanceof OpenTab))) {
                new CommandToSteps(feature, names).tell(replayable(command, result), result);
            }
            follow(command, result);
        }
        return result;
    }

    /** A failed command is left out, yet it may leave a dialog or an error page behind that a replay will not have. */
    private <R> R notingFailure(Browser session, Command<R> command, Supplier<R> next) {
        long before = session.events().cursor();
        try {
            return next.get();
        } catch (PortholeException failure) {
            strayed |= failure.code() == ErrorCode.NAVIGATION_FAILED;
            dialogUntold |= command instanceof Evaluate
                    && failure.code() == ErrorCode.DIALOG_OPEN
                    && !session.events().since(before, Event.DialogOpened.class).isEmpty();
            throw failure;
        }
    }

    /** After a page that failed to load, a replay's history is another, so the next move is told by where it led. */
    private Command<?> replayable(Command<?> command, @Nullable Object result) {
        if (strayed && command instanceof TabCommand<?> on && result instanceof Navigated arrived) {
            strayed = false;
            return command instanceof Navigate ? command : new Navigate(on.tab(), arrived.url());
        }
        return command;
    }

    /** After closing a tab a replay is in the newest one, and the session may be in another. */
    private void findTheTabAgain() {
        Browser session = browser;
        if (session != null
                && firstTabOpened
                && current == null
                && session.tabs().size() > 1) {
            TabId tab = session.page().id();
            feature.add(Keyword.WHEN, "I switch to tab " + positionOf(session, tab));
            current = tab;
        }
    }

    private void follow(Command<?> command, @Nullable Object result) {
        if (command instanceof OpenTab && result instanceof Tab opened) {
            firstTabOpened = true;
            current = opened.id();
        } else if (command instanceof TabCommand<?> on) {
            current = command instanceof CloseTab ? null : on.tab();
        }
    }

    private Query withoutRefs(Browser session, TabId tab, Query target) {
        if (target.steps().stream().noneMatch(step -> step.by() == Query.By.REF)) {
            return target;
        }
        // Only the ref is named; the target inside it may not be there yet, or be meant to be absent.
        int end = target.steps().size();
        while (target.steps().get(end - 1).by() != Query.By.REF) {
            end--;
        }
        var ref = new Query(target.steps().subList(0, end));
        Query name = session.execute(new NameTarget(tab, ref));
        namedRefs.put(ref.toString(), CommandToSteps.phrase(name));
        return name.then(new Query(target.steps().subList(end, target.steps().size())));
    }

    private static int positionOf(Browser session, TabId tab) {
        return session.tabs().stream().map(Tab::id).toList().indexOf(tab) + 1;
    }
}
