package dev.porthole.nativemessaging.internal;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.engine.shared.browsers.Platform;
import dev.porthole.extension.shared.Secret;
import dev.porthole.extension.shared.Transport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Registers the host inside a launched browser's temporary profile, so that nothing needs to be installed. */
public final class LaunchedHost implements Transport {
    private final Platform.Os os = Platform.current().os();
    private final Path profile;
    private final Path socket;
    private final SocketTransport connector;

    /** On Windows only the registry names hosts, so each launch has a name there that is its own. */
    private final String name = os == Platform.Os.WINDOWS ? HostFiles.NAME + "." + Secret.nonce() : HostFiles.NAME;

    public LaunchedHost(Path profile, Optional<Path> chosenSocket) {
        this.profile = profile;
        this.socket = chosenSocket.orElseGet(() -> besideProfile(profile));
        this.connector = new SocketTransport(socket);
    }

    @Override
    public Address open(Receiver receiver) {
        try {
            if (Files.exists(socket)) {
                HostSocket.requireStale(socket);
            }
            Path folder = profile.resolve(HostFiles.FOLDER);
            Path script = HostFiles.writeScript(os, folder, HostFiles.classPath(), socket);
            Path manifest = HostFiles.writeManifest(folder, name, script);
            if (os == Platform.Os.WINDOWS) {
                WindowsRegistry.add(name, manifest);
            }
        } catch (IOException e) {
            throw new PortholeException(
                    ErrorCode.NO_BROWSER, "The native host could not be set up: " + e.getMessage() + ".", e);
        }
        connector.open(receiver);
        return Address.ofNativeHost(name);
    }

    @Override
    public String advice() {
        return "The browser must be able to run a script in " + profile + ".";
    }

    @Override
    public void close() {
        connector.close();
        try {
            if (os == Platform.Os.WINDOWS) {
                WindowsRegistry.remove(name);
            }
            // The host was ended with the browser, before it could remove its socket.
            HostSocket.requireStale(socket);
            Files.delete(socket);
        } catch (IOException notOursOrGone) {
            // Either way it stays as it is.
        }
    }

    /** The temporary directory of macOS is so deep that a socket in it would pass the limit for a path. */
    private static Path besideProfile(Path profile) {
        Path beside = profile.resolveSibling("host.sock");
        return SocketPaths.isShortEnough(beside)
                ? beside
                : SocketPaths.usual(Platform.current())
                        .resolveSibling(Secret.nonce().substring(0, 12) + ".sock");
    }
}
