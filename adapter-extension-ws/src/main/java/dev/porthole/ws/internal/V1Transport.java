package dev.porthole.ws.internal;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.extension.shared.Transport;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Listens for extensions that speak plain version 1. They have no secret, so only their Origin admits them. */
public final class V1Transport implements Transport {
    private final int port;
    private final List<String> extensionIds;
    private volatile @Nullable ExtensionServer server;

    public V1Transport(int port, List<String> extensionIds) {
        for (String id : extensionIds) {
            if (!id.matches("[a-p]{32}")) {
                throw new PortholeException(
                        ErrorCode.INVALID_SETTING,
                        "\"" + id + "\" is not an extension's id. Give --allow-extension the 32 letters that"
                                + " chrome://extensions shows for it.");
            }
        }
        this.port = port;
        this.extensionIds = List.copyOf(extensionIds);
    }

    @Override
    public Address open(Receiver receiver) {
        try {
            server = ExtensionServer.listen(
                    ExtensionServer.onLoopback(port), extensionIds, receiver::accept, request -> Optional.empty());
        } catch (IOException taken) {
            throw PortOwnerLookup.taken(port);
        }
        return Address.ofPort(port);
    }

    @Override
    public String advice() {
        return "Check that the browser is running, that the extension dials port " + port + ", and that its id in"
                + " chrome://extensions is " + String.join(" or ", extensionIds) + ".";
    }

    @Override
    public void close() {
        Optional.ofNullable(server).ifPresent(ExtensionServer::close);
    }
}
