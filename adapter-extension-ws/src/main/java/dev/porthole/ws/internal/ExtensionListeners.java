package dev.porthole.ws.internal;

import dev.porthole.extension.shared.ExtensionFiles;
import dev.porthole.extension.shared.Transport;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.java_websocket.handshake.ClientHandshake;

/** One port for our extension: on loopback for this machine's browser, and on a given host for another machine's. */
record ExtensionListeners(List<ExtensionServer> servers) {

    /**
     * Listens on a port; 0 takes a free one.
     *
     * @throws IOException if the port is taken
     */
    static ExtensionListeners open(
            InetAddress host,
            int port,
            Transport.Receiver receiver,
            Function<ClientHandshake, Optional<String>> joiners)
            throws IOException {
        InetAddress loopback = InetAddress.getByName(ExtensionServer.LOOPBACK);
        List<InetAddress> addresses =
                host.isAnyLocalAddress() || host.equals(loopback) ? List.of(host) : List.of(loopback, host);
        List<ExtensionServer> servers = new ArrayList<>();
        try {
            for (InetAddress address : addresses) {
                var place = new InetSocketAddress(
                        address, servers.isEmpty() ? port : servers.get(0).getPort());
                servers.add(ExtensionServer.listen(place, List.of(ExtensionFiles.ID), receiver::accept, joiners));
            }
        } catch (IOException taken) {
            servers.forEach(ExtensionServer::close);
            throw taken;
        }
        return new ExtensionListeners(servers);
    }

    int port() {
        return servers.get(0).getPort();
    }

    void close() {
        servers.forEach(ExtensionServer::close);
    }
}
