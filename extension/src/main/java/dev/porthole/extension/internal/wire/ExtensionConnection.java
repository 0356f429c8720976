package dev.porthole.extension.internal.wire;

import static java.util.concurrent.TimeUnit.SECONDS;

import dev.porthole.devtools.shared.connection.ConnectionEvent;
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

/** Everything that is said on one wire: the handshake, then calls, replies and events. */
final class ExtensionConnection implements MessageChannel.Listener {
    private static final int HANDSHAKE_SECONDS = 30;
    private static final int MAX_HANDSHAKE_LENGTH = 4096;

    /** The link that outlives its conversations. */
    interface Owner {
        /** Returns false if the link already has its extension. */
        boolean admit(ExtensionConnection proven);

        void refused(String reason);

        void deliver(ConnectionEvent event);

        /** Hears of each message, before it is read. */
        void noteMessage();

        /** Finds out why a wire ended unannounced. It may take a moment. */
        String explainLoss(String endpoint);

        void ended(ExtensionConnection admitted, String reason);
    }

    private final MessageChannel messageChannel;
    private final Handshake handshake;
    private final Owner owner;
    private final PendingCalls calls = new PendingCalls();
    private volatile boolean admitted;
    private volatile boolean over;
    private volatile @Nullable String farewell;

    ExtensionConnection(MessageChannel messageChannel, Handshake handshake, Owner owner) {
        this.messageChannel = messageChannel;
        this.handshake = handshake;
        this.owner = owner;
    }

    void dropIfSilent() {
        CompletableFuture.delayedExecutor(HANDSHAKE_SECONDS, SECONDS, Runnable::run)
                .execute(() -> {
                    if (!admitted) {
                        messageChannel.close();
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
            ObjectNode request = Messages.request(call.id(), command, params);
            // Its reply can then travel with the last one's.
            requests.add(requests.size() < paramsOfEach.size() - 1 ? request.put("patient", true) : request);
            replies.add(call.reply());
        }
        Optional<String> text = Messages.text(requests.size() == 1 ? requests.get(0) : batch);
        if (text.isPresent()) {
            messageChannel.send(text.get());
        } else {
            var tooLarge = new DevToolsException(DevToolsException.Kind.TOO_LARGE, Messages.TOO_LARGE);
            replies.forEach(reply -> reply.completeExceptionally(tooLarge));
        }
        return replies;
    }

    void tell(ObjectNode message) {
        messageChannel.send(Json.MAPPER.writeValueAsString(message));
    }

    /** Whether one end hung up on purpose. */
    boolean hadFarewell() {
        return farewell != null;
    }

    boolean isAwaited() {
        return !calls.isEmpty();
    }

    void close(String reason) {
        farewell = reason;
        calls.end(reason);
        messageChannel.close();
    }

    /** Does not wait for the other end to agree. */
    void cut(String reason) {
        end(reason);
        messageChannel.close();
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
        String said = farewell;
        if (said != null) {
            end(said);
        } else {
            end(admitted && !over ? owner.explainLoss(messageChannel.endpoint()) : ExtensionConnections.LOST);
        }
    }

    private synchronized void end(String reason) {
        boolean inUse = admitted && !over;
        over = true;
        if (inUse) {
            // The owner first: whoever hears of the loss from a call must not find the link still whole.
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
            messageChannel.close();
        }
    }

    private void dispatch(JsonNode message) {
        switch (message.path("type").asString("")) {
            case "response", "error" -> Messages.settle(message, calls);
            case "event" -> Messages.event(message).ifPresent(owner::deliver);
            case "bye" -> farewell = message.path("reason").asString(ExtensionConnections.LOST);
            default -> {
                // A newer extension may say more than we understand.
            }
        }
    }
}
