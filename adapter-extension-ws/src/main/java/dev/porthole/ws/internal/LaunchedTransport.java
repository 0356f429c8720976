package dev.porthole.ws.internal;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.extension.shared.ExtensionFiles;
import dev.porthole.extension.shared.Transport;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Listens on a free port, for the extension in a browser that we launch. */
public final class LaunchedTransport implements Transport {
    private volatile @Nullable ExtensionServer server;

    @Override
    public Address open(Receiver receiver) {
        ExtensionServer listening = onFreePort(receiver);
        server = listening;
        return Address.ofPort(listening.getPort());
    }

    @Override
    public String advice() {
        return "Check that nothing blocks connections to " + ExtensionServer.LOOPBACK + ".";
    }

    @Override
    public void close() {
        Optional.ofNullable(server).ifPresent(ExtensionServer::close);
    }

    private static ExtensionServer onFreePort(Receiver receiver) {
        try {
            return ExtensionServer.listen(
                    ExtensionServer.onLoopback(0),
                    List.of(ExtensionFiles.ID),
                    receiver::accept,
                    request -> Optional.empty());
        } catch (IOException e) {
            throw new PortholeException(
                    ErrorCode.NO_BROWSER, "No port could be opened on " + ExtensionServer.LOOPBACK + ": " + e, e);
        }
    }
}
