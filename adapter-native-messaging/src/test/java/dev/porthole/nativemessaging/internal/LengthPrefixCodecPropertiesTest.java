package dev.porthole.nativemessaging.internal;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ReadableByteChannel;
import java.util.Arrays;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

class LengthPrefixCodecPropertiesTest {
    @Property(seed = "9", tries = 1_000)
    void anyBytesInAnyPiecesGiveTheAnnouncedFrameOrAnError(
            @ForAll("lengths") int length,
            @ForAll @Size(max = 40) byte[] rest,
            @ForAll @IntRange(min = 1, max = 9) int piece) {
        ByteBuffer input = ByteBuffer.allocate(Integer.BYTES + rest.length).order(LITTLE_ENDIAN);
        boolean whole = length > 0 && length <= rest.length;
        try {
            byte[] frame = LengthPrefixCodec.read(
                    new Trickle(input.putInt(length).put(rest).flip(), piece));

            assertThat(whole).isTrue();
            assertThat(frame).isEqualTo(Arrays.copyOf(rest, length));
            assertThat(input.remaining()).isEqualTo(rest.length - length);
        } catch (IOException refusal) {
            assertThat(whole).isFalse();
            assertThat(refusal).hasMessageContaining("frame");
        }
    }

    @Property(seed = "9", tries = 300)
    void anyTextCrossesInAnEnvelope(@ForAll int channel, @ForAll String text) throws IOException {
        var envelope = new HostMessage(channel, "message", text);

        assertThat(HostMessage.parse(envelope.toFrame())).isEqualTo(envelope);
    }

    @Property(seed = "9", tries = 1_500)
    void anyFrameGivesAnEnvelopeOrAnError(@ForAll("frames") String frame) {
        try {
            assertThat(HostMessage.parse(frame.getBytes(UTF_8))).hasNoNullFieldsOrProperties();
        } catch (IOException refusal) {
            assertThat(refusal).hasMessageContaining("frame");
        }
    }

    @Provide
    Arbitrary<Integer> lengths() {
        return Arbitraries.oneOf(
                Arbitraries.integers().between(-2, 50),
                Arbitraries.integers().lessOrEqual(0),
                Arbitraries.integers().greaterOrEqual((64 << 20) + 1));
    }

    @Provide
    Arbitrary<String> frames() {
        return Arbitraries.of(
                        "\"channel\":",
                        "\"type\":",
                        "\"text\":",
                        "\"more\":",
                        "1",
                        "1e99",
                        "null",
                        "\"a\"",
                        "[",
                        "]",
                        "{",
                        "}",
                        ",",
                        "\\",
                        "\0")
                .list()
                .ofMaxSize(6)
                .flatMap(parts ->
                        Arbitraries.of("{%s}", "{%s", "%s").map(form -> form.formatted(String.join("", parts))));
    }

    /** Gives a few bytes at each read, as a pipe may. */
    private record Trickle(ByteBuffer content, int piece) implements ReadableByteChannel {
        @Override
        public int read(ByteBuffer into) {
            if (!content.hasRemaining()) {
                return -1;
            }
            int count = Math.min(piece, Math.min(content.remaining(), into.remaining()));
            for (int i = 0; i < count; i++) {
                into.put(content.get());
            }
            return count;
        }

        @Override
        public boolean isOpen() {
            return true;
        }

        @Override
        public void close() {}
    }
}
