package dev.porthole.mcp.internal.bridges.connector;

import static java.util.Objects.requireNonNull;

import dev.porthole.Browser;
import dev.porthole.ErrorCode;
import dev.porthole.Page;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.mcp.internal.agent.Agents;
import dev.porthole.port.Interceptor;
import dev.porthole.shared.OriginLimits;
import dev.porthole.shared.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Puts the clients' sessions under watch, and has the server's own: one for its page, and the lookout's. */
final class ConnectorSessions implements AutoCloseable {
    private final Settings settings;
    private final Agents agents;
    private final EventCollector eventCollector;
    private final SharedTabWatcher sharedTabWatcher = new SharedTabWatcher(this::openOwn);
    private final AtomicBoolean watching = new AtomicBoolean();
    private final AtomicReference<Optional<Browser>> own = new AtomicReference<>(Optional.empty());
    private volatile boolean keepsAPage;

    ConnectorSessions(Settings settings, Agents agents, EventCollector eventCollector) {
        this.settings = settings;
        this.agents = agents;
        this.eventCollector = eventCollector;
    }

    void startWatching() {
        agents.openSessionsWith(this::openForClient);
        if (!watching.getAndSet(true) && isAttached()) {
            sharedTabWatcher.start();
        }
    }

    private Browser openForClient(Settings its, Workspace workspace, List<Interceptor> interceptors) {
        List<Interceptor> all = new ArrayList<>(interceptors);
        if (isAttached()) {
            all.add(sharedTabWatcher);
        }
        return openWatched(its, workspace, all, Thread.currentThread());
    }

    private Browser openOwn() {
        return openWatched(settings, Workspace.forAgent(settings), List.of(), null);
    }

    private Browser openWatched(
            Settings its, Workspace workspace, List<Interceptor> interceptors, @Nullable Thread owner) {
        List<Interceptor> all = new ArrayList<>(interceptors);
        all.add(eventCollector);
        Browser browser = agents.newBrowser(
                its, workspace, all.stream().map(WatchedSession::forItsOwner).toList());
        eventCollector.follow(browser, owner);
        return browser;
    }

    /** Opens the server's own tab. In a browser that we launched, another takes its place if no tab is left. */
    Page openPage() {
        Browser browser = openOwn();
        replaceOwn(Optional.of(browser));
        keepsAPage = !isAttached();
        return browser.page();
    }

    /** The one that was used last comes last. */
    List<WatchedTab> tabs() {
        takeInSharedTabs();
        if (keepsAPage) {
            reopenIfNoneIsLeft();
        }
        return eventCollector.tabs();
    }

    void takeInSharedTabs() {
        if (isAttached()) {
            sharedTabWatcher.lookNow(settings.get(Settings.TIMEOUT));
        }
    }

    private synchronized void reopenIfNoneIsLeft() {
        if (eventCollector.tabs().isEmpty()) {
            openPage();
        }
    }

    /** The tab of this number; else the last used of the calling client's own, else of all. */
    WatchedTab tab(Optional<Integer> number) {
        List<WatchedTab> tabs = tabs();
        if (number.isEmpty()) {
            return current(tabs).orElseThrow(this::noTab);
        }
        return tabs.stream()
                .filter(tab -> tab.number() == number.get())
                .findFirst()
                .orElseThrow(() -> new PortholeException(
                        ErrorCode.INVALID_ARGUMENT,
                        "There is no tab " + number.get() + ". Take a tabId from listBrowserTabs."));
    }

    static Optional<WatchedTab> current(List<WatchedTab> tabs) {
        return tabs.stream()
                .filter(tab -> tab.session().isCallers())
                .reduce((earlier, later) -> later)
                .or(() -> tabs.stream().reduce((earlier, later) -> later));
    }

    /** Why the user's own browser is not there, if it is awaited and is not. */
    Optional<String> problem() {
        return isAttached() ? sharedTabWatcher.problem() : Optional.empty();
    }

    private PortholeException noTab() {
        return new PortholeException(ErrorCode.NO_BROWSER, problem().orElseGet(this::whyNoTab));
    }

    private String whyNoTab() {
        if (!isAttached()) {
            return "No page is open. Open one with browser_navigate, of the set default, or work in your own browser with --attach.";
        }
        // The backend hides a shared tab at a forbidden origin from us too.
        return OriginLimits.firstSet(settings).isPresent()
                ? "No shared tab is at an origin that allow-origin and block-origin permit. Share one that is, in the Porthole extension's popup or DevTools panel, or change those settings."
                : "No tab is shared. Press \"Share this tab\" in the Porthole extension's popup or DevTools panel.";
    }

    boolean isAttached() {
        return settings.get(Settings.ATTACH);
    }

    private void replaceOwn(Optional<Browser> next) {
        requireNonNull(own.getAndSet(next)).ifPresent(Browser::close);
    }

    @Override
    public void close() {
        keepsAPage = false;
        sharedTabWatcher.close();
        replaceOwn(Optional.empty());
    }
}
