package dev.porthole.cli.soak;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetSocketAddress;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;

/** A site that counts payments. The button of {@code /?7} pays order 7, and the page then says "Order 7 is paid". */
final class Till implements AutoCloseable {
    /** A payment that gets no answer until it is released. It arrives with its order. */
    record Hold(CompletableFuture<Integer> arrived, CompletableFuture<Void> released) {}

    private final Map<Integer, Integer> payments = new ConcurrentHashMap<>();
    private final Map<Integer, Hold> holds = new ConcurrentHashMap<>();
    private final AtomicInteger received = new AtomicInteger();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final HttpServer server;

    Till() throws IOException {
        byte[] page;
        try (InputStream in = Till.class.getResourceAsStream("till.html")) {
            page = in.readAllBytes();
        }
        System.setProperty("sun.net.httpserver.nodelay", "true");
        server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        server.setExecutor(threads);
        server.createContext("/", exchange -> answer(exchange, page));
        server.createContext("/pay", this::pay);
        server.start();
    }

    static String receipt(int order) {
        return "Order " + order + " is paid";
    }

    String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    /** Holds a payment by its place in the order of arrival, from 1. */
    Hold hold(int position) {
        return holds.computeIfAbsent(
                position, unused -> new Hold(new CompletableFuture<>(), new CompletableFuture<>()));
    }

    /** How often each order was paid. */
    Map<Integer, Integer> payments() {
        return Map.copyOf(payments);
    }

    private void pay(HttpExchange exchange) throws IOException {
        int order = Integer.parseInt(exchange.getRequestURI().getQuery());
        payments.merge(order, 1, Integer::sum);
        Hold hold = holds.get(received.incrementAndGet());
        if (hold != null) {
            hold.arrived().complete(order);
            hold.released().join();
        }
        answer(exchange, receipt(order).getBytes(UTF_8));
    }

    private static void answer(HttpExchange exchange, byte[] body) throws IOException {
        try (exchange) {
            exchange.getResponseHeaders().set("Content-Type", "text/html; charset=utf-8");
            exchange.sendResponseHeaders(200, body.length);
            exchange.getResponseBody().write(body);
        }
    }

    @Override
    public void close() {
        holds.values().forEach(hold -> hold.released().complete(null));
        server.stop(0);
        threads.shutdown();
    }
}
