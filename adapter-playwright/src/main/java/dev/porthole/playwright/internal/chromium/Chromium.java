package dev.porthole.playwright.internal.chromium;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.porthole.Settings;
import dev.porthole.playwright.internal.session.BrowserEngine;
import dev.porthole.playwright.internal.session.FileTransfer;
import dev.porthole.playwright.internal.session.OpenDialog;
import dev.porthole.playwright.internal.session.SessionOverrides;
import dev.porthole.playwright.internal.session.TabDriver;
import dev.porthole.playwright.internal.wire.Futures;
import dev.porthole.playwright.internal.wire.Json;
import dev.porthole.playwright.internal.wire.RemoteObject;
import dev.porthole.port.Deadline;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** One Chromium. It sets each page up before that runs, and pairs it with Playwright's page once there is one. */
public final class Chromium implements BrowserEngine {
    private final DevTools browser;
    private final Settings settings;
    private final FileTransfer files;
    private final DownloadPaths downloads;
    private final @Nullable RemoteObject onlyContext;
    private final Pages pages = new Pages();

    private Chromium(DevTools browser, @Nullable RemoteObject onlyContext, Settings settings, FileTransfer files) {
        this.onlyContext = onlyContext;
        this.browser = browser;
        this.settings = settings;
        this.files = files;
        downloads = new DownloadPaths(browser);
    }

    /** A browser of this machine, in which each session gets a new context. */
    public static BrowserEngine local(RemoteObject browser, Settings settings, FileTransfer files, Deadline deadline) {
        return over(browser, null, settings, files, deadline);
    }

    /**
     * A new browser on another machine, for one session. That gets the default context, since no other downloads into
     * the directory that the machine hands files out of.
     */
    public static BrowserEngine remote(
            RemoteObject browser,
            RemoteObject defaultContext,
            Settings settings,
            FileTransfer files,
            Deadline deadline) {
        return over(browser, defaultContext, settings, files, deadline);
    }

    private static BrowserEngine over(
            RemoteObject browser,
            @Nullable RemoteObject onlyContext,
            Settings settings,
            FileTransfer files,
            Deadline deadline) {
        DevTools devTools = DevTools.of(browser);
        var chromium = new Chromium(devTools, onlyContext, settings, files);
        var gate = new DocumentRequestInterceptor(devTools, chromium.pages);
        devTools.listen((method, event) -> {
            switch (method) {
                case "Target.attachedToTarget" -> chromium.setUp(devTools.child(event), event.path("targetInfo"));
                case "Browser.downloadProgress" -> chromium.downloads.progressed(event);
                case "Fetch.requestPaused" -> gate.paused(event);
                case "Fetch.authRequired" -> gate.challenged(event);
                default -> {}
            }
        });
        Futures.await(CompletableFuture.allOf(devTools.attachToEvery("page"), gate.open()), deadline);
        return chromium;
    }

    @Override
    public CompletableFuture<RemoteObject> newContext(
            RemoteObject playwrightBrowser, SessionOverrides sessionOverrides) {
        if (onlyContext != null) {
            pages.govern(Pages.ANY_CONTEXT, sessionOverrides);
            return downloads.follow().thenApply(none -> onlyContext);
        }
        // Playwright fixes the device when the context is made, and two sessions that both emulate undo each other.
        return playwrightBrowser
                .callFor("context", "newContext", "noDefaultViewport", true, "acceptDownloads", "accept")
                .thenCompose(context -> context.call("browserIds").thenApply(ids -> {
                    String id = Json.text(ids, "context");
                    pages.govern(id, sessionOverrides);
                    context.onGone(() -> pages.forget(id));
                    return context;
                }));
    }

    @Override
    public CompletableFuture<TabDriver> drive(
            RemoteObject context, RemoteObject page, SessionOverrides sessionOverrides, OpenDialog dialog) {
        return page.call("browserIds")
                .thenApply(ids -> new ChromiumTab(pages.get(Json.text(ids, "frame")), browser, files, dialog));
    }

    @Override
    public CompletableFuture<String> pathOfDownload(String playwrightPath) {
        return onlyContext == null ? completedFuture(playwrightPath) : downloads.actual(playwrightPath);
    }

    private void setUp(DevTools session, JsonNode target) {
        pages.rulesOf(Json.text(target, "browserContextId")).ifPresent(sessionOverrides -> {
            String id = Json.text(target, "targetId");
            pages.add(id, new AttachedPage(id, session, sessionOverrides, settings));
            session.onEnd(() -> pages.remove(id));
        });
        session.resume();
    }
}
