package dev.porthole.playwright.internal.session;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.porthole.engine.shared.session.EventFields;
import dev.porthole.playwright.internal.wire.Fields;
import dev.porthole.playwright.internal.wire.RemoteObject;
import dev.porthole.port.Event;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** Playwright's objects for a session's latest script requests, by which their answers can be read. */
final class ScriptRequests {
    private static final int MOST = 500;

    private final Map<Event.Request, RemoteObject> requests = new LinkedHashMap<>();

    synchronized Event.Request note(Event.Request event, RemoteObject request) {
        if (event.type().equals("fetch") || event.type().equals("xhr")) {
            if (requests.size() == MOST) {
                requests.remove(requests.keySet().iterator().next());
            }
            requests.put(event, request);
        }
        return event;
    }

    /** Empty if there is none, or it is gone, or it is no text. */
    synchronized CompletableFuture<String> of(Event.Request event) {
        RemoteObject request = requests.get(event);
        return request == null
                ? completedFuture("")
                : request.callFor("response", "response")
                        .thenCompose(response -> response.call("body"))
                        .thenApply(body -> textOf(Base64.getDecoder().decode(Fields.text(body, "binary"))))
                        .exceptionally(gone -> "");
    }

    private static String textOf(byte[] body) {
        String start = EventFields.cut(new String(body, UTF_8));
        return start.indexOf('\0') < 0 ? start : "";
    }
}
