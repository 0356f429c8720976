package dev.porthole.bdd.internal.export;

import dev.porthole.Browser;
import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.bdd.internal.export.ExportedStep.Place;
import dev.porthole.port.Command;
import dev.porthole.port.Event;
import dev.porthole.port.EventLog;
import dev.porthole.port.Problem;
import dev.porthole.port.Query;
import dev.porthole.port.TabCommand;
import dev.porthole.port.TabId;
import dev.porthole.port.Trait;
import dev.porthole.port.dialog.AnswerDialog;
import dev.porthole.port.extraction.Evaluate;
import dev.porthole.port.extraction.NameTarget;
import dev.porthole.port.interaction.Acted;
import dev.porthole.port.navigation.Navigate;
import dev.porthole.port.navigation.Navigated;
import dev.porthole.port.tabs.CloseTab;
import dev.porthole.port.tabs.OpenTab;
import dev.porthole.port.tabs.Tab;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Logs the commands of one user's session, and keeps track of the tab that a replay would be in. */
public final class SessionFollower {
    private static final Set<ErrorCode> UNVERIFIED_EFFECTS =
            Set.of(ErrorCode.VALUE_REJECTED, ErrorCode.NO_EFFECT, ErrorCode.UPLOAD_REJECTED, ErrorCode.OUTCOME_UNKNOWN);

    private final StepLog log;
    private final String user;
    private final Supplier<Browser> session;
    private final Map<String, String> namedRefs;
    private final Map<TabId, String> urls = new HashMap<>();
    private long eventsRead;
    private @Nullable TabId current;
    private boolean firstTabOpened;
    private boolean dialogUntold;
    private boolean strayed;

    /**
     * @param user empty for the session's own
     * @param namedRefs gets the phrase for each ref that a command uses
     */
    public SessionFollower(StepLog log, String user, Supplier<Browser> session, Map<String, String> namedRefs) {
        this.log = log;
        this.user = user;
        this.session = session;
        this.namedRefs = namedRefs;
    }

    public String user() {
        return user;
    }

    public boolean hasOpenedTab() {
        return firstTabOpened;
    }

    /** Takes a tab that was open already for the replay's first, which opens its URL. */
    public void startIn(Tab tab) {
        firstTabOpened = true;
        urls.put(tab.id(), tab.url());
        var open = new Navigate(tab.id(), tab.url());
        log.at(user, tab.url());
        log.learnFrom(open, null);
        new CommandToSteps(log, Map.of(), Optional.empty()).tell(open, null);
    }

    /** The URL of the page that the command works on, or opens. Empty if it needs none. */
    public String urlFor(Command<?> command) {
        for (EventLog.Entry entry : session.get().events().since(eventsRead)) {
            eventsRead = entry.number() + 1;
            if (entry.event() instanceof Event.UrlChanged changed) {
                urls.put(changed.tab(), changed.url());
            } else if (entry.event() instanceof Event.TabClosed closed) {
                urls.remove(closed.tab());
            }
        }
        return command instanceof Navigate open
                ? open.url()
                : command instanceof TabCommand<?> on ? urls.getOrDefault(on.tab(), "") : "";
    }

    /**
     * Runs a command that is a step of a test.
     *
     * @param logged false if it is Porthole's own doing, though it may still change the tab
     * @param timeout what the step needs in place of the usual one
     */
    public <R> R run(Command<R> command, Supplier<R> next, boolean logged, Optional<Duration> timeout) {
        // Worded first: afterwards the element, or the tab, may be gone.
        Map<Query, Query> names = new HashMap<>();
        CommandToSteps.targetsOf(command)
                .forEach(target -> names.put(target, withoutRefs(((TabCommand<?>) command).tab(), target)));
        var place = new Place(user, urlFor(command));
        int position =
                logged && command instanceof TabCommand<?> on && !on.tab().equals(current) ? positionOf(on.tab()) : 0;
        var teller = new CommandToSteps(log, names, timeout);
        long before = session.get().events().cursor();
        R result;
        try {
            result = next.get();
        } catch (PortholeException failure) {
            noteTraces(command, failure, before);
            if (logged && hadEffect(failure.problem()) && command instanceof Trait.Verified action) {
                Acted acted = failure.problem().get(Problem.ACTED).orElse(null);
                log.learnFrom(command, acted);
                enter(place, position);
                teller.tell(action.unverified(), acted);
                follow(command, null);
            }
            throw failure;
        }
        if (command instanceof AnswerDialog && dialogUntold) {
            dialogUntold = false;
            return result;
        }
        log.learnFrom(command, result);
        if (logged && (firstTabOpened || !(command instanceof OpenTab))) {
            enter(place, position);
            teller.tell(replayable(command, result), result);
        }
        follow(command, result);
        return result;
    }

