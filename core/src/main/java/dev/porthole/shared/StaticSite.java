package dev.porthole.shared;

import com.sun.net.httpserver.HttpServer;
import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.internal.FileHandler;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Serves a directory on a free loopback port: what the {@code serve} setting asks for. */
public final class StaticSite implements AutoCloseable {
    private final HttpServer server;
    private final ExecutorService threads = Executors.newCachedThreadPool(DaemonThreads.named("porthole-site"));

    private StaticSite(Path root) throws IOException {
        // Headers and body are written apart, so Nagle's algorithm would hold each body back by 40 ms.
        System.getProperties().putIfAbsent("sun.net.httpserver.nodelay", "true");
        server = HttpServer.create(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
        server.createContext("/", new FileHandler(root));
        server.setExecutor(threads);
        server.start();
    }

    /** Fails with {@code INVALID_SETTING} if there is no such directory. */
    public static StaticSite serve(Path directory) {
        if (!Files.isDirectory(directory)) {
            throw new PortholeException(
                    ErrorCode.INVALID_SETTING,
                    "serve: " + directory + " is no directory. Give the one that holds the site's files.");
        }
        try {
            return new StaticSite(directory.toRealPath());
        } catch (IOException e) {
            throw new PortholeException(ErrorCode.FILE_ERROR, "Cannot serve " + directory + ": " + e.getMessage(), e);
        }
    }

    /** Such as {@code http://127.0.0.1:41234}. */
    public String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }
}
