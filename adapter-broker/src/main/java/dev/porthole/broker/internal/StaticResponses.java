package dev.porthole.broker.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.Map;
import java.util.UUID;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/** Answers plain HTTP with a few fixed texts. */
public final class StaticResponses extends Handler.Abstract.NonBlocking {
    /** A text, ready to send. */
    public record Item(String mediaType, ByteBuffer content, String version) {
        public static Item of(String mediaType, String text) {
            byte[] bytes = text.getBytes(UTF_8);
            return new Item(mediaType, ByteBuffer.wrap(bytes), "\"" + UUID.nameUUIDFromBytes(bytes) + "\"");
        }
    }

    private final Map<String, Item> items;

    public StaticResponses(Map<String, Item> items) {
        this.items = Map.copyOf(items);
    }

    @Override
    public boolean handle(Request request, Response response, Callback done) {
        Item item = items.get(Request.getPathInContext(request));
        if (item == null) {
            refuse(response, done, new AccessGuard.Refusal(404, "Not found. This is a WebSocket broker."));
        } else if (!request.getMethod().equals("GET") && !request.getMethod().equals("HEAD")) {
            response.getHeaders().put("Allow", "GET, HEAD");
            refuse(response, done, new AccessGuard.Refusal(405, "This can only be read."));
        } else {
            response.getHeaders()
                    .put("ETag", item.version())
                    .put("Cache-Control", "no-cache")
                    .put("Access-Control-Allow-Origin", "*")
                    .put("Cross-Origin-Resource-Policy", "cross-origin");
            if (item.version().equals(request.getHeaders().get("If-None-Match"))) {
                response.setStatus(304);
                done.succeeded();
            } else {
                send(response, done, item.mediaType(), item.content().slice());
            }
        }
        return true;
    }

    static void refuse(Response response, Callback done, AccessGuard.Refusal refusal) {
        response.setStatus(refusal.status());
        send(response, done, "text/plain", UTF_8.encode(refusal.reason() + "\n"));
    }

    private static void send(Response response, Callback done, String mediaType, ByteBuffer content) {
        response.getHeaders()
                .put("Content-Type", mediaType + "; charset=utf-8")
                .put("X-Content-Type-Options", "nosniff");
        response.write(true, content, done);
    }
}
