package dev.porthole.extension.internal.launch;

import dev.porthole.Settings;
import dev.porthole.devtools.shared.connection.BrowserDevTools;
import dev.porthole.devtools.shared.connection.DevToolsFutures;
import dev.porthole.devtools.shared.launch.BrowserChoice;
import dev.porthole.devtools.shared.launch.BrowserLaunch;
import dev.porthole.engine.shared.Json;
import dev.porthole.engine.shared.browsers.Platform;
import dev.porthole.extension.internal.wire.ExtensionConnections;
import dev.porthole.extension.internal.wire.ExtensionLink;
import dev.porthole.extension.shared.ExtensionFiles;
import dev.porthole.extension.shared.Secret;
import dev.porthole.extension.shared.Transport;
import dev.porthole.port.Bytes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;

/** Starts a browser and waits until its extension has connected. */
public final class Launcher {
    private static final String PREFERENCES = "{\"extensions\":{\"settings\":{\"%s\":{\"incognito\":true}}}}";
    private static final Duration EXTENSION_TIMEOUT = Duration.ofSeconds(10);

    /**
     * How the browser is told about the extension, and how its DevTools are reached.
     *
     * @param byFlag {@code --load-extension}, rather than {@code Extensions.loadUnpacked}
     * @param byPipe the pipe, rather than a loopback port
     */
    public record Method(boolean byFlag, boolean byPipe) {}

    private final Settings settings;

    public Launcher(Settings settings) {
        BrowserChoice.requireBrowser(settings);
        this.settings = settings;
    }

    /** Takes the first browser that starts and loads the extension. */
    public ExtensionLink launch(Function<Path, Transport> transport) {
        return BrowserChoice.startFull(settings, choice -> launchByEitherMethod(choice, transport));
    }

    /** Empty if the browser ran and did not load the extension. */
    public Optional<ExtensionLink> launch(Function<Path, Transport> transport, Method method) {
        return BrowserChoice.startFull(settings, choice -> launch(choice, transport, method, refusal -> {}));
    }

    /** Uses the method that suits the browser, and the other one if the browser turns out not to know it. */
    private ExtensionLink launchByEitherMethod(BrowserChoice choice, Function<Path, Transport> transport) {
        // Elsewhere the browser signs its preferences, so only loadUnpacked can let the extension into sessions.
        boolean byFlag = Platform.current().os() == Platform.Os.LINUX && !choice.isBranded();
        boolean byPipe = BrowserLaunch.supportsPipe();
        var said = new AtomicReference<>("");
        Consumer<String> refused = refusal -> said.set(" It said: " + refusal);
        return launch(choice, transport, new Method(byFlag, byPipe), refused)
                .or(() -> launch(choice, transport, new Method(!byFlag, byPipe), refused))
                .orElseThrow(() ->
                        choice.failure("would not load Porthole's extension. A policy may forbid extensions, it may be"
                                + " too old, or it may be a headless shell, which takes none. Name another in"
                                + " browser-path, or set backend=devtools." + said.get()));
    }

    private Optional<ExtensionLink> launch(
            BrowserChoice choice, Function<Path, Transport> transport, Method method, Consumer<String> refused) {
        return BrowserLaunch.attempt(choice, settings, launch -> connect(launch, transport, method, refused));
    }

    private static Optional<ExtensionLink> connect(
            BrowserLaunch launch, Function<Path, Transport> transports, Method method, Consumer<String> refused)
            throws IOException {
        Secret token = Secret.random();
        var connections = new ExtensionConnections(token);
        Transport transport = transports.apply(launch.directory("profile"));
        launch.onClose(transport::close);
        Path extension = install(launch, token, transport.open(connections));
        String flag = method.byFlag() ? "--load-extension=" + extension : "--enable-unsafe-extension-debugging";
        BrowserDevTools browser = launch.start(List.of(flag), method.byPipe());
        // Loads the cryptography while there is nothing to do but wait.
        token.prove();
        launch.awaitAnswer();
        if (!method.byFlag()
                && !DevToolsFutures.arrives(loadUnpacked(extension, browser, refused), BrowserLaunch.START_TIMEOUT)) {
            return Optional.empty();
        }
        var outcome = CompletableFuture.anyOf(connections.firstConnection(), launch.ended());
        if (!DevToolsFutures.arrives(outcome, EXTENSION_TIMEOUT) && !hasExtension(browser)) {
            return Optional.empty();
        }
        if (!DevToolsFutures.arrives(outcome, EXTENSION_TIMEOUT.multipliedBy(2)) || !connections.connected()) {
            throw launch.notStarted(transport.advice());
        }
        return Optional.of(new ExtensionLink(connections, browser, launch::close));
    }

    /** Writes a copy of the extension that connects to this address, and returns its directory. */
    private static Path install(BrowserLaunch launch, Secret token, Transport.Address address) throws IOException {
        Path extension = launch.directory("extension");
        ExtensionFiles.copyTo(extension);
        // Written without the JSON library, which then loads while the browser starts instead of before it.
        Bytes.utf8("{\"token\":\"" + token.reveal() + "\",\"port\":" + address.port() + ",\"nativeHost\":\""
                        + address.nativeHost() + "\"}")
                .savePrivatelyTo(extension.resolve("config.json"));
        // Sessions are off-the-record contexts, whose tabs an extension may debug only with this permission.
        Files.writeString(
                launch.directory("profile/Default").resolve("Preferences"),
                PREFERENCES.replace("%s", ExtensionFiles.ID));
        return extension;
    }

    private static CompletableFuture<JsonNode> loadUnpacked(
            Path extension, BrowserDevTools browser, Consumer<String> refused) {
        var params = Json.object().put("path", extension.toString()).put("enableInIncognito", true);
        return browser.send("Extensions.loadUnpacked", params).whenComplete((loaded, failure) -> {
            if (failure != null) {
                refused.accept(String.valueOf(
                        Objects.requireNonNullElse(failure.getCause(), failure).getMessage()));
            }
        });
    }

    private static boolean hasExtension(BrowserDevTools browser) {
        var targets = browser.send("Target.getTargets", Json.object());
        return DevToolsFutures.arrives(targets, EXTENSION_TIMEOUT)
                && targets.join().toString().contains(ExtensionFiles.ID);
    }
}
