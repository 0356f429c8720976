package dev.porthole.benchmarks;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Serves the example shop, the TodoMVC apps, the component libraries and the benchmark's own pages. Files come at once and may be cached; each
 * call to the shop's API takes 50 to 300 ms, in a sequence that is the same for every tool.
 */
final class Site implements AutoCloseable {
    private static final List<Path> ROOTS =
            List.of(Path.of("examples/shop"), Path.of("examples/todomvc/apps"), Path.of("examples/libraries"));
    private static final Map<String, String> TYPES = Map.of(
            "html", "text/html",
            "css", "text/css",
            "js", "text/javascript",
            "json", "application/json",
            "svg", "image/svg+xml",
            "png", "image/png");

    private final HttpServer server;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<Long> pageLoads = new ArrayList<>();
    private int apiCalls;

    Site() throws IOException {
        // Without it each answer waits 40 ms for an acknowledgement.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        server.setExecutor(threads);
        server.createContext("/", this::answer);
        server.start();
    }

    String url(String path) {
        return "http://127.0.0.1:" + server.getAddress().getPort() + path;
    }

    /** Begins the delays, and the list of page loads, afresh. */
    synchronized void reset() {
        apiCalls = 0;
        pageLoads.clear();
    }

    /** When each page was asked for, by {@link System#nanoTime}. */
    synchronized List<Long> pageLoads() {
        return List.copyOf(pageLoads);
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            String path = exchange.getRequestURI().getPath().replaceFirst("/$", "/index.html");
            byte[] body = read(path.substring(1));
            if (body == null) {
                exchange.sendResponseHeaders(404, -1);
                return;
            }
            int delay = note(path);
            if (delay > 0) {
                new CompletableFuture<Integer>()
                        .completeOnTimeout(delay, delay, TimeUnit.MILLISECONDS)
                        .join();
            }
            String ending = path.substring(path.lastIndexOf('.') + 1);
            boolean live = delay > 0 || ending.equals("html");
            exchange.getResponseHeaders().set("Content-Type", TYPES.getOrDefault(ending, "text/plain"));
            exchange.getResponseHeaders().set("Cache-Control", live ? "no-cache" : "max-age=3600");
            exchange.sendResponseHeaders(200, body.length);
            exchange.getResponseBody().write(body);
        }
    }

    /** Gives the delay, in milliseconds. */
    private synchronized int note(String path) {
        if (path.endsWith(".html")) {
            pageLoads.add(System.nanoTime());
        }
        return path.startsWith("/api/") ? 50 + (++apiCalls * 137) % 251 : 0;
    }

    private static byte @Nullable [] read(String name) throws IOException {
        for (Path root : ROOTS) {
            Path file = root.resolve(name).normalize();
            if (file.startsWith(root) && Files.isRegularFile(file)) {
                return Files.readAllBytes(file);
            }
        }
        try (InputStream own = name.matches("\\w+\\.html") ? Site.class.getResourceAsStream(name) : null) {
            return own == null ? null : own.readAllBytes();
        }
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }
}
