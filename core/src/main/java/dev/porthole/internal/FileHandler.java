package dev.porthole.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import dev.porthole.shared.Loopback;
import dev.porthole.shared.MediaTypes;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** Answers with the files below the root, a real path, and with no other: not through a link, and no hidden one. */
public record FileHandler(Path root) implements HttpHandler {
    private static final int NO_BODY = -1;
    private static final long LARGEST_SNIFFED = 8 * 1024 * 1024;

    @Override
    public void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            String origin = exchange.getRequestHeaders().getFirst("Origin");
            if (!Loopback.isHostOrSubdomain(exchange.getRequestHeaders().getFirst("Host"))) {
                refuse(exchange, 403, "This server answers only to loopback names.");
            } else if (origin != null && !Loopback.isOrigin(origin)) {
                refuse(exchange, 403, "This server answers only to pages of this machine.");
            } else if (!List.of("GET", "HEAD").contains(exchange.getRequestMethod())) {
                exchange.getResponseHeaders().set("Allow", "GET, HEAD");
                refuse(exchange, 405, "This server has only static files.");
            } else {
                answer(exchange);
            }
        }
    }

    private void answer(HttpExchange exchange) throws IOException {
        URI address = exchange.getRequestURI();
        String path = Objects.toString(address.getPath(), "");
        Optional<Path> found = inside(path.endsWith("/") ? path + "index.html" : path);
        if (found.filter(Files::isDirectory).isPresent()) {
            String query = address.getRawQuery() == null ? "" : "?" + address.getRawQuery();
            exchange.getResponseHeaders().set("Location", address.getRawPath().replaceFirst("^/+", "/") + "/" + query);
            exchange.sendResponseHeaders(302, NO_BODY);
        } else if (found.filter(Files::isRegularFile).filter(Files::isReadable).isPresent()) {
            send(exchange, found.get());
        } else {
            refuse(exchange, 404, "Not found: " + path);
        }
    }

    private Optional<Path> inside(String path) {
        if (path.matches("(?s).*[/\\\\]\\.(?!well-known/).*")) {
            return Optional.empty();
        }
        try {
            return Optional.of(root.resolve(path.replaceFirst("^/+", "")).toRealPath())
                    .filter(file -> file.startsWith(root));
        } catch (IOException | InvalidPathException absent) {
            return Optional.empty();
        }
    }

    private static void send(HttpExchange exchange, Path file) throws IOException {
        long size = Files.size(file);
        String version = "\"" + size + "-" + Files.getLastModifiedTime(file).to(TimeUnit.MICROSECONDS) + "\"";
        exchange.getResponseHeaders().set("ETag", version);
        exchange.getResponseHeaders().set("Cache-Control", "no-cache");
        if (version.equals(exchange.getRequestHeaders().getFirst("If-None-Match"))) {
            exchange.sendResponseHeaders(304, NO_BODY);
        } else if (size <= LARGEST_SNIFFED) {
            byte[] content = Files.readAllBytes(file);
            if (begin(exchange, 200, MediaTypes.of(file, content), content.length)) {
                exchange.getResponseBody().write(content);
            }
        } else if (begin(exchange, 200, MediaTypes.of(file), size)) {
            Files.copy(file, exchange.getResponseBody());
        }
    }

    private static void refuse(HttpExchange exchange, int status, String reason) throws IOException {
        byte[] body = reason.getBytes(UTF_8);
        if (begin(exchange, status, "text/plain; charset=utf-8", body.length)) {
            exchange.getResponseBody().write(body);
        }
    }

    /** Sends the headers, and says whether a body is to follow. */
    private static boolean begin(HttpExchange exchange, int status, String type, long length) throws IOException {
        boolean hasBody = length > 0 && !exchange.getRequestMethod().equals("HEAD");
        exchange.getResponseHeaders().set("Content-Type", type);
        exchange.sendResponseHeaders(status, hasBody ? length : NO_BODY);
        return hasBody;
    }
}
