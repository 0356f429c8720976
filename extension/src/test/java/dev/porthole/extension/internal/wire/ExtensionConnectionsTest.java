package dev.porthole.extension.internal.wire;

import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.devtools.shared.connection.DevToolsException;
import dev.porthole.engine.shared.Json;
import dev.porthole.extension.shared.MessageChannel;
import dev.porthole.extension.shared.Secret;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** What our end does with messages that a real extension never sends. */
class ExtensionConnectionsTest {
    private static final String OPENING =
            "{\"type\":\"connected\",\"porthole\":{\"protocol\":1,\"paired\":true,\"nonce\":\"n\"}}";

    private final Secret secret = Secret.random();
    private final ExtensionConnections extensionConnections = new ExtensionConnections(secret);

    @Test
    void theSecretIsProvedAndNeverSent() {
        var wire = new Caller().prove(secret, "8765");

        assertThat(extensionConnections.connected()).isTrue();
        assertThat(wire.heard.toString()).contains("welcome").doesNotContain(secret.reveal());
    }

    @Test
    void aProofOfAnotherSecretIsRefused() {
        assertRefused(new Caller().prove(Secret.random(), "8765"));
    }

    @Test
    void aProofThatWasMadeForAnotherPortIsRefused() {
        assertRefused(new Caller().prove(secret, "9000"));
    }

    @Test
    void ourOwnProofSentBackIsRefused() {
        var wire = new Caller();
        wire.listener.onMessage(OPENING);

        wire.listener.onMessage(
                "{\"type\":\"proof\",\"proof\":" + wire.heard.get(0).path("proof") + "}");

        assertRefused(wire);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "[",
                "null",
                "{\"type\":{}}",
                "{\"type\":\"proof\"}",
                "{\"type\":\"connected\",\"version\":\"1.0.0\"}"
            })
    void anyOtherOpeningIsRefused(String opening) {
        var wire = new Caller();

        wire.listener.onMessage(opening);

        assertRefused(wire);
    }

    @Test
    void aSecondBrowserDoesNotTakeTheLinkFromTheFirst() {
        var first = new Caller().prove(secret, "8765");
        var second = new Caller().prove(secret, "8765");

        assertThat(first.closed).isFalse();
        assertThat(second.closed).isTrue();
    }

    @Test
    void aReplyThatIsNestedTooDeeplyFailsItsCall() {
        var wire = new Caller().prove(secret, "8765");
        var reply =
                extensionConnections.call("tabs.list", List.of(Json.object())).get(0);

        wire.listener.onMessage(
                "{\"id\":\"1\",\"type\":\"response\",\"result\":" + "[".repeat(5000) + "]".repeat(5000) + "}");

        assertThat(reply).failsWithin(Duration.ZERO).withThrowableThat().withCauseInstanceOf(DevToolsException.class);
    }

    @Test
    void aRequestPastTheLimitIsRefusedInASmallHeapAndNeverSent() {
        var wire = new Caller().prove(secret, "8765");
        wire.heard.clear();

        var reply = extensionConnections
                .call("tabs.list", List.of(Json.object().put("text", "x".repeat(MessageChannel.MAX_MESSAGE_BYTES))))
                .get(0);

        assertThat(reply).failsWithin(Duration.ZERO).withThrowableThat().withMessageContaining("limit of 64 MiB");
        assertThat(wire.heard).isEmpty();
        assertThat(wire.closed).isFalse();
    }

    private void assertRefused(Caller wire) {
        assertThat(wire.closed).isTrue();
        assertThat(extensionConnections.connected()).isFalse();
        assertThat(extensionConnections.whyNotConnected()).isNotEmpty();
    }

    private final class Caller implements MessageChannel {
        final List<JsonNode> heard = new ArrayList<>();
        final MessageChannel.Listener listener = extensionConnections.accept(this);
        boolean closed;

        Caller prove(Secret known, String endpoint) {
            listener.onMessage(OPENING);
            String proof = known.prove(
                    "extension", endpoint, "n", heard.get(0).path("nonce").asString());
            listener.onMessage("{\"type\":\"proof\",\"proof\":\"" + proof + "\"}");
            return this;
        }

        @Override
        public String endpoint() {
            return "8765";
        }

        @Override
        public void send(String text) {
            heard.add(Json.MAPPER.readTree(text));
        }

        @Override
        public void close() {
            closed = true;
        }
    }
}
