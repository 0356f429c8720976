package dev.porthole.cli;

import dev.porthole.shared.DaemonThreads;
import java.io.IOException;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.ServerSocketChannel;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.slf4j.LoggerFactory;

/** The process that keeps a session of {@code porthole browser} between calls. It ends when closed, or idle. */
public final class ShellServer {
    /** What it prints when clients can connect. */
    static final String LISTENING = "listening";

    private final ShellAddress address = new ShellAddress();
    private final ServerSocketChannel listener = address.listen();
    private final ShellSession session = new ShellSession(this::stopListening);
    private int calls;
    private long lastCall = System.nanoTime();

    private ShellServer() throws IOException {}

    /** Serves the working directory. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        Logging.setUp(false);
        var server = new ShellServer();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            server.stopListening();
            server.session.close();
        }));
        DaemonThreads.start("porthole-shell", server::accept);
        System.out.println(LISTENING);
        System.setOut(System.err);
        server.awaitEnd();
        System.exit(Exit.OK);
    }

    private void accept() {
        try {
            while (true) {
                var client = new ShellConnection(listener.accept());
                if (admit()) {
                    DaemonThreads.start("porthole-shell-call", () -> serve(client));
                } else {
                    client.close();
                }
            }
        } catch (ClosedChannelException stopped) {
            // The session is ending.
        } catch (IOException failure) {
            LoggerFactory.getLogger(ShellServer.class).error("No more calls can be taken", failure);
            stopListening();
        }
    }

    private void serve(ShellConnection client) {
        try (client) {
            client.send(List.of());
            List<String> words = client.receive();
            ShellSession.Answer answer = session.answer(words, client.receive(), client::awaitClosed);
            client.send(List.of(String.valueOf(answer.code()), answer.text()));
        } catch (IOException left) {
            LoggerFactory.getLogger(ShellServer.class).debug("A caller left before its answer", left);
        } finally {
            release();
        }
    }

    private synchronized boolean admit() {
        if (listener.isOpen()) {
            calls++;
        }
        return listener.isOpen();
    }

    private synchronized void release() {
        calls--;
        lastCall = System.nanoTime();
        if (calls == 0 && !session.isOpen()) {
            stopListening();
        }
        notifyAll();
    }

    private synchronized void awaitEnd() throws InterruptedException {
        while (calls > 0 || listener.isOpen()) {
            if (calls > 0) {
                wait();
                continue;
            }
            long left = session.idleTimeout().toNanos() - (System.nanoTime() - lastCall);
            if (left > 0) {
                TimeUnit.NANOSECONDS.timedWait(this, left);
            } else {
                stopListening();
            }
        }
    }

    private synchronized void stopListening() {
        try {
            if (listener.isOpen()) {
                address.withdraw(listener);
            }
        } catch (IOException failure) {
            LoggerFactory.getLogger(ShellServer.class).warn("The socket was left behind: {}", failure.toString());
        }
        notifyAll();
    }
}
