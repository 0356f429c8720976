package dev.porthole.internal;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.port.Attempt;
import dev.porthole.port.Options;
import dev.porthole.port.Problem;
import dev.porthole.port.TabId;
import dev.porthole.port.tabs.ActivateTab;
import dev.porthole.port.tabs.CloseTab;
import dev.porthole.port.tabs.ListTabs;
import dev.porthole.port.tabs.OpenTab;
import dev.porthole.port.tabs.Tab;
import java.util.List;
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
    private @Nullable TabId current;

    public Tabs(Session session) {
        this.session = session;
    }

    /** It stays the current one even if its page closes it: falling back to another would depend on timing. */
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
            List<Tab> left = list();
            current = left.isEmpty() ? null : left.get(left.size() - 1).id();
        }
    }

    public List<Tab> list() {
        return session.execute(new ListTabs(session.id()), null);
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
        return await(
                "tab number " + position,
                tabs -> tabs.stream().skip(position - 1L).findFirst());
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
