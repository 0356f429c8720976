package dev.porthole.broker;

import dev.porthole.broker.internal.ClientSocket;
import dev.porthole.broker.internal.Json;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A connection to a broker. Any thread may use it. Its futures fail with a {@link BrokerException} when the broker
 * refuses the request or the connection is lost.
 */
public final class BrokerClient implements AutoCloseable {
    private final Map<String, Channel> channels = new ConcurrentHashMap<>();
    private final Channel.@Nullable Listener incoming;
    private final ClientSocket socket;
    private volatile String id = "";

    private BrokerClient(Channel.@Nullable Listener incoming) {
        this.incoming = incoming;
        socket = new ClientSocket(this::notified, () -> channels.keySet().forEach(this::forget));
    }

    /** Begins to describe a connection to the broker at an address such as {@code ws://127.0.0.1:3004}. */
    public static Builder to(URI address) {
        return new Builder(address);
    }

    /** The id by which others open channels to this connection. */
    public String id() {
        return id;
    }

    /** The ids of the connections that have this role. */
    public CompletableFuture<List<String>> list(String role) {
        return socket.ask(
                request("list_by_role").put("role", role),
                reply -> reply.path("ids").valueStream().map(JsonNode::asString).toList());
    }

    public CompletableFuture<Channel> open(String targetId, Channel.Listener listener) {
        return socket.ask(request("open").put("targetId", targetId), reply -> add(reply, targetId, listener));
    }

    /** Completes, with the reason, when the connection has ended. */
    public CompletableFuture<String> ended() {
        return socket.ended();
    }

    /** Ends the connection, and so its channels, after what was sent before. */
    @Override
    public void close() {
        socket.close();
    }

    CompletableFuture<Void> send(Channel channel, JsonNode payload) {
        ObjectNode request = request("message").put("channelId", channel.id()).set("payload", payload);
        return socket.ask(request, Function.identity()).thenAccept(reply -> {});
    }

    void close(Channel channel) {
        if (channels.containsKey(channel.id())) {
            // A refusal could only say that the other end was quicker.
            var unused = socket.ask(request("close").put("channelId", channel.id()), Function.identity());
            forget(channel.id());
        }
    }

    private void notified(JsonNode message) {
        String channelId = message.path("channelId").asString("");
        switch (message.path("type").asString("")) {
            case "incoming_channel" -> {
                String from = message.path("from").asString("");
                if (incoming == null) {
                    add(message, from, (channel, payload) -> {}).close();
                } else {
                    add(message, from, incoming);
                }
            }
            case "channel_message" -> {
                Channel channel = channels.get(channelId);
                if (channel != null) {
                    channel.listener().onMessage(channel, message.path("payload"));
                }
            }
            case "channel_closed_notification" -> forget(channelId);
            default -> {}
        }
    }

    private Channel add(JsonNode message, String peer, Channel.Listener listener) {
        var channel = new Channel(this, message.path("channelId").asString(""), peer, listener);
        channels.put(channel.id(), channel);
        return channel;
    }

    private void forget(String channelId) {
        Channel channel = channels.remove(channelId);
        if (channel != null) {
            channel.listener().onClosed(channel);
        }
    }

    private static ObjectNode request(String type) {
        return Json.MAPPER.createObjectNode().put("type", type);
    }

    /** How a client is to connect. */
    public static final class Builder {
        private final URI address;
        private @Nullable String token;
        private Channel.@Nullable Listener incoming;

        private Builder(URI address) {
            this.address = address;
        }

        public Builder token(String secret) {
            token = secret;
            return this;
        }

        /** Takes the channels that others open. Without a listener they are closed at once. */
        public Builder accepting(Channel.Listener listener) {
            incoming = listener;
            return this;
        }

        /**
         * Connects, and registers with this role.
         *
         * @throws BrokerException if no broker answers there, or it refuses
         */
        public BrokerClient connect(String role) {
            var client = new BrokerClient(incoming);
            JsonNode reply =
                    client.socket.connect(address, token, request("register").put("role", role));
            client.id = reply.path("connectionId").asString("");
            return client;
        }
    }
}
