package dev.porthole.extension.internal.driver;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.extension.internal.link.BrowserDevTools;
import dev.porthole.extension.internal.link.BrowserLink;
import dev.porthole.extension.internal.link.Debuggee;
import dev.porthole.extension.internal.link.LinkEvent;
import dev.porthole.port.TabId;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Attaches to tabs, and hands each of the link's events to the tab that it is about. */
final class TabEventRouter {
    private static final Set<String> UNREAD = Set.of(
            "Network.dataReceived",
            "Network.requestWillBeSentExtraInfo",
            "Network.requestServedFromCache",
            "Network.resourceChangedPriority",
            "Network.responseReceivedEarlyHints",
            "Network.policyUpdated",
            "Network.eventSourceMessageReceived",
            "Network.webSocketFrameReceived",
            "Network.webSocketFrameSent",
            "Page.frameResized",
            "Page.frameStartedLoading",
            "Page.frameScheduledNavigation",
            "Page.frameClearedScheduledNavigation",
            "Page.frameSubtreeWillBeDetached",
            "Page.downloadProgress",
            "Page.screencastVisibilityChanged",
            "Runtime.exceptionRevoked",
            "Target.targetInfoChanged");

    /** It holds cookies, and only a {@link HttpCacheTracker} reads it, which the user's own browser has no use for. */
    private static final String RAW_HEADERS = "Network.responseReceivedExtraInfo";

    /** These come in bursts while a page loads, and whatever we are waiting for brings them along. */
    private static final Set<String> PATIENT = Set.of(
            "Network.requestWillBeSent",
            "Network.responseReceived",
            RAW_HEADERS,
            "Network.loadingFinished",
            "Page.frameStartedNavigating",
            "Runtime.consoleAPICalled",
            "Runtime.executionContextCreated",
            "Runtime.executionContextsCleared");

    private final BrowserLink link;
    private final Settings settings;
    private final Map<Debuggee, AttachedTab> tabs = new ConcurrentHashMap<>();
    private volatile @Nullable String endedBecause;

    TabEventRouter(BrowserLink link, Settings settings) {
        this.link = link;
        this.settings = settings;
    }

    void start(BrowserMode browserMode) {
        Set<String> muted = new HashSet<>(UNREAD);
        if (link.browser().isEmpty()) {
            muted.add(RAW_HEADERS);
        }
        link.mute(muted, PATIENT);
        link.listen(event -> route(event, browserMode));
    }

    /** Attaches to a tab and sets it up. */
    CompletableFuture<AttachedTab> attach(
            Session session, Debuggee root, @Nullable TabId opener, TabSetupListener watcher) {
        var tab = new AttachedTab(link, session, root, opener, settings);
        tabs.put(root, tab);
        return link.attach(root)
                .thenCompose(attached -> tab.setUp(watcher))
                .thenApply(ready -> tab)
                .whenComplete((ready, failure) -> {
                    if (failure != null) {
                        watcher.reachedBrowser();
                        watcher.reachedPage();
                        forget(tab);
                    }
                });
    }

    /** Wipes a closed session's tab, and makes it the heir's. Fails if it cannot be made as good as new. */
    CompletableFuture<AttachedTab> handOn(AttachedTab tab, Session heir, BrowserDevTools pipe) {
        return new TabReset(link, pipe, tab).run(heir).thenApply(wiped -> {
            AttachedTab successor = tab.handOn(heir, settings);
            if (!tabs.replace(tab.root(), tab, successor)) {
                throw new IllegalStateException("a tab that has gone");
            }
            return successor;
        });
    }

    Optional<AttachedTab> tab(Debuggee root) {
        return Optional.ofNullable(tabs.get(root));
    }

    void forget(AttachedTab tab) {
        tabs.remove(tab.root(), tab);
        tab.closed();
    }

    /** Says that the link is gone for good. */
    void end(String reason) {
        if (endedBecause == null) {
            endedBecause = reason;
        }
        disconnectTabs(reason);
    }

    void requireConnection() {
        String reason = endedBecause;
        if (reason != null) {
            throw new PortholeException(ErrorCode.DISCONNECTED, reason);
        }
    }

    private void route(LinkEvent event, BrowserMode browserMode) {
        if (event instanceof LinkEvent.DevTools devTools) {
            AttachedTab tab = tabs.get(devTools.source().root());
            if (tab == null) {
                return;
            }
            JsonNode params = devTools.params();
            if (devTools.method().equals("Page.downloadWillBegin")) {
                browserMode.downloadBegan(
                        tab,
                        params.path("url").asString(""),
                        params.path("suggestedFilename").asString(""));
            }
            tab.events().handle(devTools.source(), devTools.method(), params);
        } else if (event instanceof LinkEvent.Detached detached) {
            tab(detached.tab().root()).ifPresent(tab -> detached(tab, detached.reason()));
        } else {
            browserMode.handle(event);
            if (event instanceof LinkEvent.Lost lost) {
                disconnectTabs(lost.reason());
            }
        }
    }

    private void detached(AttachedTab tab, String reason) {
        if (reason.equals("canceled_by_user")) {
            tabs.remove(tab.root(), tab);
            tab.disconnected("Debugging of this tab was cancelled in the browser. Open a new tab.");
        } else if (reason.equals("target_closed") && !tab.isClosing()) {
            // The browser says the same when a page only sets out for an address such as mailto:, and stays.
            tab.events().detached();
            DevToolsFutures.ignore(link.attach(tab.root())
                    .thenCompose(attached -> tab.setUpAgain())
                    .whenComplete((again, failure) -> {
                        if (failure != null) {
                            forget(tab);
                        }
                    }));
        } else {
            forget(tab);
        }
    }

    private void disconnectTabs(String reason) {
        tabs.values().forEach(tab -> tab.disconnected(reason));
        tabs.clear();
    }
}
