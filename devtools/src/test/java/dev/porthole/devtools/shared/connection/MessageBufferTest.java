package dev.porthole.devtools.shared.connection;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.engine.shared.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class MessageBufferTest {
    @ParameterizedTest
    @ValueSource(strings = {"x", "é", "\\\\", "\\\"", "\\u0001", "ab\\n", "abcdefg\\u0001"})
    void aConsoleMessageIsCutAndStaysJson(String unit) {
        String text = unit.repeat(2 * MessageBuffer.LONGEST_TEXT / unit.length());

        JsonNode params = Json.MAPPER
                .readTree(received("{\"method\":\"Runtime.consoleAPICalled\",\"params\":{\"a\":\"" + text
                        + "\",\"b\":\"whole\"}}"))
                .path("params");

        assertThat(params.path("a").asString().length())
                .isBetween(MessageBuffer.LONGEST_TEXT / 7, MessageBuffer.LONGEST_TEXT + 6);
        assertThat(params.path("b").asString()).isEqualTo("whole");
    }

    @Test
    void aReplyIsWholeUpToTheLimitAndFailsItsCallPastIt() {
        String reply = "{\"id\":1,\"result\":\"" + "x".repeat(2 * MessageBuffer.LONGEST_TEXT) + "\"}";
        assertThat(received(reply).equals(reply)).isTrue();

        var calls = new PendingCalls();
        var call = calls.begin();
        String head = received("{\"id\":1,\"result\":\"" + "x".repeat(MessageBuffer.LONGEST_MESSAGE) + "\"}");
        calls.failUnreadable(head);

        assertThat(Json.parse(head)).isEmpty();
        assertThat(call.reply()).isCompletedExceptionally();
    }

    private static String received(String message) {
        byte[] bytes = message.getBytes(UTF_8);
        var buffer = new MessageBuffer();
        for (int i = 0; i < bytes.length; i += 65_000) {
            buffer.append(bytes, i, Math.min(65_000, bytes.length - i));
        }
        return buffer.toString(UTF_8);
    }
}
