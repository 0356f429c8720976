package dev.porthole.extension.internal.launch;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.engine.shared.browsers.Platform;
import dev.porthole.extension.internal.link.BrowserLink;
import dev.porthole.extension.internal.wire.ExtensionLink;
import dev.porthole.extension.internal.wire.Json;
import dev.porthole.extension.shared.ExtensionFiles;
import dev.porthole.extension.shared.LaunchDirectories;
import dev.porthole.extension.shared.Transport;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;

/** Starts a browser and waits until its extension has connected. */
public final class Launcher {
    private static final Duration START_TIMEOUT = Duration.ofSeconds(60);
    private static final Duration EXTENSION_TIMEOUT = Duration.ofSeconds(10);

    /**
     * How the browser is told about the extension, and how its DevTools are reached.
     *
     * @param byFlag {@code --load-extension}, rather than {@code Extensions.loadUnpacked}
     * @param byPipe the pipe, rather than a loopback port
     */
    public record Method(boolean byFlag, boolean byPipe) {}

    private final BrowserChoice choice;
    private final boolean headed;

    public Launcher(Settings settings) {
        choice = BrowserChoice.of(settings);
        headed = settings.get(Settings.HEADED);
    }

    /** Uses the method that suits the browser, and the other one if the browser turns out not to know it. */
    public BrowserLink launch(Function<LaunchDirectories, Transport> transport) {
        Platform.Os os = Platform.current().os();
        // Elsewhere the browser signs its preferences, so only loadUnpacked can let the extension into sessions.
        boolean byFlag = os == Platform.Os.LINUX && !choice.isBranded();
        boolean byPipe = os != Platform.Os.WINDOWS;
        return launch(transport, new Method(byFlag, byPipe))
                .or(() -> launch(transport, new Method(!byFlag, byPipe)))
                .orElseThrow(() -> failure("would not load Porthole's extension. A policy may forbid extensions, or it"
                        + " may be a headless shell, which takes none. Name another with --browser-path, or use"
                        + " --backend playwright."));
    }

    /** Empty if the browser ran and did not load the extension. */
    public Optional<BrowserLink> launch(Function<LaunchDirectories, Transport> transport, Method method) {
        try {
            var launchResources = new LaunchResources(choice.temporaryDirectory());
            Optional<BrowserLink> link = Optional.empty();
            try {
                launchResources.prepare(transport);
                link = connect(launchResources, method);
                return link;
            } finally {
                if (link.isEmpty()) {
                    launchResources.close();
                }
            }
        } catch (IOException e) {
            throw new PortholeException(
                    ErrorCode.NO_BROWSER,
                    "A browser could not be started in " + choice.temporaryDirectory() + ": " + e,
                    e);
        }
    }

    private Optional<BrowserLink> connect(LaunchResources launchResources, Method method) throws IOException {
        BrowserProcess browser = launchResources.start(choice.executable(), method, headed);
        if (!ExtensionLink.arrives(browser.devTools().send("Browser.getVersion", Json.object()), START_TIMEOUT)) {
            throw notStarted(launchResources, browser);
        }
        if (!method.byFlag() && !ExtensionLink.arrives(loadUnpacked(launchResources, browser), START_TIMEOUT)) {
            return Optional.empty();
        }
        var outcome = CompletableFuture.anyOf(launchResources.switchboard().firstConnection(), browser.ended());
        if (!ExtensionLink.arrives(outcome, EXTENSION_TIMEOUT) && !hasExtension(browser)) {
            return Optional.empty();
        }
        if (!ExtensionLink.arrives(outcome, EXTENSION_TIMEOUT.multipliedBy(2))
                || !launchResources.switchboard().connected()) {
            throw notStarted(launchResources, browser);
        }
        return Optional.of(
                new ExtensionLink(launchResources.switchboard(), browser.devTools(), launchResources::close));
    }

    private static CompletableFuture<JsonNode> loadUnpacked(LaunchResources launchResources, BrowserProcess browser) {
        var params = Json.object()
                .put("path", launchResources.extension().toString())
                .put("enableInIncognito", true);
        return browser.devTools().send("Extensions.loadUnpacked", params);
    }

    private static boolean hasExtension(BrowserProcess browser) {
        var targets = browser.devTools().send("Target.getTargets", Json.object());
        return ExtensionLink.arrives(targets, EXTENSION_TIMEOUT)
                && targets.join().toString().contains(ExtensionFiles.ID);
    }

    private PortholeException notStarted(LaunchResources launchResources, BrowserProcess browser) {
        boolean ended = ExtensionLink.arrives(browser.ended(), Duration.ofSeconds(2));
        String what =
                ended ? "ended as soon as it was started." : "did not connect to Porthole. " + launchResources.advice();
        String hint = ended && headed ? " --headed needs a display." : "";
        return failure(what + hint + browser.lastWords().quoted());
    }

    private PortholeException failure(String what) {
        return new PortholeException(ErrorCode.NO_BROWSER, "The browser " + choice.executable() + " " + what);
    }
}