    /** After closing a tab a replay is in the newest one, and the session may be in another. */
    public void findTheTabAgain() {
        if (firstTabOpened && current == null && session.get().tabs().size() > 1) {
            TabId tab = session.get().page().id();
            enter(new Place(user, urls.getOrDefault(tab, "")), positionOf(tab));
            current = tab;
        }
    }

    private void enter(Place place, int tabPosition) {
        log.at(place.user(), place.url());
        if (tabPosition > 0) {
            log.add(Keyword.WHEN, "I switch to tab " + tabPosition);
        }
    }

    /**
     * Whether the failed command's input reached the page, and only its effect was wanting. A command also fails when it
     * finds that the page has undone an earlier step's entry. Then it is that step which only tried.
     */
    private boolean hadEffect(Problem problem) {
        if (!UNVERIFIED_EFFECTS.contains(problem.code())) {
            return false;
        }
        Optional<Acted> acted = problem.get(Problem.ACTED);
        boolean isAboutEarlierStep = problem.get(Problem.ELEMENT)
                .filter(control ->
                        acted.isEmpty() || !StepLog.isSame(control, acted.get().element()))
                .map(log::markUndone)
                .orElse(false);
        return !isAboutEarlierStep
                && acted.isPresent()
                && !problem.get(Problem.NOTHING_SENT).orElse(false);
    }

    /** A failed command that is left out may leave a dialog or an error page behind, which a replay will not have. */
    private void noteTraces(Command<?> command, PortholeException failure, long before) {
        strayed |= failure.code() == ErrorCode.NAVIGATION_FAILED;
        dialogUntold |= command instanceof Evaluate
                && failure.code() == ErrorCode.DIALOG_OPEN
                && !session.get()
                        .events()
                        .since(before, Event.DialogOpened.class)
                        .isEmpty();
    }

    /** After a page that failed to load, a replay's history is another, so the next move is told by where it led. */
    private Command<?> replayable(Command<?> command, @Nullable Object result) {
        if (strayed && command instanceof TabCommand<?> on && result instanceof Navigated arrived) {
            strayed = false;
            return command instanceof Navigate ? command : new Navigate(on.tab(), arrived.url());
        }
        return command;
    }

    private void follow(Command<?> command, @Nullable Object result) {
        if (command instanceof OpenTab && result instanceof Tab opened) {
            firstTabOpened = true;
            current = opened.id();
        } else if (command instanceof TabCommand<?> on) {
            current = command instanceof CloseTab ? null : on.tab();
        }
    }

    private Query withoutRefs(TabId tab, Query target) {
        if (target.steps().stream().noneMatch(step -> step.by() == Query.By.REF)) {
            return target;
        }
        // Only the ref is named; the target inside it may not be there yet, or be meant to be absent.
        int end = target.steps().size();
        while (target.steps().get(end - 1).by() != Query.By.REF) {
            end--;
        }
        var ref = new Query(target.steps().subList(0, end));
        Query name = session.get().execute(new NameTarget(tab, ref, NameTarget.ENTERED.is(log.entered())));
        namedRefs.put(ref.toString(), CommandToSteps.phrase(name));
        return name.then(new Query(target.steps().subList(end, target.steps().size())));
    }

    private int positionOf(TabId tab) {
        return session.get().tabs().stream().map(Tab::id).toList().indexOf(tab) + 1;
    }
}
