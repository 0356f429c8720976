package dev.porthole.nativemessaging.internal;

import dev.porthole.extension.shared.MessageChannel;
import dev.porthole.extension.shared.Transport;
import dev.porthole.shared.DaemonThreads;
import java.io.IOException;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Connects to the host's socket until the browser has started the host, and again whenever the connection ends. */
public final class SocketTransport implements Transport {
    private static final Duration EAGER = Duration.ofMillis(10);
    private static final Duration PATIENT = Duration.ofMillis(300);

    private final Path socket;
    private volatile @Nullable FrameSocket current;
    private volatile boolean closed;

    public SocketTransport(Path socket) {
        SocketPaths.requireShortEnough(socket);
        this.socket = socket;
    }

    @Override
    public Address open(Receiver receiver) {
        DaemonThreads.start("porthole-native", () -> keepConnecting(receiver));
        return Address.ofNativeHost(HostFiles.NAME);
    }

    @Override
    public String advice() {
        return "No native host answers on " + socket + ". Run once: porthole install-host. Then check that the browser"
                + " is running, and that the Porthole extension's popup is paired and not stopped.";
    }

    @Override
    public void close() {
        closed = true;
        Optional.ofNullable(current).ifPresent(FrameSocket::abort);
    }

    private void keepConnecting(Receiver receiver) {
        while (!closed) {
            try {
                converse(new FrameSocket(SocketChannel.open(UnixDomainSocketAddress.of(socket))), receiver);
            } catch (IOException noHostYet) {
                // Java cannot be told when a socket appears on every system, so we look again.
            }
            LockSupport.parkNanos((current == null ? EAGER : PATIENT).toNanos());
        }
    }

    private void converse(FrameSocket channel, Receiver receiver) {
        current = channel;
        channel.send(Host.LINK_REQUEST);
        MessageChannel.Listener listener = receiver.accept(channel);
        try {
            String message = closed ? null : channel.receive();
            for (; message != null; message = channel.receive()) {
                listener.onMessage(message);
            }
        } finally {
            channel.abort();
            listener.onClose();
        }
    }
}
