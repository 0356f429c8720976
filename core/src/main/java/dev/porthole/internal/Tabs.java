package dev.porthole.internal;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.port.Attempt;
import dev.porthole.port.Capability;
import dev.porthole.port.Event;
import dev.porthole.port.Options;
import dev.porthole.port.Problem;
import dev.porthole.port.TabCommand;
import dev.porthole.port.TabId;
import dev.porthole.port.Trait;
import dev.porthole.port.tabs.ActivateTab;
import dev.porthole.port.tabs.CloseTab;
import dev.porthole.port.tabs.ListTabs;
import dev.porthole.port.tabs.OpenTab;
import dev.porthole.port.tabs.Tab;
import dev.porthole.shared.CommandParts;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Which of a session's tabs is the current one, and which the test has not met yet. */
public final class Tabs {
    private final Session session;
    private final Set<TabId> met = ConcurrentHashMap.newKeySet();
    private final Map<TabId, TabId> openers = new ConcurrentHashMap<>();
    private @Nullable TabId current;

    public Tabs(Session session) {
        this.session = session;
    }

    /** A tab that its page has closed stays the current one until a command finds that out. */
    public synchronized TabId current() {
        return current != null ? current : open(Options.none());
    }

    /** As {@link #current}, but it opens none. */
    public synchronized Optional<TabId> currentIfAny() {
        return Optional.ofNullable(current);
    }

    public synchronized TabId open(Options<OpenTab> options) {
        TabId tab = session.execute(new OpenTab(session.id(), options), null).id();
        met.add(tab);
        if (!options.isOn(OpenTab.BACKGROUND)) {
            current = tab;
        }
        return tab;
    }

    public synchronized void activate(TabId tab) {
        session.execute(new ActivateTab(tab), null);
        met.add(tab);
        current = tab;
    }

    public synchronized void close(TabId tab) {
        session.execute(new CloseTab(tab), null);
        met.remove(tab);
        if (tab.equals(current)) {
            List<Tab> left = listWithoutTitles();
            current = left.isEmpty() ? null : left.get(left.size() - 1).id();
        }
    }

    public List<Tab> list() {
        return list(Options.none());
    }

    /** The titles may be empty. To read them is most of a listing's cost, and a busy page holds it up. */
    public List<Tab> listWithoutTitles() {
        boolean canOmit = session.capabilities().contains(Capability.of(ListTabs.NO_TITLES));
        return list(canOmit ? ListTabs.NO_TITLES.is(true) : Options.none());
    }

    private List<Tab> list(Options<ListTabs> options) {
        List<Tab> tabs = session.execute(new ListTabs(session.id(), options), null);
        for (Tab tab : tabs) {
            if (tab.opener() != null) {
                openers.put(tab.id(), tab.opener());
            }
        }
        return tabs;
    }

    /** Runs a command for the current tab. If that is a popup which has closed itself, its opener takes its place. */
    public <R> R executeOrGiveWay(TabCommand<R> command, @Nullable Duration timeout) {
        long before = session.events().cursor();
        try {
            return session.execute(command, timeout);
        } catch (PortholeException failure) {
            Optional<TabId> opener =
                    failure.code() == ErrorCode.NO_SUCH_TAB ? giveWay(command.tab()) : Optional.empty();
            if (opener.isEmpty() || !mayRepeat(command, before)) {
                throw failure;
            }
            return executeOrGiveWay(CommandParts.forTab(command, opener.get()), timeout);
        }
    }

    private synchronized Optional<TabId> giveWay(TabId closed) {
        List<TabId> open = list().stream().map(Tab::id).toList();
        Optional<TabId> opener = Optional.ofNullable(openers.get(closed))
                .filter(tab -> closed.equals(current) && !open.contains(closed) && open.contains(tab));
        opener.ifPresent(this::activate);
        return opener;
    }

    /**
     * Whether the opener may get a command that failed on its popup. Input that reached the popup never fails so, but
     * a script or a page load may be what closed it.
     */
    private boolean mayRepeat(TabCommand<?> command, long before) {
        var closing = new Event.TabClosed(command.tab());
        boolean wasClosed = session.events().since(0).stream()
                .anyMatch(entry -> entry.number() < before && entry.event().equals(closing));
        return wasClosed || !(command instanceof Trait.Slow || command instanceof Trait.RunsScript);
    }

    public TabId awaitNew() {
        TabId tab = await(
                "new tab",
                tabs -> tabs.stream().filter(one -> !met.contains(one.id())).reduce((older, newer) -> newer));
        met.add(tab);
        return tab;
    }

    public TabId awaitPosition(int position) {
        if (position < 1) {
            throw new PortholeException(
                    ErrorCode.INVALID_ARGUMENT, "Tabs count from 1, so there is no tab " + position + ".");
        }
        Function<List<Tab>, Optional<Tab>> pick =
                tabs -> tabs.stream().skip(position - 1L).findFirst();
        // Only a failure needs the titles.
        return pick.apply(listWithoutTitles()).map(Tab::id).orElseGet(() -> await("tab number " + position, pick));
    }

    public TabId awaitTitled(String title) {
        return await("tab \"" + title + "\"", tabs -> {
            List<Tab> exact =
                    tabs.stream().filter(tab -> tab.title().equals(title)).toList();
            List<Tab> best = exact.isEmpty()
                    ? tabs.stream()
                            .filter(tab -> tab.title().equalsIgnoreCase(title.strip()))
                            .toList()
                    : exact;
            if (best.size() > 1) {
                throw new PortholeException(
                        ErrorCode.AMBIGUOUS,
                        best.size() + " tabs have the title \"" + title + "\". Switch to one by its position.");
            }
            return best.stream().findFirst();
        });
    }

    private TabId await(String sought, Function<List<Tab>, Optional<Tab>> pick) {
        return SessionWait.until(session, null, () -> {
            List<Tab> tabs = list();
            return pick.apply(tabs)
                    .map(tab -> Attempt.done(tab.id()))
                    .orElseGet(() -> Attempt.notReady(missing(sought, tabs)));
        });
    }

    private static Problem missing(String sought, List<Tab> tabs) {
        String open = tabs.stream()
                .map(tab -> "\"" + tab.title() + "\" (" + tab.url() + ")")
                .collect(Collectors.joining(", "));
        return Problem.of(ErrorCode.NO_SUCH_TAB)
                .with(
                        Problem.REASON,
                        "No " + sought + " appeared. Open are: " + (open.isEmpty() ? "none" : open) + ".");
    }
}
