package dev.porthole.playwright.internal.initscript;

import dev.porthole.Settings;
import dev.porthole.engine.EngineScript;
import dev.porthole.playwright.internal.session.BrowserEngine;
import dev.porthole.playwright.internal.session.FileTransfer;
import dev.porthole.playwright.internal.session.OpenDialog;
import dev.porthole.playwright.internal.session.SessionOverrides;
import dev.porthole.playwright.internal.session.TabDriver;
import dev.porthole.playwright.internal.wire.Futures;
import dev.porthole.playwright.internal.wire.Json;
import dev.porthole.playwright.internal.wire.RemoteObject;
import dev.porthole.port.Bytes;
import dev.porthole.port.Capability;
import dev.porthole.port.Options;
import dev.porthole.port.capture.PrintPdf;
import dev.porthole.port.emulation.Emulate;
import dev.porthole.port.extraction.Evaluate;
import dev.porthole.port.navigation.Reload;
import dev.porthole.port.network.LimitOrigins;
import dev.porthole.shared.recording.StartRecorder;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Firefox or WebKit. The engine is an init script, and reports through a binding. */
public final class InitScriptBrowser implements BrowserEngine {
    private final Settings settings;
    private final FileTransfer files;
    private final @Nullable Bidi bidi;
    private final CompletableFuture<?> installed;
    private CompletableFuture<Void> lastPage = CompletableFuture.allOf();

    /** @param speaksBidi whether it is a stock Firefox, and none of Playwright's own builds */
    public InitScriptBrowser(RemoteObject browser, boolean speaksBidi, Settings settings, FileTransfer files) {
        this.settings = settings;
        this.files = files;
        bidi = speaksBidi ? new Bidi(browser) : null;
        installed = bidi == null ? CompletableFuture.allOf() : bidi.install();
    }

    @Override
    public Set<Capability> lacks() {
        Set<Capability> lacks = new HashSet<>();
        Stream.of(Emulate.MOBILE, Emulate.TOUCH, Emulate.COLOR_SCHEME, Evaluate.ISOLATED, Reload.BYPASS_CACHE)
                .forEach(option -> lacks.add(Capability.of(option)));
        // Playwright's routes do not see redirects, so a limit could be got round.
        lacks.add(Capability.of(LimitOrigins.class));
        // The engine shares the page's world here, so the page could forge steps.
        lacks.add(Capability.of(StartRecorder.class));
        if (bidi == null) {
            Stream.of(Emulate.SCALE, Emulate.USER_AGENT, Emulate.LOCALE, Emulate.TIME_ZONE)
                    .forEach(option -> lacks.add(Capability.of(option)));
            lacks.add(Capability.of(PrintPdf.class));
        } else {
            lacks.add(HTML5_DRAG);
        }
        return lacks;
    }

    @Override
    public CompletableFuture<?> emulate(
            RemoteObject context, SessionOverrides sessionOverrides, Options<Emulate> changed) {
        return bidi == null ? CompletableFuture.allOf() : bidi.emulate(context, sessionOverrides, changed);
    }

    @Override
    public CompletableFuture<RemoteObject> newContext(RemoteObject browser, SessionOverrides sessionOverrides) {
        Map<String, Integer> viewport = InitScriptTab.spell(VIEWPORT);
        CompletableFuture<RemoteObject> made = installed.thenCompose(
                none -> browser.callFor("context", "newContext", "viewport", viewport, "acceptDownloads", "accept"));
        return bidi != null ? made : made.thenCompose(InitScriptBrowser::install);
    }

    // Firefox fails to open a window while another is half made.
    @Override
    public synchronized CompletableFuture<RemoteObject> newPage(RemoteObject context) {
        CompletableFuture<RemoteObject> page = lastPage.thenCompose(none -> BrowserEngine.super.newPage(context));
        lastPage = Futures.settled(page);
        return page;
    }

    @Override
    public CompletableFuture<TabDriver> drive(
            RemoteObject context, RemoteObject page, SessionOverrides sessionOverrides, OpenDialog dialog) {
        var tab = new InitScriptTab(
                new PageEventAdapter(context, page, settings), page, sessionOverrides, files, dialog, bidi);
        CompletableFuture<?> ready =
                bidi == null ? tab.emulate(sessionOverrides.emulation()) : Bidi.watch(page, tab.monitor());
        return ready.thenApply(none -> tab);
    }

    // Playwright gives inches where BiDi takes centimetres.
    @Override
    public double paperFactor() {
        return bidi == null ? 1 : 2.54;
    }

    @Override
    public CompletableFuture<Bytes> bodyOf(RemoteObject request) {
        boolean hasNone = Json.text(request.initial(), "method").equals("GET");
        return bidi == null || hasNone ? BrowserEngine.super.bodyOf(request) : Bidi.body(request);
    }

    /** What runs at the start of every document. */
    static String source() {
        return EngineScript.pageWorldSource() + "; " + EngineScript.clipboardSource();
    }

    private static CompletableFuture<RemoteObject> install(RemoteObject context) {
        return context.call("exposeBinding", "name", EngineScript.BINDING)
                .thenCompose(none -> context.call("addInitScript", "source", source()))
                .thenApply(none -> context);
    }
}
