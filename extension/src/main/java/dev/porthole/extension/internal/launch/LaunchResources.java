package dev.porthole.extension.internal.launch;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.engine.shared.browsers.LaunchTempDirectory;
import dev.porthole.extension.internal.wire.ExtensionConnections;
import dev.porthole.extension.shared.ExtensionFiles;
import dev.porthole.extension.shared.LaunchDirectories;
import dev.porthole.extension.shared.Secret;
import dev.porthole.extension.shared.Transport;
import dev.porthole.port.Bytes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;

/** What one launch has made, undone in reverse when it is closed or the JVM ends. */
final class LaunchResources {
    private static final String PREFERENCES = "{\"extensions\":{\"settings\":{\"%s\":{\"incognito\":true}}}}";

    private final Deque<Runnable> undo = new ArrayDeque<>();
    private final Thread atExit = new Thread(this::undoAll, "porthole-browser-exit");
    private final Secret token = Secret.random();
    private final ExtensionConnections extensionConnections = new ExtensionConnections(token);
    private final LaunchTempDirectory launchTempDirectory;
    private volatile String advice = "";

    LaunchResources(Path parent) throws IOException {
        launchTempDirectory = new LaunchTempDirectory(parent, "porthole-browser-");
        undo.push(launchTempDirectory::remove);
    }

    ExtensionConnections switchboard() {
        return extensionConnections;
    }

    /** What to check when the extension does not connect. */
    String advice() {
        return advice;
    }

    Path extension() {
        return launchTempDirectory.root().resolve("extension");
    }

    /** Opens the transport, and writes a copy of the extension that dials it. */
    synchronized void prepare(Function<LaunchDirectories, Transport> transports) throws IOException {
        try {
            Runtime.getRuntime().addShutdownHook(atExit);
        } catch (IllegalStateException exiting) {
            throw new PortholeException(ErrorCode.CANCELLED, "Porthole is ending, so it starts no browser.", exiting);
        }
        Transport transport = transports.apply(new LaunchDirectories(
                launchTempDirectory.directory("profile"), launchTempDirectory.directory("scratch")));
        undo.push(transport::close);
        advice = transport.advice();
        Transport.Address address = transport.open(extensionConnections);
        ExtensionFiles.copyTo(extension());
        // Written without the JSON library, which then loads while the browser starts instead of before it.
        Bytes.utf8("{\"token\":\"" + token.reveal() + "\",\"port\":" + address.port() + ",\"nativeHost\":\""
                        + address.nativeHost() + "\"}")
                .savePrivatelyTo(extension().resolve("config.json"));
        // Sessions are off-the-record contexts, whose tabs an extension may debug only with this permission.
        Files.writeString(
                launchTempDirectory.directory("profile/Default").resolve("Preferences"),
                PREFERENCES.replace("%s", ExtensionFiles.ID));
    }

    synchronized BrowserProcess start(Path executable, Launcher.Method method, boolean headed) throws IOException {
        List<String> flags = BrowserFlags.of(launchTempDirectory.directory("profile"), headed);
        flags.add(method.byFlag() ? "--load-extension=" + extension() : "--enable-unsafe-extension-debugging");
        var browser = new BrowserProcess(executable, flags, launchTempDirectory, method.byPipe());
        undo.push(browser::end);
        launchTempDirectory.sweep();
        // Loads the cryptography while there is nothing to do but wait.
        token.prove();
        return browser;
    }

    void close() {
        undoAll();
        try {
            Runtime.getRuntime().removeShutdownHook(atExit);
        } catch (IllegalStateException alreadyExiting) {
            // The hook runs, and finds nothing left to undo.
        }
    }

    private synchronized void undoAll() {
        while (!undo.isEmpty()) {
            undo.pop().run();
        }
    }
}
