package dev.porthole.conformance.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.porthole.port.Bytes;
import dev.porthole.port.network.Reply;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/** What every {@link Site} answers. A page asked for with {@code ?strict} gets a strict content security policy. */
final class Routes {
    private static final String PAGES = "/dev/porthole/conformance/pages";
    private static final String STRICT = "default-src 'self'; require-trusted-types-for 'script'; base-uri 'none'";

    private final CountDownLatch released = new CountDownLatch(1);
    private final AtomicInteger versions = new AtomicInteger();

    void release() {
        released.countDown();
    }

    Reply answer(Site.Hit hit) {
        return switch (hit.path()) {
            case "/favicon.ico" -> Reply.status(204);
            case "/say" -> text(hit.parameter("text", "")).withStatus(Integer.parseInt(hit.parameter("status", "200")));
            case "/redirect" -> Reply.status(302).withHeader("location", hit.parameter("to", "/"));
            case "/header" -> text("[" + hit.header(hit.parameter("name", "")) + "]");
            case "/set-cookie" -> text("Set").withHeader("set-cookie", hit.parameter("to", ""));
            case "/slow" -> after(Duration.ofMillis(Long.parseLong(hit.parameter("ms", "300"))), hit);
            case "/held" -> after(Duration.ofMinutes(2), hit);
            case "/private" -> guarded(hit);
            case "/download" ->
                text(hit.parameter("text", ""))
                        .withHeader(
                                "content-disposition",
                                "attachment; filename=\"" + hit.parameter("name", "file.txt") + "\"");
            case "/version.js" ->
                Reply.text("text/javascript", "window.version = " + versions.incrementAndGet())
                        .withHeader("cache-control", "max-age=3600");
            default ->
                hit.query().containsKey("strict")
                        ? resource(hit.path()).withHeader("content-security-policy", STRICT)
                        : resource(hit.path());
        };
    }

    private static Reply text(String body) {
        return Reply.text("text/plain", body)
                .withHeader("cache-control", "no-store")
                .withHeader("access-control-allow-origin", "*");
    }

    private Reply after(Duration delay, Site.Hit hit) {
        try {
            boolean early = released.await(delay.toMillis(), TimeUnit.MILLISECONDS);
            return text(hit.parameter("text", early ? "Released" : "Late"));
        } catch (InterruptedException closing) {
            Thread.currentThread().interrupt();
            return Reply.status(503);
        }
    }

    private static Reply guarded(Site.Hit hit) {
        boolean known = hit.header("authorization")
                .equals("Basic " + Bytes.utf8("ada:open sesame").toBase64());
        return known
                ? text("Welcome, ada")
                : text("Who are you?").withStatus(401).withHeader("www-authenticate", "Basic realm=\"site\"");
    }

    private static Reply resource(String path) {
        String type = switch (path.substring(path.lastIndexOf('.') + 1)) {
            case "html" -> "text/html";
            case "js" -> "text/javascript";
            case "css" -> "text/css";
            case "json" -> "application/json";
            case "svg" -> "image/svg+xml";
            default -> null;
        };
        try (InputStream in = path.contains("..") ? null : Routes.class.getResourceAsStream(PAGES + path)) {
            return in == null || type == null
                    ? text("Not found").withStatus(404)
                    : Reply.text(type, new String(in.readAllBytes(), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
