package dev.porthole.nativemessaging.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.channels.Channels;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class LengthPrefixCodecTest {

    @Test
    void theLengthComesFirstInLittleEndianOrder() throws IOException {
        assertThat(frameOf(new byte[258])).hasSize(262).startsWith(2, 1, 0, 0);
    }

    @Test
    void aFrameThatIsCutAnywhereIsAnErrorAndNoFrameIsTheEnd() throws IOException {
        byte[] frame = frameOf(new byte[] {1, 2, 3});

        assertThat(read(frame)).containsExactly(1, 2, 3);
        assertThat(read(new byte[0])).isNull();
        for (int length = 1; length < frame.length; length++) {
            byte[] cut = Arrays.copyOf(frame, length);
            assertThatIOException().isThrownBy(() -> read(cut));
        }
    }

    private static byte[] frameOf(byte[] body) throws IOException {
        var output = new ByteArrayOutputStream();
        LengthPrefixCodec.write(Channels.newChannel(output), body);
        return output.toByteArray();
    }

    private static byte @Nullable [] read(byte[] input) throws IOException {
        return LengthPrefixCodec.read(Channels.newChannel(new ByteArrayInputStream(input)));
    }
}
