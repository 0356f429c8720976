package dev.porthole.devtools.internal.session;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.devtools.internal.DevToolsErrors;
import dev.porthole.devtools.internal.page.AttachedTab;
import dev.porthole.devtools.internal.page.FrameTree;
import dev.porthole.devtools.internal.page.TabSetupListener;
import dev.porthole.devtools.internal.reuse.TabReset;
import dev.porthole.devtools.shared.connection.BrowserDevTools;
import dev.porthole.devtools.shared.connection.ConnectionEvent;
import dev.porthole.devtools.shared.connection.Debuggee;
import dev.porthole.devtools.shared.connection.DevToolsConnection;
import dev.porthole.devtools.shared.connection.DevToolsFutures;
import dev.porthole.port.TabId;
import dev.porthole.shared.OriginLimits;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Attaches to tabs, and hands each of the connection's events to the tab that it is about. */
public final class TabEventRouter {
    /** No event tells that another extension's frame has gone, so the browser is asked this often. */
    private static final Executor AFTER_A_PAUSE = CompletableFuture.delayedExecutor(250, TimeUnit.MILLISECONDS);

    private final DevToolsConnection connection;
    private final Settings settings;
    private final Map<Debuggee, AttachedTab> tabs = new ConcurrentHashMap<>();
    private volatile @Nullable String endedBecause;

    public TabEventRouter(DevToolsConnection connection, Settings settings) {
        this.connection = connection;
        this.settings = settings;
    }

    public void start(BrowserMode mode) {
        connection.listen(event -> route(event, mode));
    }

    /** Attaches to a tab and sets it up. */
    public CompletableFuture<AttachedTab> attach(
            BrowserSession session, Debuggee root, @Nullable TabId opener, TabSetupListener listener) {
        var tab = new AttachedTab(connection, session, root, opener, settings, new FrameTree(root));
        tabs.put(root, tab);
        return connection
                .attach(root)
                .thenCompose(attached -> tab.setUp(listener))
                .thenApply(ready -> tab)
                .whenComplete((ready, failure) -> {
                    if (failure != null) {
                        listener.reachedBrowser();
                        listener.reachedPage();
                        forget(tab);
                    }
                });
    }

    /** Resets the tab of a closed session, and gives it to the next. Fails if it cannot be made as good as new. */
    CompletableFuture<AttachedTab> handOn(AttachedTab tab, BrowserSession nextSession, BrowserDevTools browser) {
        return new TabReset(connection, browser, tab).run(nextSession).thenApply(reset -> {
            AttachedTab successor = tab.handOn(nextSession, settings);
            if (!tabs.replace(tab.root(), tab, successor)) {
                throw new IllegalStateException("a tab that has gone");
            }
            return successor;
        });
    }

    public Optional<AttachedTab> tab(Debuggee root) {
        return Optional.ofNullable(tabs.get(root));
    }

    /** This also finds the tab of a closed session, while it is being reset. */
    Optional<AttachedTab> anyTabOf(BrowserSession session) {
        return tabs.values().stream()
                .filter(tab -> tab.session().equals(session))
                .findAny();
    }

    public void forget(AttachedTab tab) {
        tabs.remove(tab.root(), tab);
        tab.closed();
    }

    /** Says that the connection is gone for good. */
    public void end(String reason) {
        if (endedBecause == null) {
            endedBecause = reason;
        }
        disconnectTabs(reason);
    }

    public void requireConnection() {
        String reason = endedBecause;
        if (reason != null) {
            throw new PortholeException(ErrorCode.DISCONNECTED, reason);
        }
    }

    private void route(ConnectionEvent event, BrowserMode mode) {
        mode.handle(event);
        if (event instanceof ConnectionEvent.DevTools heard) {
            tab(heard.source().root())
                    .ifPresent(tab -> tab.events().handle(heard.source(), heard.method(), heard.params()));
        } else if (event instanceof ConnectionEvent.Detached detached) {
            tab(detached.tab().root()).ifPresent(tab -> detached(tab, detached.reason()));
        } else if (event instanceof ConnectionEvent.Lost lost) {
            disconnectTabs(lost.reason());
        }
    }

    private void detached(AttachedTab tab, String reason) {
        if (reason.equals("canceled_by_user")) {
            tabs.remove(tab.root(), tab);
            tab.disconnected("Debugging of this tab was cancelled in the browser. Open a new tab.");
        } else if (reason.equals("target_closed") && !tab.isClosing()) {
            // The browser says the same when a page only starts navigating to an address such as mailto:, and stays.
            tab.events().detached();
            regain(tab, tab.events().detachments(), false);
        } else {
            forget(tab);
        }
    }

    /**
     * Sets the tab up again, unless a later detachment has taken that over.
     *
     * @param attached whether only the set-up is left. Another extension's frame keeps the debugger from leaving too
     */
    private void regain(AttachedTab tab, int detachment, boolean attached) {
        if (!isOurs(tab) || detachment != tab.events().detachments()) {
            return;
        }
        CompletableFuture<?> attaching =
                attached ? CompletableFuture.completedFuture(true) : connection.attach(tab.root());
        DevToolsFutures.ignore(attaching.thenCompose(done -> tab.setUpAgain()).whenComplete((again, failure) -> {
            if (failure == null || detachment != tab.events().detachments()) {
                return;
            }
            if (DevToolsErrors.blockedByAnotherExtension(failure)) {
                outwaitAnotherExtension(tab, () -> regain(tab, detachment, !attaching.isCompletedExceptionally()));
            } else {
                forget(tab);
            }
        }));
    }

    private void outwaitAnotherExtension(AttachedTab tab, Runnable nextTry) {
        if (OriginLimits.firstSet(settings).isPresent()) {
            // Until we are back, nothing would hold the tab to the limits.
            tabs.remove(tab.root(), tab);
            tab.disconnected(DevToolsErrors.ANOTHER_EXTENSION + " Then open a new tab.");
        } else {
            tab.lockOut();
            AFTER_A_PAUSE.execute(nextTry);
        }
    }

    private boolean isOurs(AttachedTab tab) {
        return tab.equals(tabs.get(tab.root())) && !tab.isClosing();
    }

    private void disconnectTabs(String reason) {
        tabs.values().forEach(tab -> tab.disconnected(reason));
        tabs.clear();
    }
}
