package dev.porthole.playwright.internal.initscript;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.porthole.Settings;
import dev.porthole.engine.EngineScript;
import dev.porthole.playwright.internal.driver.Relay;
import dev.porthole.playwright.internal.wire.Fields;
import dev.porthole.playwright.internal.wire.Futures;
import dev.porthole.playwright.internal.wire.RemoteObject;
import dev.porthole.port.Bytes;
import dev.porthole.port.Capability;
import dev.porthole.port.Options;
import dev.porthole.port.capture.PrintPdf;
import dev.porthole.port.emulation.Emulate;
import dev.porthole.port.extraction.Evaluate;
import dev.porthole.shared.AddHeaders;
import dev.porthole.shared.BasicLogin;
import dev.porthole.shared.ExtraHeaders;
import dev.porthole.shared.ProxyServer;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Firefox or WebKit. The engine is an init script, and reports through a binding. */
public final class InitScriptBrowser {
    /** A drag also moves what the page marks as draggable, with HTML5 drag events. */
    public static final Capability HTML5_DRAG = new Capability("html5-drag");

    private final RemoteObject browser;
    private final Settings settings;

    private final @Nullable Bidi bidi;
    private final CompletableFuture<?> installed;
    private CompletableFuture<Void> lastPage = CompletableFuture.allOf();

    /** @param speaksBidi whether it is a stock Firefox, and none of Playwright's own builds */
    public InitScriptBrowser(RemoteObject browser, boolean speaksBidi, Settings settings) {
        this.settings = settings;
        this.browser = browser;
        bidi = speaksBidi ? new Bidi(browser) : null;
        installed = bidi == null ? CompletableFuture.allOf() : bidi.install();
    }

    /** The commands and options of the backend that this browser cannot honour. */
    public Set<Capability> lacks() {
        Set<Capability> lacks = new HashSet<>();
        lacks.add(Capability.of(Evaluate.ISOLATED));
        if (bidi == null) {
            Stream.of(Emulate.SCALE, Emulate.USER_AGENT, Emulate.LOCALE, Emulate.TIME_ZONE)
                    .forEach(option -> lacks.add(Capability.of(option)));
            lacks.add(Capability.of(PrintPdf.class));
            lacks.add(Capability.of(AddHeaders.class));
        } else {
            lacks.add(HTML5_DRAG);
        }
        return lacks;
    }

    /** Applies the emulation that is set on a context as a whole, before each tab applies its own part. */
    public CompletableFuture<?> emulate(RemoteObject context, SessionEmulation emulation, Options<Emulate> changed) {
        return bidi == null ? CompletableFuture.allOf() : bidi.emulate(context, emulation, changed);
    }

    /** Makes a context, ready for its first page. */
    public CompletableFuture<RemoteObject> newContext(SessionEmulation emulation) {
        Map<String, Integer> viewport = InitScriptTab.spell(emulation.viewport());
        CompletableFuture<RemoteObject> made = installed.thenCompose(none -> browser.callFor(
                "context",
                "newContext",
                "viewport",
                viewport,
                "acceptDownloads",
                "accept",
                "ignoreHTTPSErrors",
                settings.get(Settings.IGNORE_HTTPS_ERRORS)));
        return bidi != null ? made : made.thenCompose(InitScriptBrowser::install);
    }

    /** Opens one page at a time, because Firefox fails to open a window while another is half made. */
    public synchronized CompletableFuture<RemoteObject> newPage(RemoteObject context) {
        CompletableFuture<RemoteObject> page = lastPage.thenCompose(none -> context.callFor("page", "newPage"));
        lastPage = Futures.settled(page);
        return page;
    }

    /** Makes a page's driver. Call it as soon as Playwright reports the page, so that it misses no event. */
    public InitScriptTab drive(RemoteObject context, RemoteObject page, SessionEmulation emulation) {
        return new InitScriptTab(new PageEventAdapter(context, page, settings), page, emulation, bidi);
    }

    /** Has a new page's requests carry the session's headers, and answer the proxy's challenge. */
    public void authorize(RemoteObject page, Optional<ExtraHeaders> headers) {
        Optional<BasicLogin> login = ProxyServer.of(settings).flatMap(ProxyServer::login);
        if (bidi != null && (headers.isPresent() || login.isPresent())) {
            Futures.unattended(Relay.bidiAuthorize(page, headers, login));
        }
    }

    /** What a paper's size must be multiplied by: Playwright gives inches where BiDi takes centimetres. */
    public double paperFactor() {
        return bidi == null ? 1 : 2.54;
    }

    /** What a request sent. */
    public CompletableFuture<Bytes> bodyOf(RemoteObject request) {
        boolean hasNone = Fields.text(request.initial(), "method").equals("GET");
        return bidi == null || hasNone
                ? completedFuture(Bytes.fromBase64(Fields.text(request.initial(), "postData")))
                : Bidi.body(request);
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
