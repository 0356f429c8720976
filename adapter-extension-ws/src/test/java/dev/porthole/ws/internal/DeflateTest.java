package dev.porthole.ws.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.porthole.extension.shared.MessageChannel;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import org.java_websocket.exceptions.InvalidDataException;
import org.java_websocket.framing.ContinuousFrame;
import org.java_websocket.framing.DataFrame;
import org.java_websocket.framing.TextFrame;
import org.junit.jupiter.api.Test;

class DeflateTest {
    private final Deflate sender = new Deflate();
    private final Deflate receiver = new Deflate();

    @Test
    void readsTheExamplesOfItsRfc() throws InvalidDataException {
        DataFrame first = frame(new TextFrame(), HexFormat.of().parseHex("f248cd"));
        first.setFin(false);

        assertThat(received(first)
                        + received(frame(new ContinuousFrame(), HexFormat.of().parseHex("c9c90700"))))
                .isEqualTo("Hello");
        assertThat(received(frame(new TextFrame(), HexFormat.of().parseHex("f200110000"))))
                .as("a message that refers to the one before")
                .isEqualTo("Hello");
    }

    @Test
    void longMessagesShrinkAndArriveWhole() throws InvalidDataException {
        for (int round = 0; round < 3; round++) {
            String text = ("Grüße 🚢 " + round).repeat(50_000);
            DataFrame frame = sent(text.getBytes(UTF_8));

            assertThat(frame.isRSV1()).isTrue();
            assertThat(frame.getPayloadData().remaining()).isLessThan(text.length() / 10);
            assertThat(received(frame)).isEqualTo(text);
        }
    }

    @Test
    void aMessageThatInflatesPastTheLimitIsRefused() {
        DataFrame small = sent(new byte[MessageChannel.MAX_MESSAGE_BYTES + 1]);

        assertThatThrownBy(() -> received(small)).hasMessageContaining("larger than the limit");
    }

    @Test
    void onlyAnOfferThatItCanHonourIsTakenAndLoopbackDeclinesIt() {
        assertThat(sender.acceptProvidedExtensionAsServer("permessage-deflate; client_max_window_bits"))
                .isTrue();
        assertThat(sender.acceptProvidedExtensionAsServer("permessage-deflate; server_max_window_bits=9"))
                .isFalse();

        sender.decline();

        assertThat(sender.getProvidedExtensionAsServer()).isEmpty();
        assertThat(sent("plain".getBytes(UTF_8)).isRSV1()).isFalse();
    }

    private DataFrame sent(byte[] content) {
        DataFrame frame = frame(new TextFrame(), content);
        sender.encodeFrame(frame);
        return frame;
    }

    private String received(DataFrame frame) throws InvalidDataException {
        receiver.decodeFrame(frame);
        return UTF_8.decode(frame.getPayloadData()).toString();
    }

    private static DataFrame frame(DataFrame empty, byte[] payload) {
        empty.setPayload(ByteBuffer.wrap(payload));
        return empty;
    }
}
