package dev.porthole.ws.internal;

import dev.porthole.extension.shared.MessageChannel;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.Inflater;
import org.java_websocket.exceptions.InvalidDataException;
import org.java_websocket.extensions.CompressionExtension;
import org.java_websocket.extensions.IExtension;
import org.java_websocket.framing.CloseFrame;
import org.java_websocket.framing.DataFrame;
import org.java_websocket.framing.Framedata;

/**
 * One connection's compression, by RFC 7692. The library's own inflates without a limit, so a few kilobytes from
 * another machine that has proved nothing yet could fill the heap. Messages must be sent one at a time.
 */
final class Deflate extends CompressionExtension {
    private static final String NAME = "permessage-deflate";
    private static final List<String> OFFERS = List.of(NAME, NAME + ";client_max_window_bits");
    private static final byte[] END_OF_MESSAGE = {0, 0, -1, -1};
    private static final int CHUNK = 16 * 1024;

    private final Inflater inflater = new Inflater(true);
    private final Deflater deflater = new Deflater(Deflater.BEST_SPEED, true);
    private volatile boolean declined;
    private long inflated;

    /** Answers the offer as if it had not been made. Call it before the handshake is answered. */
    void decline() {
        declined = true;
    }

    @Override
    public boolean acceptProvidedExtensionAsServer(String offers) {
        return Stream.of(offers.replace(" ", "").split(",")).anyMatch(OFFERS::contains);
    }

    @Override
    public String getProvidedExtensionAsServer() {
        return declined ? "" : NAME;
    }

    @Override
    public IExtension copyInstance() {
        return new Deflate();
    }

    @Override
    public void encodeFrame(Framedata frame) {
        if (declined || !(frame instanceof DataFrame message)) {
            return;
        }
        var packed = new ByteArrayOutputStream();
        var chunk = new byte[CHUNK];
        deflater.setInput(message.getPayloadData());
        int length;
        do {
            length = deflater.deflate(chunk, 0, CHUNK, Deflater.SYNC_FLUSH);
            packed.write(chunk, 0, length);
        } while (length == CHUNK);
        message.setRSV1(true);
        message.setPayload(ByteBuffer.wrap(packed.toByteArray(), 0, packed.size() - END_OF_MESSAGE.length));
    }

    /** The library passes the frames of compressed messages only. */
    @Override
    public void decodeFrame(Framedata frame) throws InvalidDataException {
        if (!(frame instanceof DataFrame part)) {
            return;
        }
        var plain = new ByteArrayOutputStream();
        inflate(part.getPayloadData(), plain);
        if (part.isFin()) {
            inflate(ByteBuffer.wrap(END_OF_MESSAGE), plain);
            inflated = 0;
        }
        part.setRSV1(false);
        part.setPayload(ByteBuffer.wrap(plain.toByteArray()));
    }

    private void inflate(ByteBuffer packed, ByteArrayOutputStream plain) throws InvalidDataException {
        var chunk = new byte[CHUNK];
        inflater.setInput(packed);
        try {
            for (int length = inflater.inflate(chunk); length > 0; length = inflater.inflate(chunk)) {
                inflated += length;
                if (inflated > MessageChannel.MAX_MESSAGE_BYTES) {
                    throw new InvalidDataException(CloseFrame.TOOBIG, "The message is larger than the limit");
                }
                plain.write(chunk, 0, length);
            }
        } catch (DataFormatException e) {
            throw new InvalidDataException(CloseFrame.PROTOCOL_ERROR, e);
        }
    }
}
