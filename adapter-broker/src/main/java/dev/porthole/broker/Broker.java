package dev.porthole.broker;

import dev.porthole.broker.internal.AccessGuard;
import dev.porthole.broker.internal.Listener;
import dev.porthole.broker.internal.StaticResponses;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A running broker: it lets WebSocket clients find each other by role, and carries messages between them.
 *
 * <pre>{@code
 * try (Broker broker = Broker.onPort(0).start();
 *         BrokerClient client = BrokerClient.to(broker.address()).connect("printer")) {
 *     client.list("printer").join();
 * }
 * }</pre>
 */
public final class Broker implements AutoCloseable {
    public static final int DEFAULT_PORT = 3004;

    /** The least length of the token that any address but loopback needs. */
    private static final int SHORTEST_TOKEN = 16;

    private final Listener listener;
    private final URI address;

    private Broker(Listener listener, InetAddress host) {
        this.listener = listener;
        String name = host.getHostAddress();
        address = URI.create("ws://" + (name.contains(":") ? "[" + name + "]" : name) + ":" + listener.port());
    }

    /** Begins to describe a broker on loopback. Port 0 is any free one. */
    public static Builder onPort(int port) {
        return new Builder(port);
    }

    /** Such as {@code ws://127.0.0.1:3004}. */
    public URI address() {
        return address;
    }

    /** Closes every connection. */
    @Override
    public void close() {
        listener.close();
    }

    /** How a broker is to be started. */
    public static final class Builder {
        private final int port;
        private final Map<String, StaticResponses.Item> files = new HashMap<>();
        private InetAddress host = InetAddress.getLoopbackAddress();
        private @Nullable String token;
        private Predicate<String> origins = origin -> false;
        private Limits limits = Limits.DEFAULT;

        private Builder(int port) {
            this.port = port;
        }

        /** Listens on this address. Any but loopback needs a token. */
        public Builder host(InetAddress address) {
            host = address;
            return this;
        }

        /** Has each client send this, as a bearer token or as the address's {@code token} parameter. */
        public Builder token(String secret) {
            token = secret;
            return this;
        }

        /** Admits clients whose {@code Origin} header this accepts, beside those that send none or a loopback one. */
        public Builder origins(Predicate<String> allowed) {
            origins = allowed;
            return this;
        }

        public Builder limits(Limits most) {
            limits = most;
            return this;
        }

        /** Serves a text by plain HTTP on the same port. It takes no token to read it. */
        public Builder file(String path, String mediaType, String text) {
            files.put(path, StaticResponses.Item.of(mediaType, text));
            return this;
        }

        /** Starts it, or throws {@link BrokerException} if the port cannot be had or a token is needed. */
        public Broker start() {
            if (!host.isLoopbackAddress() && (token == null || token.length() < SHORTEST_TOKEN)) {
                throw new BrokerException("Other machines can reach " + host.getHostAddress()
                        + ", so it needs a token of at least " + SHORTEST_TOKEN + " characters.");
            }
            var guard = new AccessGuard(host.isLoopbackAddress(), token, origins);
            return new Broker(
                    Listener.start(new InetSocketAddress(host, port), guard, new StaticResponses(files), limits), host);
        }
    }
}
