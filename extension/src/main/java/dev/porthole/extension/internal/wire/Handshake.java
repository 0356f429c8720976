package dev.porthole.extension.internal.wire;

import dev.porthole.engine.shared.Json;
import dev.porthole.extension.shared.MessageChannel;
import dev.porthole.extension.shared.Secret;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** Our half of the exchange in which both ends of a new channel prove the secret. */
final class Handshake {
    private static final int PROTOCOL = 1;

    /** Who we are. The id lasts as long as the backend, so the extension gives our tabs back when it reconnects. */
    record Agent(String id, String name) {}

    private final MessageChannel channel;
    private final Secret secret;
    private final Agent agent;
    private final String ourNonce = Secret.nonce();
    private String theirNonce = "";
    private boolean proven;

    Handshake(MessageChannel channel, Secret secret, Agent agent) {
        this.channel = channel;
        this.secret = secret;
        this.agent = agent;
    }

    boolean proven() {
        return proven;
    }

    /** Takes the extension's next message. Returns the reason if the channel must be refused. */
    Optional<String> advance(JsonNode message) {
        return switch (message.path("type").asString("")) {
            case "connected" -> challenge(message.path("porthole"));
            case "proof" -> check(message.path("proof").asString(""));
            case "bye" -> Optional.of(message.path("reason").asString("") + " Run: porthole pair");
            default -> Optional.of("Something connected that does not speak Porthole's protocol.");
        };
    }

    private Optional<String> challenge(JsonNode opening) {
        if (opening.path("protocol").asInt(0) != PROTOCOL) {
            return Optional.of("The extension speaks another version of the protocol. Run: porthole pair");
        }
        if (!opening.path("paired").asBoolean(false)) {
            return Optional.of("The extension is not paired. Run: porthole pair");
        }
        theirNonce = opening.path("nonce").asString("");
        channel.send(Json.MAPPER.writeValueAsString(Json.object()
                .put("type", "challenge")
                .put("nonce", ourNonce)
                .put("proof", secret.prove("server", channel.endpoint(), theirNonce, ourNonce))
                .put("agent", agent.id())
                .put("name", agent.name())));
        return Optional.empty();
    }

    private Optional<String> check(String proof) {
        proven = secret.verify(proof, "extension", channel.endpoint(), theirNonce, ourNonce);
        return proven ? Optional.empty() : Optional.of("Something connected that does not know the pairing code.");
    }
}
