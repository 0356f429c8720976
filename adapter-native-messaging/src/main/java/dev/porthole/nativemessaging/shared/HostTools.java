package dev.porthole.nativemessaging.shared;

import dev.porthole.nativemessaging.internal.Host;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/** What the native host runs for the clients of its socket. Each client has a thread of its own. */
public interface HostTools {
    /**
     * What a call gave.
     *
     * @param content a string, or a list of MCP content blocks
     */
    record Outcome(boolean error, Object content) {}

    /** What {@code get_status} tells. */
    String version();

    /** Runs a tool for a client, and waits for it. */
    Outcome call(int client, String tool, Map<String, ?> arguments);

    /** The client has gone, whether or not it ever called a tool. */
    void leave(int client);

    /**
     * Is the host process: call it from the {@code main} that {@link HostInstallation#install(Path, Class, List)} was
     * given, whose only argument is the socket. It returns when the browser has closed its input.
     */
    static void serve(Path socket, HostTools tools) throws IOException {
        Host.run(socket, tools);
    }
}
