package dev.porthole.devtools.internal.session;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.devtools.internal.page.AttachedTab;
import dev.porthole.devtools.internal.reuse.TabReuseEligibility;
import dev.porthole.devtools.shared.connection.DevToolsFutures;
import dev.porthole.engine.shared.session.SessionDownloads;
import dev.porthole.port.Event;
import dev.porthole.port.EventLog;
import dev.porthole.port.Options;
import dev.porthole.port.Problem;
import dev.porthole.port.SessionId;
import dev.porthole.port.TabId;
import dev.porthole.port.emulation.Emulate;
import dev.porthole.port.network.Reply;
import dev.porthole.port.network.StubRequests;
import dev.porthole.port.network.UrlPattern;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** One session: its tabs, and what holds for all of them. */
public final class BrowserSession {
    private final SessionId id;
    private final String context;
    private final int reuseCount;
    private final TabReuseEligibility reuse;
    private final boolean isolated;
    private final Overrides overrides;
    private final ClockLead clock = new ClockLead(this);
    private final EventLog log = new EventLog();
    private final SessionDownloads downloads = new SessionDownloads(log);
    private final Set<String> visitedOrigins = ConcurrentHashMap.newKeySet();
    private final Set<AttachedTab> attached = new LinkedHashSet<>();
    private final List<AttachedTab> listed = new ArrayList<>();
    private final Map<TabId, String> lost = new HashMap<>();
    private @Nullable AttachedTab active;
    private @Nullable CompletableFuture<AttachedTab> reserved;
    private boolean closed;

    BrowserSession(String context, int reuseCount, boolean isolated, Options<Emulate> emulation) {
        this(context, reuseCount, isolated, emulation, new TabReuseEligibility());
    }

    private BrowserSession(
            String context, int reuseCount, boolean isolated, Options<Emulate> emulation, TabReuseEligibility reuse) {
        this.context = context;
        this.reuseCount = reuseCount;
        this.isolated = isolated;
        this.reuse = reuse;
        id = new SessionId(context + "-" + reuseCount);
        overrides = new Overrides(emulation);
    }

    public SessionId id() {
        return id;
    }

    /** Its browser context, in a browser that we launched. */
    String context() {
        return context;
    }

    /** How many sessions have had that context before it. */
    public int reuseCount() {
        return reuseCount;
    }

    public TabReuseEligibility reuse() {
        return reuse;
    }

    /** Returns a new session for the same context. */
    BrowserSession successor(Options<Emulate> emulation) {
        return new BrowserSession(context, reuseCount + 1, isolated, emulation);
    }

    /** Whether its storage and service workers are its own, and not the user's too. */
    public boolean isIsolated() {
        return isolated;
    }

    /** Returns a twin with the same storage, whose every request gets an empty page and whose events nobody reads. */
    BrowserSession hiddenTwin() {
        var twin = new BrowserSession(context, reuseCount, isolated, Options.none(), reuse);
        twin.overrides.stubs().apply(new StubRequests(id, new UrlPattern("**"), Reply.text("text/html", "")));
        return twin;
    }

    public Overrides overrides() {
        return overrides;
    }

    public ClockLead clock() {
        return clock;
    }

    public EventLog log() {
        return log;
    }

    public SessionDownloads downloads() {
        return downloads;
    }

    public void visited(String origin) {
        visitedOrigins.add(origin);
    }

    public Set<String> visitedOrigins() {
        return Set.copyOf(visitedOrigins);
    }

    /** Keeps a tab that was opened ahead, for the first command that asks for one. */
    synchronized void reserve(CompletableFuture<AttachedTab> tab) {
        reserved = tab;
    }

    synchronized Optional<CompletableFuture<AttachedTab>> takeReserved() {
        var tab = Optional.ofNullable(reserved);
        reserved = null;
        return tab;
    }

    synchronized CompletableFuture<Void> firstTabSettled() {
        return DevToolsFutures.settled(reserved == null ? List.of() : List.of(reserved));
    }

    /** From now on, changes to the overrides reach the tab. */
    public synchronized void attach(AttachedTab tab) {
        attached.add(tab);
        reuse.tabOpened();
    }

    /** Shows the tab to the user of the session. Returns false if either has closed meanwhile. */
    synchronized boolean list(AttachedTab tab, boolean activate) {
        if (closed || !attached.contains(tab)) {
            return false;
        }
        listed.add(tab);
        if (activate || active == null) {
            active = tab;
        }
        log.add(new Event.TabOpened(tab.id()));
        return true;
    }

    public synchronized void remove(AttachedTab tab) {
        attached.remove(tab);
        if (listed.remove(tab)) {
            if (tab.equals(active)) {
                active = listed.isEmpty() ? null : listed.get(listed.size() - 1);
            }
            log.add(new Event.TabClosed(tab.id()));
        }
    }

    /** Removes a tab that may still be open, but out of our reach. */
    public synchronized void lose(AttachedTab tab, String reason) {
        lost.put(tab.id(), reason);
        remove(tab);
    }

    synchronized void activate(AttachedTab tab) {
        if (listed.contains(tab)) {
            active = tab;
        }
    }

    synchronized boolean isActive(AttachedTab tab) {
        return tab.equals(active);
    }

    synchronized List<AttachedTab> listedTabs() {
        return List.copyOf(listed);
    }

    /** The listed tabs, and those that are being set up or kept in reserve. */
    synchronized List<AttachedTab> attachedTabs() {
        return List.copyOf(attached);
    }

    public synchronized Optional<AttachedTab> find(TabId tab) {
        return listed.stream().filter(open -> open.id().equals(tab)).findFirst();
    }

    public synchronized AttachedTab tab(TabId tab) {
        String reason = lost.get(tab);
        if (reason != null) {
            throw new PortholeException(ErrorCode.DISCONNECTED, reason);
        }
        return find(tab)
                .orElseThrow(() -> new PortholeException(Problem.of(ErrorCode.NO_SUCH_TAB)
                        .with(
                                Problem.CHOICES,
                                listedTabs().stream()
                                        .map(open -> open.document().url())
                                        .toList())));
    }

    /** Ends every wait on the session's tabs, and returns the tabs for the {@link BrowserMode} to close. */
    public List<AttachedTab> close() {
        List<AttachedTab> tabs;
        synchronized (this) {
            closed = true;
            tabs = attachedTabs();
        }
        tabs.forEach(AttachedTab::closed);
        return tabs;
    }
}
