package dev.porthole.playwright.internal.session;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.porthole.playwright.internal.wire.Json;
import dev.porthole.playwright.internal.wire.RemoteObject;
import dev.porthole.port.Bytes;
import dev.porthole.port.Capability;
import dev.porthole.port.Options;
import dev.porthole.port.Size;
import dev.porthole.port.emulation.Emulate;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/** What differs between Chromium and the browsers that have no DevTools protocol. It never blocks. */
public interface BrowserEngine {
    /** A drag also moves what the page marks as draggable, with HTML5 drag events. */
    Capability HTML5_DRAG = new Capability("html5-drag");

    /** The viewport of a new session. */
    Size VIEWPORT = new Size(1280, 720);

    /** Makes a context, ready for its first page. */
    CompletableFuture<RemoteObject> newContext(RemoteObject browser, SessionOverrides sessionOverrides);

    /** Opens a page in the context. */
    default CompletableFuture<RemoteObject> newPage(RemoteObject context) {
        return context.callFor("page", "newPage");
    }

    /** Makes a page's driver. It is called as soon as Playwright tells of the page, so it can miss no event. */
    CompletableFuture<TabDriver> drive(
            RemoteObject context, RemoteObject page, SessionOverrides sessionOverrides, OpenDialog dialog);

    /** Applies the emulation that is set on a context as a whole, before each tab applies its own part. */
    default CompletableFuture<?> emulate(
            RemoteObject context, SessionOverrides sessionOverrides, Options<Emulate> changed) {
        return CompletableFuture.allOf();
    }

    /** Gives the path of a finished download on the browser's machine, from the path that Playwright gave. */
    default CompletableFuture<String> pathOfDownload(String playwrightPath) {
        return completedFuture(playwrightPath);
    }

    /** Gives what a request sent. */
    default CompletableFuture<Bytes> bodyOf(RemoteObject request) {
        return completedFuture(Bytes.fromBase64(Json.text(request.initial(), "postData")));
    }

    /** What a paper's size must be multiplied by, for Playwright to print on that size. */
    default double paperFactor() {
        return 1;
    }

    /** The commands and options that this browser cannot honour. */
    default Set<Capability> lacks() {
        return Set.of();
    }
}
