package dev.porthole.nativemessaging.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.engine.shared.browsers.Platform;
import java.nio.file.Path;

/** Where the host's socket may lie. */
public final class SocketPaths {
    /** macOS allows 103 bytes, and the socket is first made under a slightly longer name. */
    private static final int LONGEST_PATH_BYTES = 92;

    private SocketPaths() {}

    public static Path usual(Platform platform) {
        return platform.directory("XDG_RUNTIME_DIR")
                .map(runtime -> runtime.resolve("porthole"))
                .orElseGet(platform::cacheDirectory)
                .resolve("host.sock");
    }

    public static void requireShortEnough(Path socket) {
        if (!isShortEnough(socket)) {
            throw new PortholeException(
                    ErrorCode.INVALID_SETTING,
                    "The socket path " + socket + " is longer than " + LONGEST_PATH_BYTES
                            + " bytes. Give a shorter one with --socket.");
        }
    }

    static boolean isShortEnough(Path socket) {
        return socket.toAbsolutePath().toString().getBytes(UTF_8).length <= LONGEST_PATH_BYTES;
    }
}
