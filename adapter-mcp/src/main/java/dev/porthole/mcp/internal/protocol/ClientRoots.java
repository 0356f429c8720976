package dev.porthole.mcp.internal.protocol;

import io.modelcontextprotocol.server.McpAsyncServerExchange;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tools.jackson.databind.JsonNode;

/** The directories that a client gives in its answer to {@code roots/list}. */
final class ClientRoots {
    private static final Duration TIMEOUT = Duration.ofSeconds(5);
    private static final Logger LOG = LoggerFactory.getLogger(ClientRoots.class);

    private ClientRoots() {}

    /** Asks a client that has a session, and waits. One that does not answer has given no roots. */
    @SuppressWarnings("deprecation") // The protocol deprecates roots, but clients still give them.
    static List<Path> ask(McpAsyncServerExchange client) {
        if (client.getClientCapabilities() == null
                || client.getClientCapabilities().roots() == null) {
            return List.of();
        }
        return in(client.listRoots()
                .timeout(TIMEOUT)
                .doOnError(failure -> LOG.warn("A client did not list its roots: {}", failure.getMessage()))
                .onErrorComplete()
                .block());
    }

    static List<Path> in(@Nullable Object answer) {
        JsonNode tree = ProtocolCommon.JSON.valueToTree(answer);
        return tree.path("roots")
                .valueStream()
                .flatMap(root -> directory(root.path("uri").stringValue("")))
                .toList();
    }

    private static Stream<Path> directory(String uri) {
        try {
            // Some clients leave spaces unescaped. The JDK takes other letters only once they are escaped.
            return uri.startsWith("file:")
                    ? Stream.of(Path.of(
                            URI.create(URI.create(uri.replace(" ", "%20")).toASCIIString())))
                    : Stream.empty();
        } catch (IllegalArgumentException malformed) {
            LOG.warn("The client's root {} is no directory of this machine: {}", uri, malformed.getMessage());
            return Stream.empty();
        }
    }
}
