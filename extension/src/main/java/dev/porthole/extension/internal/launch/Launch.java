package dev.porthole.extension.internal.launch;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.engine.shared.browsers.Workspace;
import dev.porthole.extension.internal.wire.Switchboard;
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
final class Launch {
    private static final String PREFERENCES = "{\"extensions\":{\"settings\":{\"%s\":{\"incognito\":true}}}}";

    private final Deque<Runnable> undo = new ArrayDeque<>();
    private final Thread atExit = new Thread(this::undoAll, "porthole-browser-exit");
    private final Secret token = Secret.random();
    private final Switchboard switchboard = new Switchboard(token);
    private final Workspace workspace;
    private volatile String advice = "";

    Launch(Path parent) throws IOException {
        workspace = new Workspace(parent, "porthole-browser-");
        undo.push(workspace::remove);
    }

    Switchboard switchboard() {
        return switchboard;
    }

    /** What to check when the extension does not connect. */
    String advice() {
        return advice;
    }

    Path extension() {
        return workspace.root().resolve("extension");
    }

    /** Opens the transport, and writes a copy of the extension that dials it. */
    synchronized void prepare(Function<LaunchDirectories, Transport> transports) throws IOException {
        try {
            Runtime.getRuntime().addShutdownHook(atExit);
        } catch (IllegalStateException exiting) {
            throw new PortholeException(ErrorCode.CANCELLED, "Porthole is ending, so it starts no browser.", exiting);
        }
        Transport transport =
                transports.apply(new LaunchDirectories(workspace.directory("profile"), workspace.directory("scratch")));
        undo.push(transport::close);
        advice = transport.advice();
        Transport.Address address = transport.open(switchboard);
        ExtensionFiles.copyTo(extension());
        // Written without the JSON library, which then loads while the browser starts instead of before it.
        Bytes.utf8("{\"token\":\"" + token.reveal() + "\",\"port\":" + address.port() + ",\"nativeHost\":\""
                        + address.nativeHost() + "\"}")
                .savePrivatelyTo(extension().resolve("config.json"));
        // Sessions are off-the-record contexts, whose tabs an extension may debug only with this permission.
        Files.writeString(
                workspace.directory("profile/Default").resolve("Preferences"),
                PREFERENCES.replace("%s", ExtensionFiles.ID));
    }

    synchronized BrowserProcess start(Path executable, Launcher.Method method, boolean headed) throws IOException {
        List<String> flags = BrowserFlags.of(workspace.directory("profile"), headed);
        flags.add(method.byFlag() ? "--load-extension=" + extension() : "--enable-unsafe-extension-debugging");
        var browser = new BrowserProcess(executable, flags, workspace, method.byPipe());
        undo.push(browser::end);
        workspace.sweep();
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
