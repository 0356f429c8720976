package dev.porthole.nativemessaging.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.porthole.extension.shared.MessageChannel;
import dev.porthole.shared.DaemonThreads;
import java.io.IOException;
import java.nio.channels.SocketChannel;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Either end of a connection to the host's socket. Sending never waits, so a slow reader stalls nobody else. */
final class FrameSocket implements MessageChannel {
    private static final long MAX_QUEUED_BYTES = 2L * MAX_MESSAGE_BYTES;
    private static final byte[] END = {};

    private final SocketChannel channel;
    private final BlockingQueue<byte[]> queue = new LinkedBlockingQueue<>();
    private final AtomicLong queuedBytes = new AtomicLong();
    private final CompletableFuture<Boolean> written = new CompletableFuture<>();

    FrameSocket(SocketChannel channel) {
        this.channel = channel;
        DaemonThreads.start("porthole-socket-writer", this::writeQueued);
    }

    /** Waits for the next message. Null once the connection has ended, or has carried a bad frame. */
    @Nullable
    String receive() {
        byte[] frame = receiveBytes(MAX_MESSAGE_BYTES);
        return frame == null ? null : new String(frame, UTF_8);
    }

    byte @Nullable [] receiveBytes(int largest) {
        try {
            return LengthPrefixCodec.read(channel, largest);
        } catch (IOException broken) {
            return null;
        }
    }

    @Override
    public String endpoint() {
        return "native";
    }

    @Override
    public void send(String text) {
        byte[] frame = text.getBytes(UTF_8);
        if (queuedBytes.addAndGet(frame.length) > MAX_QUEUED_BYTES) {
            abort();
        } else if (frame.length > 0) {
            queue.add(frame);
        }
    }

    /** Closes once what is queued has been written. */
    @Override
    public void close() {
        queue.add(END);
    }

    /** As {@link #close}, for a process that is about to end: the result completes when the writing is over. */
    CompletableFuture<Boolean> finish() {
        close();
        return written;
    }

    void abort() {
        close();
        try {
            channel.close();
        } catch (IOException closedAnyway) {
            // The descriptor is gone either way.
        }
    }

    private void writeQueued() {
        try {
            for (byte[] frame = queue.take(); frame.length > 0; frame = queue.take()) {
                LengthPrefixCodec.write(channel, frame);
                queuedBytes.addAndGet(-frame.length);
            }
        } catch (IOException | InterruptedException ended) {
            // The reading side reports the end.
        }
        abort();
        written.complete(true);
    }
}
