package dev.porthole.ws.internal;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.extension.shared.Secret;
import dev.porthole.extension.shared.Transport;
import java.io.IOException;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.util.Optional;
import java.util.concurrent.ScheduledExecutorService;
import org.jspecify.annotations.Nullable;

/**
 * Listens on the port of the user's extension. If another Porthole has that port, this one listens on a free port and is
 * introduced; each then has a connection of its own, and either may leave first.
 */
public final class PairedTransport implements Transport {
    private static final int RETRY_MILLIS = 500;

    private final InetAddress host;
    private final int port;
    private final PortHandoff portHandoff;
    private final ScheduledExecutorService timer = ExtensionServer.daemonExecutor("porthole-attach");
    private @Nullable ExtensionListeners onUsualPort;
    private @Nullable ExtensionListeners onOwnPort;
    private boolean closed;

    /** Listens on loopback, and on this address of ours as well. */
    public PairedTransport(String host, int port, Secret pairing) {
        this.host = ownAddress(host);
        this.port = port;
        this.portHandoff = new PortHandoff(port, pairing);
    }

    @Override
    public Address open(Receiver receiver) {
        boolean reachable = becomeReachable(receiver);
        // The second try is for a holder that left between our two questions.
        if (!reachable && !becomeReachable(receiver)) {
            throw PortOwnerLookup.taken(port);
        }
        var unused =
                timer.scheduleWithFixedDelay(() -> becomeReachable(receiver), RETRY_MILLIS, RETRY_MILLIS, MILLISECONDS);
        return Address.ofPort(port);
    }

    @Override
    public String advice() {
        return "Check that the browser is running, and that the Porthole extension's popup is not stopped and shows port "
                + port + ". To pair it again, run: porthole pair" + (host.isLoopbackAddress() ? "" : " --host ADDRESS");
    }

    @Override
    public synchronized void close() {
        closed = true;
        timer.shutdown();
        Optional.ofNullable(onUsualPort).ifPresent(ExtensionListeners::close);
        Optional.ofNullable(onOwnPort).ifPresent(ExtensionListeners::close);
    }

    private synchronized boolean becomeReachable(Receiver receiver) {
        if (closed || onUsualPort != null || receiver.connected()) {
            return true;
        }
        try {
            onUsualPort = ExtensionListeners.open(
                    host, port, receiver, request -> portHandoff.answer(request, receiver::introduce));
            return true;
        } catch (IOException taken) {
            if (onOwnPort == null) {
                onOwnPort = onFreePort(receiver);
            }
            return portHandoff.request(onOwnPort.port());
        }
    }

    private ExtensionListeners onFreePort(Receiver receiver) {
        try {
            return ExtensionListeners.open(host, 0, receiver, request -> Optional.empty());
        } catch (IOException e) {
            throw ExtensionServer.noFreePort(host, e);
        }
    }

    private static InetAddress ownAddress(String host) {
        try {
            InetAddress address = InetAddress.getByName(host);
            if (address.isLoopbackAddress()
                    || address.isAnyLocalAddress()
                    || NetworkInterface.getByInetAddress(address) != null) {
                return address;
            }
        } catch (IOException unknown) {
            // Refused below, as another machine's address is.
        }
        throw new PortholeException(
                ErrorCode.INVALID_SETTING,
                "\"" + host + "\" is no address of this machine. Give --host the one by which the browser's machine"
                        + " reaches this one.");
    }
}
