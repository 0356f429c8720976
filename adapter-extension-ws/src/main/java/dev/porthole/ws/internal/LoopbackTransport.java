package dev.porthole.ws.internal;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.extension.shared.ExtensionFiles;
import dev.porthole.extension.shared.Transport;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Listens on one port of loopback, which it shares with no other Porthole. */
public final class LoopbackTransport implements Transport {
    private final int port;
    private final List<String> extensionIds;
    private final String advice;
    private volatile @Nullable ExtensionServer server;

    private LoopbackTransport(int port, List<String> extensionIds, String advice) {
        this.port = port;
        this.extensionIds = List.copyOf(extensionIds);
        this.advice = advice;
    }

    /** On a free port, for the extension in a browser that we launch. */
    public static Transport forLaunch() {
        String advice = "Check that nothing blocks connections to " + ExtensionServer.LOOPBACK + ".";
        return new LoopbackTransport(0, List.of(ExtensionFiles.ID), advice);
    }

    /** For extensions that speak plain version 1. They have no secret, so only their Origin admits them. */
    public static Transport forV1(int port, List<String> extensionIds) {
        for (String id : extensionIds) {
            if (!id.matches("[a-p]{32}")) {
                throw new PortholeException(
                        ErrorCode.INVALID_SETTING,
                        "\"" + id + "\" is not an extension's id. Give --allow-extension the 32 letters that"
                                + " chrome://extensions shows for it.");
            }
        }
        String advice = "Check that the browser is running, that the extension connects to port " + port
                + ", and that its id in chrome://extensions is " + String.join(" or ", extensionIds) + ".";
        return new LoopbackTransport(port, extensionIds, advice);
    }

    @Override
    public Address open(Receiver receiver) {
        var address = new InetSocketAddress(ExtensionServer.LOOPBACK, port);
        try {
            var listening =
                    ExtensionServer.listen(address, extensionIds, receiver::accept, request -> Optional.empty());
            server = listening;
            return Address.ofPort(listening.getPort());
        } catch (IOException e) {
            throw port == 0 ? ExtensionServer.noFreePort(address.getAddress(), e) : PortOwnerLookup.taken(port);
        }
    }

    @Override
    public String advice() {
        return advice;
    }

    @Override
    public void close() {
        Optional.ofNullable(server).ifPresent(ExtensionServer::close);
    }
}
