package dev.porthole.playwright.internal.session;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.playwright.internal.initscript.InitScriptBrowser;
import dev.porthole.playwright.internal.initscript.InitScriptTab;
import dev.porthole.playwright.internal.initscript.SessionEmulation;
import dev.porthole.playwright.internal.wire.Futures;
import dev.porthole.playwright.internal.wire.ProtocolException;
import dev.porthole.playwright.internal.wire.RemoteObject;
import dev.porthole.port.Event;
import dev.porthole.port.EventLog;
import dev.porthole.port.SessionId;
import dev.porthole.port.TabId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A session's pages, and which of them it lists as its tabs. */
final class ContextTabs {
    private final SessionId session;
    private final RemoteObject context;
    private final InitScriptBrowser browser;
    private final SessionEmulation emulation;
    private final EventLog log;
    private final Map<RemoteObject, PlaywrightTab> byPage = new ConcurrentHashMap<>();

    private final List<PlaywrightTab> listed = new ArrayList<>();
    private int count;

    /** Completes when every call so far that opens a page has been answered. */
    private volatile CompletableFuture<Void> opening = CompletableFuture.allOf();

    private @Nullable PlaywrightTab active;

    ContextTabs(
            SessionId session,
            RemoteObject context,
            InitScriptBrowser browser,
            SessionEmulation emulation,
            EventLog log) {
        this.session = session;
        this.context = context;
        this.browser = browser;
        this.emulation = emulation;
        this.log = log;
    }

    /** Takes in a page of which Playwright has just told. */
    PlaywrightTab admit(RemoteObject page) {

        var id = new TabId(session, "t" + ++count);
        TabId opener = of(page.initial().path("opener")).map(PlaywrightTab::id).orElse(null);
        var tab = new PlaywrightTab(id, page, browser.drive(context, page, emulation), opener);
        byPage.put(page, tab);

        page.on("crash", none -> log.add(new Event.TabCrashed(id)));
        page.onGone(() -> remove(tab));
        // Playwright tells of a page before it answers the call that made it, so only the answer shows whose it is.
        Futures.then(CompletableFuture.allOf(tab.ready(), opening), none -> {
            if (!tab.ours().get()) {
                list(tab, false);
            }
        });
        return tab;
    }

    /** Opens a page that is not listed yet. */
    CompletableFuture<PlaywrightTab> open() {
        var answered = new CompletableFuture<Void>();
        synchronized (this) {
            opening = CompletableFuture.allOf(opening, answered);
        }
        CompletableFuture<PlaywrightTab> opened = browser.newPage(context).thenApply(page -> {
            PlaywrightTab tab = byPage.get(page);
            if (tab == null) {
                throw new ProtocolException(ProtocolException.Cause.GONE, "The page has been closed.");
            }
            tab.ours().set(true);
            return tab;
        });
        Futures.after(opened, () -> answered.complete(null));
        return opened.thenCompose(tab -> tab.ready().thenApply(none -> tab));
    }

    synchronized void list(PlaywrightTab tab, boolean inFront) {
        if (tab.page().isGone()) {
            return;
        }
        tab.listed().set(true);
        listed.add(tab);
        if (inFront || active == null) {
            active = tab;
        }
        log.add(new Event.TabOpened(tab.id()));
        InitScriptTab driver = tab.driver();
        driver.onUrlChanged(url -> log.add(new Event.UrlChanged(tab.id(), url)));
        if (!driver.url().equals("about:blank")) {
            log.add(new Event.UrlChanged(tab.id(), driver.url()));
        }
    }

    /** The tab for the page that a message refers to. */
    Optional<PlaywrightTab> of(JsonNode page) {
        return context.find(page).map(byPage::get);
    }

    /** Every page, listed or not. */
    List<PlaywrightTab> all() {
        return List.copyOf(byPage.values());
    }

    /** Oldest first. */
    synchronized List<PlaywrightTab> listed() {
        return List.copyOf(listed);
    }

    PlaywrightTab get(TabId id) {
        return listed().stream()
                .filter(tab -> tab.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new PortholeException(ErrorCode.NO_SUCH_TAB, "The tab is closed."));
    }

    synchronized void activate(PlaywrightTab tab) {
        if (listed.contains(tab)) {
            active = tab;
        }
    }

    synchronized boolean isActive(PlaywrightTab tab) {
        return tab.equals(active);
    }

    synchronized void remove(PlaywrightTab tab) {
        byPage.remove(tab.page());
        if (listed.remove(tab)) {
            if (tab.equals(active)) {
                active = listed.isEmpty() ? null : listed.get(listed.size() - 1);
            }
            log.add(new Event.TabClosed(tab.id()));
        }
    }
}
