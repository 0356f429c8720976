package dev.porthole.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.porthole.engine.shared.browsers.Platform;
import dev.porthole.port.Bytes;
import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.zip.CRC32;

/**
 * Where this user's session of {@code porthole browser} for the working directory is found. A socket's path may have
 * only about 100 bytes, so the socket lies in a private temporary directory, and a file in the user's cache names it.
 */
final class ShellAddress {
    private final Path directory = Platform.current().cacheDirectory().resolve("shell");
    private final String name;

    ShellAddress() throws IOException {
        Path here = Path.of("").toRealPath();
        // With the file's key, a directory that was deleted and made again is another one.
        String identity = here + " "
                + Files.readAttributes(here, BasicFileAttributes.class).fileKey();
        // Setting up a cryptographic hash would be a large part of a call's time.
        var sum = new CRC32();
        sum.update(identity.getBytes(UTF_8));
        name = Long.toHexString(sum.getValue() << 32 | Integer.toUnsignedLong(identity.hashCode()));
    }

    /** Whoever starts a server holds the lock of this file meanwhile. */
    Path startLock() throws IOException {
        return Files.createDirectories(directory).resolve("start.lock");
    }

    Path log() {
        return directory.resolve(name + ".log");
    }

    private Path pointer() {
        return directory.resolve(name + ".address");
    }

    /** Fails if no server listens. */
    SocketChannel connect() throws IOException {
        return SocketChannel.open(UnixDomainSocketAddress.of(socket()));
    }

    /** After a restart of the machine, another user could have made a temporary directory of the old name. */
    private Path socket() throws IOException {
        Path socket = Path.of(Files.readString(pointer()));
        if (!Files.getOwner(requireNonNull(socket.getParent())).equals(Files.getOwner(pointer()))) {
            throw new IOException(socket + " is another user's");
        }
        return socket;
    }

    /** Takes the place of a server that has died. */
    ServerSocketChannel listen() throws IOException {
        try {
            delete(socket());
        } catch (IOException nothingWasLeft) {
            // That is the usual case.
        }
        Path socket = Files.createTempDirectory("porthole-shell-").resolve("s");
        var listener = ServerSocketChannel.open(StandardProtocolFamily.UNIX).bind(UnixDomainSocketAddress.of(socket));
        Bytes.utf8(socket.toString()).savePrivatelyTo(pointer());
        return listener;
    }

    /** The files go while the listener is still open, so that they cannot be a successor's. */
    void withdraw(ServerSocketChannel listener) throws IOException {
        try (listener) {
            Path socket = ((UnixDomainSocketAddress) listener.getLocalAddress()).getPath();
            if (Files.exists(pointer()) && Files.readString(pointer()).equals(socket.toString())) {
                if (log().toFile().length() == 0) {
                    // Windows cannot delete an open file, and an empty one does no harm.
                    var unused = log().toFile().delete();
                }
                Files.delete(pointer());
            }
            delete(socket);
        }
    }

    private static void delete(Path socket) throws IOException {
        Files.deleteIfExists(socket);
        Files.deleteIfExists(requireNonNull(socket.getParent()));
    }
}
