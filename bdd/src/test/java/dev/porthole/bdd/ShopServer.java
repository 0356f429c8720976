package dev.porthole.bdd;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.porthole.port.Bytes;
import dev.porthole.shared.MediaTypes;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** The pages that the reference's examples run on, and the few answers that static files cannot give. */
final class ShopServer implements AutoCloseable {
    private static final String ADA = "Basic " + Bytes.utf8("ada:open sesame").toBase64();

    /** The bodies of the requests to {@code /echo}, and the queries or else bodies of those to {@code /api/echo}. */
    final List<String> echoes = new CopyOnWriteArrayList<>();

    /** Sends the message that {@code /mail?to=ADDRESS} asks for. */
    volatile Consumer<String> mailer = address -> {};

    private final HttpServer server;

    ShopServer() {
        try {
            System.setProperty("sun.net.httpserver.nodelay", "true");
            server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.createContext("/", this::answer);
        server.start();
    }

    String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    private void answer(HttpExchange exchange) throws IOException {
        String path = exchange.getRequestURI().getPath();
        try (exchange;
                InputStream file =
                        getClass().getResourceAsStream("/shop" + (path.equals("/") ? "/index.html" : path))) {
            if (path.equals("/api/orders")) {
                send(exchange, 200, "No orders");
            } else if (path.equals("/echo")) {
                echoes.add(new String(exchange.getRequestBody().readAllBytes(), UTF_8));
                send(exchange, 200, "Heard " + echoes.size());
            } else if (path.equals("/api/echo")) {
                String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
                String query = exchange.getRequestURI().getRawQuery();
                echoes.add(query == null ? body : query);
                send(exchange, 201, body);
            } else if (path.equals("/mail")) {
                mailer.accept(exchange.getRequestURI().getQuery().substring("to=".length()));
                send(exchange, 200, "Sent");
            } else if (path.equals("/staff")) {
                boolean known = ADA.equals(exchange.getRequestHeaders().getFirst("Authorization"));
                exchange.getResponseHeaders().set("WWW-Authenticate", "Basic realm=staff");
                send(exchange, known ? 200 : 401, known ? "Staff only" : "Who are you?");
            } else {
                send(
                        exchange,
                        file == null ? 404 : 200,
                        file == null ? "Nothing" : new String(file.readAllBytes(), UTF_8));
            }
        }
    }

    private static void send(HttpExchange exchange, int status, String body) throws IOException {
        String path = exchange.getRequestURI().getPath();
        String type = path.contains(".") ? MediaTypes.of(Path.of(path)) : "text/html";
        byte[] bytes = body.getBytes(UTF_8);
        exchange.getResponseHeaders().set("Content-Type", type + "; charset=utf-8");
        exchange.sendResponseHeaders(status, bytes.length);
        exchange.getResponseBody().write(bytes);
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
