package dev.porthole.nativemessaging.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.porthole.nativemessaging.shared.HostTools;
import dev.porthole.shared.DaemonThreads;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.channels.ReadableByteChannel;
import java.nio.channels.WritableByteChannel;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/** The process that the browser starts. It gives each client of its socket a channel to the extension, or runs its tools. */
public final class Host {
    /** A client's first frame says what it wants. This one asks for a channel. */
    static final String LINK_REQUEST = "{\"type\":\"link\"}";

    private static final int MAX_CLIENTS = 64;
    private static final long LAST_WORDS_MILLIS = 1000;

    private record Client(FrameSocket socket, StringBuilder parts) {}

    private final WritableByteChannel toBrowser;
    private final HostTools tools;
    private final Map<Integer, Client> clients = new ConcurrentHashMap<>();
    private final AtomicInteger lastChannel = new AtomicInteger();
    private final AtomicInteger lastToolClient = new AtomicInteger();
    private final AtomicInteger connections = new AtomicInteger();

    private Host(WritableByteChannel toBrowser, HostTools tools) {
        this.tools = tools;
        this.toBrowser = toBrowser;
    }

    /** A host without tools. Takes the socket's path. */
    public static void main(String[] arguments) throws IOException {
        run(Path.of(arguments[0]), new DisabledHostTools());
    }

    /** Runs until the browser closes its input, or the extension says that it is to end. */
    public static void run(Path path, HostTools tools) throws IOException {
        var host = new Host(new FileOutputStream(FileDescriptor.out).getChannel(), tools);
        // One stray byte on the real output would close the port.
        System.setOut(System.err);
        try (HostSocket socket = HostSocket.bind(path)) {
            Runtime.getRuntime().addShutdownHook(new Thread(socket::close));
            host.serve(socket, new FileInputStream(FileDescriptor.in).getChannel());
        } catch (IOException e) {
            System.err.println("Porthole's native host stops: " + e.getMessage());
            host.post(new HostMessage(0, "failed", String.valueOf(e.getMessage())));
        }
    }

    void serve(HostSocket socket, ReadableByteChannel fromBrowser) throws IOException {
        DaemonThreads.start("porthole-host-accept", () -> accept(socket));
        for (byte[] frame = LengthPrefixCodec.read(fromBrowser);
                frame != null;
                frame = LengthPrefixCodec.read(fromBrowser)) {
            HostMessage hostMessage = HostMessage.parse(frame);
            if (hostMessage.type().equals("end")) {
                break;
            }
            Client client = clients.get(hostMessage.channel());
            if (client != null) {
                deliver(hostMessage, client);
            }
        }
        finishWriting();
    }

    /** The extension's last messages say why it hung up. A client that does not read them holds nothing up for long. */
    private void finishWriting() {
        CompletableFuture.allOf(clients.values().stream()
                        .map(client -> client.socket().finish())
                        .toArray(CompletableFuture<?>[]::new))
                .completeOnTimeout(null, LAST_WORDS_MILLIS, TimeUnit.MILLISECONDS)
                .join();
    }

    private static void deliver(HostMessage hostMessage, Client client) {
        switch (hostMessage.type()) {
            case "part" -> client.parts().append(hostMessage.text());
            case "message" -> {
                client.socket().send(client.parts().append(hostMessage.text()).toString());
                client.parts().setLength(0);
                client.parts().trimToSize();
            }
            default -> client.socket().close();
        }
    }

    private void accept(HostSocket socket) {
        try {
            while (true) {
                var client = new FrameSocket(socket.accept());
                DaemonThreads.start("porthole-host-client", () -> greet(client));
            }
        } catch (IOException closed) {
            // The host is ending.
        }
    }

    private void greet(FrameSocket client) {
        try {
            if (connections.incrementAndGet() > MAX_CLIENTS) {
                client.send("{\"type\":\"error\",\"error\":\"The host serves at most " + MAX_CLIENTS + " clients\"}");
                return;
            }
            byte[] first = client.receiveBytes(ToolClient.LARGEST_REQUEST);
            if (Arrays.equals(first, LINK_REQUEST.getBytes(UTF_8))) {
                relay(client);
            } else if (first != null) {
                new ToolClient(client, tools, lastToolClient.incrementAndGet()).serve(first);
            }
        } catch (IOException browserGone) {
            // The main thread sees the same, and ends the process.
        } finally {
            connections.decrementAndGet();
            client.close();
        }
    }

    private void relay(FrameSocket client) throws IOException {
        int channel = lastChannel.incrementAndGet();
        clients.put(channel, new Client(client, new StringBuilder()));
        post(new HostMessage(channel, "open", ""));
        for (String message = client.receive(); message != null; message = client.receive()) {
            for (HostMessage part : HostMessage.split(channel, message)) {
                post(part);
            }
        }
        clients.remove(channel);
        post(new HostMessage(channel, "close", ""));
    }

    private synchronized void post(HostMessage hostMessage) throws IOException {
        LengthPrefixCodec.write(toBrowser, hostMessage.toFrame());
    }
}
