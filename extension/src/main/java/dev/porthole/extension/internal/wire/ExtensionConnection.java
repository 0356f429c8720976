package dev.porthole.extension.internal.wire;

import static java.util.concurrent.TimeUnit.SECONDS;

import dev.porthole.devtools.shared.connection.DevToolsException;
import dev.porthole.devtools.shared.connection.PendingCalls;
import dev.porthole.engine.shared.Json;
import dev.porthole.extension.shared.MessageChannel;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Everything that is said on one channel: the handshake, then calls, replies and events. */
final class ExtensionConnection implements MessageChannel.Listener {
    private static final int HANDSHAKE_SECONDS = 30;
    private static final int MAX_HANDSHAKE_LENGTH = 4096;

    private final MessageChannel channel;
    private final Handshake handshake;
    private final ExtensionConnections owner;
    private final PendingCalls calls = new PendingCalls();
    private volatile boolean admitted;
    private volatile boolean over;
    private volatile @Nullable String closeReason;

    ExtensionConnection(MessageChannel channel, Handshake handshake, ExtensionConnections owner) {
        this.channel = channel;
        this.handshake = handshake;
        this.owner = owner;
    }

    void dropIfSilent() {
        CompletableFuture.delayedExecutor(HANDSHAKE_SECONDS, SECONDS, Runnable::run)
                .execute(() -> {
                    if (!admitted) {
                        channel.close();
                    }
                });
    }

    /** Sends one message: a plain request for one call, a batch for several. */
    List<CompletableFuture<JsonNode>> call(String command, List<ObjectNode> paramsOfEach) {
        var replies = new ArrayList<CompletableFuture<JsonNode>>();
        ObjectNode batch = Json.object().put("type", "batch");
        ArrayNode requests = batch.putArray("requests");
        for (ObjectNode params : paramsOfEach) {
            PendingCalls.Call call = calls.begin();
            ObjectNode request = Protocol.request(call.id(), command, params);
            // Its reply can then travel with the last one's.
            requests.add(requests.size() < paramsOfEach.size() - 1 ? request.put("patient", true) : request);
            replies.add(call.reply());
        }
        Optional<String> text = Protocol.text(requests.size() == 1 ? requests.get(0) : batch);
        if (text.isPresent()) {
            channel.send(text.get());
        } else {
            var tooLarge = new DevToolsException(DevToolsException.Kind.TOO_LARGE, Protocol.TOO_LARGE);
            replies.forEach(reply -> reply.completeExceptionally(tooLarge));
        }
        return replies;
    }

    void tell(ObjectNode message) {
        channel.send(Json.MAPPER.writeValueAsString(message));
    }

    /** Whether one end hung up on purpose. */
    boolean wasClosedOnPurpose() {
        return closeReason != null;
    }

    boolean isAwaited() {
        return !calls.isEmpty();
    }

    void close(String reason) {
        closeReason = reason;
        calls.end(reason);
        channel.close();
    }

    /** Does not wait for the other end to agree. */
    void cut(String reason) {
        end(reason);
        channel.close();
    }

    @Override
    public synchronized void onMessage(String text) {
        if (over) {
            return;
        }
        if (admitted) {
            owner.noteMessage();
            for (String line : text.split("\n", -1)) {
                Json.parse(line).ifPresentOrElse(this::dispatch, () -> calls.failUnreadable(line));
            }
        } else {
            greet(text.length() > MAX_HANDSHAKE_LENGTH ? Optional.empty() : Json.parse(text));
        }
    }

    @Override
    public void onClose() {
        String said = closeReason;
        if (said != null) {
            end(said);
        } else {
            end(admitted && !over ? owner.explainLoss(channel.endpoint()) : ExtensionConnections.LOST);
        }
    }

    private synchronized void end(String reason) {
        boolean inUse = admitted && !over;
        over = true;
        if (inUse) {
            // The owner first: whoever hears of the loss from a call must not find the connection still whole.
            owner.ended(this, reason);
            calls.end(reason);
        }
    }

    private void greet(Optional<JsonNode> message) {
        Optional<String> refusal = handshake.advance(message.orElseGet(Json::object));
        refusal.ifPresent(owner::refused);
        admitted = handshake.proven() && owner.admit(this);
        if (refusal.isPresent() || (handshake.proven() && !admitted)) {
            over = true;
            channel.close();
        }
    }

    private void dispatch(JsonNode message) {
        switch (message.path("type").asString("")) {
            case "response", "error" -> Protocol.settle(message, calls);
            case "event" -> Protocol.event(message).ifPresent(owner::deliver);
            case "bye" -> closeReason = message.path("reason").asString(ExtensionConnections.LOST);
            default -> {
                // A newer extension may say more than we understand.
            }
        }
    }
}
