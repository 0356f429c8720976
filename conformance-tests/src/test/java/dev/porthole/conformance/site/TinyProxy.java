package dev.porthole.conformance.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** A tinyproxy on loopback that asks for a password, and connects to loopback addresses alone. */
public final class TinyProxy implements AutoCloseable {
    public static final String PASSWORD = "open-sesame-7";

    /** It adds this header to each plain request, so that a server can tell which way one came. */
    public static final String MARK = "x-came-by-proxy";

    private final int port;
    private final Process process;

    public TinyProxy(Path directory) throws IOException {
        try (var free = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        Path hosts = Files.write(directory.resolve("hosts"), List.of("^127\\.0\\.0\\.1$", "^localhost$"));
        Path configuration = Files.write(
                directory.resolve("tinyproxy.conf"),
                List.of(
                        "Listen 127.0.0.1",
                        "Port " + port,
                        "BasicAuth ada " + PASSWORD,
                        "AddHeader \"" + MARK + "\" \"yes\"",
                        "Filter \"" + hosts + "\"",
                        "FilterDefaultDeny Yes"));
        process = new ProcessBuilder("tinyproxy", "-d", "-c", configuration.toString())
                .redirectErrorStream(true)
                .start();
        var listening = new CompletableFuture<Boolean>();
        var reader = new Thread(() -> readLog(listening));
        reader.setDaemon(true);
        reader.start();
        listening.orTimeout(1, TimeUnit.MINUTES).join();
    }

    /** The proxy's URL with the right login. */
    public String url() {
        return url("ada:" + PASSWORD + "@");
    }

    public String url(String login) {
        return "http://" + login + "127.0.0.1:" + port;
    }

    private void readLog(CompletableFuture<Boolean> listening) {
        var log = new StringBuilder();
        try (BufferedReader lines = process.inputReader(UTF_8)) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                log.append(line).append('\n');
                if (line.contains("Accepting connections")) {
                    listening.complete(true);
                }
            }
        } catch (IOException closed) {
            // As at the end of the log.
        }
        listening.completeExceptionally(new IllegalStateException("tinyproxy ended:\n" + log));
    }

    @Override
    public void close() {
        process.destroyForcibly();
    }
}
