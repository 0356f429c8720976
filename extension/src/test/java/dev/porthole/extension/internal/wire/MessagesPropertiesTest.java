package dev.porthole.extension.internal.wire;

import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.devtools.shared.connection.DevToolsException;
import dev.porthole.engine.shared.Json;
import dev.porthole.extension.shared.MessageChannel;
import dev.porthole.extension.shared.Secret;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Messages of the right shape with anything in their fields, whole and cut short. */
class MessagesPropertiesTest {
    private static final Secret SECRET = Secret.random();

    @Property(seed = "9", tries = 500, edgeCases = EdgeCasesMode.NONE)
    void noMessageLetsInWhoeverLacksTheSecret(@ForAll("messages") String first, @ForAll("messages") String second) {
        var wire = new Caller();

        wire.listener.onMessage(first);
        wire.listener.onMessage(second);

        assertThat(wire.extensionConnections.connected()).isFalse();
    }

    @Property(seed = "9", tries = 1_500, edgeCases = EdgeCasesMode.NONE)
    void aMessageGivesAValueOrOurOwnErrorAndTheNextCallIsServed(@ForAll("messages") String message) {
        var wire = new Caller().prove();
        CompletableFuture<JsonNode> first = wire.call();

        wire.listener.onMessage(message);

        if (first.isCompletedExceptionally()) {
            assertThat(first)
                    .failsWithin(Duration.ZERO)
                    .withThrowableThat()
                    .withCauseInstanceOf(DevToolsException.class);
        }
        CompletableFuture<JsonNode> next = wire.call();
        wire.listener.onMessage("{\"id\":\"2\",\"type\":\"response\",\"result\":7}");
        assertThat(next).isCompletedWithValueMatching(result -> result.asInt() == 7);
    }

    @Provide
    Arbitrary<String> messages() {
        Arbitrary<String> fields = Arbitraries.of(
                "id",
                "result",
                "error",
                "code",
                "method",
                "params",
                "target",
                "tabId",
                "targetId",
                "sessionId",
                "reason",
                "porthole",
                "protocol",
                "paired",
                "nonce",
                "proof");
        Arbitrary<JsonNode> scalar = Arbitraries.oneOf(
                Arbitraries.of(
                                "1",
                                "\"1\"",
                                "null",
                                "true",
                                "-1",
                                "1.5",
                                "1e999",
                                "99999999999999999999",
                                "[]",
                                "[1]",
                                "\"TOO_LARGE\"",
                                "\"{\\\"code\\\":\"",
                                "\"{\\\"code\\\":1,\\\"message\\\":[],\\\"data\\\":{}}\"")
                        .map(Json.MAPPER::readTree),
                Arbitraries.strings().ofMaxLength(3).<JsonNode>map(Json.MAPPER::valueToTree));
        Arbitrary<JsonNode> value = Arbitraries.oneOf(
                scalar, Arbitraries.maps(fields, scalar).ofMaxSize(4).map(MessagesPropertiesTest::object));
        return Combinators.combine(
                        Arbitraries.of("response", "error", "event", "bye", "connected", "proof", "other"),
                        Arbitraries.of("debugger", "detached", "tabCreated", "tabRemoved", "download", "other"),
                        Arbitraries.maps(fields, value).ofMaxSize(8),
                        Arbitraries.integers().between(0, 2_000))
                .as((type, event, rest, length) -> {
                    String text = Json.object()
                            .put("id", "1")
                            .put("type", type)
                            .put("event", event)
                            .setAll(object(rest))
                            .toString();
                    return text.substring(
                            0, Math.min(text.length(), length % 5 == 0 ? length / 20 : Integer.MAX_VALUE));
                });
    }

    private static ObjectNode object(Map<String, JsonNode> fields) {
        return Json.object().setAll(fields);
    }

    private static final class Caller implements MessageChannel {
        final ExtensionConnections extensionConnections = new ExtensionConnections(SECRET);
        final List<String> heard = new ArrayList<>();
        final MessageChannel.Listener listener = extensionConnections.accept(this);

        Caller prove() {
            listener.onMessage(
                    "{\"type\":\"connected\",\"porthole\":{\"protocol\":1,\"paired\":true,\"nonce\":\"n\"}}");
            String nonce = Json.MAPPER.readTree(heard.get(0)).path("nonce").asString();
            listener.onMessage(
                    "{\"type\":\"proof\",\"proof\":\"" + SECRET.prove("extension", endpoint(), "n", nonce) + "\"}");
            return this;
        }

        CompletableFuture<JsonNode> call() {
            return extensionConnections
                    .call("tabs.list", List.of(Json.object()))
                    .get(0);
        }

        @Override
        public String endpoint() {
            return "8765";
        }

        @Override
        public void send(String text) {
            heard.add(text);
        }

        @Override
        public void close() {}
    }
}
