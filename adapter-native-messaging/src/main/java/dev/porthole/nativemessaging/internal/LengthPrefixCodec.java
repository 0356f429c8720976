package dev.porthole.nativemessaging.internal;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import dev.porthole.extension.shared.MessageChannel;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ReadableByteChannel;
import java.nio.channels.WritableByteChannel;
import org.jspecify.annotations.Nullable;

/** A frame is a 32-bit little-endian length, then that many bytes. */
final class LengthPrefixCodec {
    /** The JDK copies all that is left of a heap buffer for each system call, so large frames go in slices. */
    private static final int SLICE_BYTES = 256 * 1024;

    private LengthPrefixCodec() {}

    /**
     * Returns null if the input ends between two frames.
     *
     * @throws IOException for an empty, oversized or cut frame
     */
    static byte @Nullable [] read(ReadableByteChannel input) throws IOException {
        return read(input, MessageChannel.MAX_MESSAGE_BYTES);
    }

    static byte @Nullable [] read(ReadableByteChannel input, int largest) throws IOException {
        var header = ByteBuffer.allocate(Integer.BYTES).order(LITTLE_ENDIAN);
        if (input.read(header) < 0) {
            return null;
        }
        fill(input, header);
        int length = header.getInt(0);
        if (length <= 0 || length > largest) {
            throw new IOException(
                    "A frame holds 1 byte to " + (largest >> 20) + " MiB, not " + Integer.toUnsignedString(length));
        }
        var body = new byte[length];
        for (int start = 0; start < length; start += SLICE_BYTES) {
            fill(input, ByteBuffer.wrap(body, start, Math.min(SLICE_BYTES, length - start)));
        }
        return body;
    }

    static void write(WritableByteChannel output, byte[] body) throws IOException {
        int first = Math.min(SLICE_BYTES, body.length);
        var opening = ByteBuffer.allocate(Integer.BYTES + first).order(LITTLE_ENDIAN);
        drain(output, opening.putInt(body.length).put(body, 0, first).flip());
        for (int start = first; start < body.length; start += SLICE_BYTES) {
            drain(output, ByteBuffer.wrap(body, start, Math.min(SLICE_BYTES, body.length - start)));
        }
    }

    private static void fill(ReadableByteChannel input, ByteBuffer buffer) throws IOException {
        while (buffer.hasRemaining()) {
            if (input.read(buffer) < 0) {
                throw new EOFException("The input ended inside a frame");
            }
        }
    }

    private static void drain(WritableByteChannel output, ByteBuffer buffer) throws IOException {
        while (buffer.hasRemaining()) {
            output.write(buffer);
        }
    }
}
