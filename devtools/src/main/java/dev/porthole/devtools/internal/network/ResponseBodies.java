package dev.porthole.devtools.internal.network;

import dev.porthole.devtools.internal.page.AttachedTab;
import dev.porthole.devtools.shared.connection.Debuggee;
import dev.porthole.devtools.shared.connection.DevToolsException;
import dev.porthole.engine.shared.Json;
import dev.porthole.engine.shared.session.EventFields;
import dev.porthole.port.Deadline;
import dev.porthole.port.Event;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Where the browser keeps the answers to a tab's latest script requests. */
public final class ResponseBodies {
    private static final int MOST = 500;

    private record Place(Debuggee target, String requestId) {}

    private final Map<Event.Request, Place> places = new LinkedHashMap<>();

    synchronized void note(Event.Request request, Debuggee target, String requestId) {
        boolean byScript = request.type().equals("fetch") || request.type().equals("xhr");
        // The hops of a redirect share an id, by which the browser would give the last one's body for each.
        if (byScript && request.failure().isEmpty() && (request.status() / 100 != 3 || request.status() == 304)) {
            if (places.size() == MOST) {
                places.remove(places.keySet().iterator().next());
            }
            places.put(request, new Place(target, requestId));
        }
    }

    /** The text of a response, or nothing if it is binary or the browser has discarded it. */
    public static String read(AttachedTab tab, Event.Request request, Deadline deadline) {
        Place place = tab.events().requests().bodies().placeOf(request);
        if (place == null) {
            return "";
        }
        ObjectNode params = Json.object().put("requestId", place.requestId());
        try {
            JsonNode reply = tab.await(tab.send(place.target(), "Network.getResponseBody", params), deadline);
            return reply.path("base64Encoded").asBoolean(false)
                    ? ""
                    : EventFields.cut(reply.path("body").asString(""));
        } catch (DevToolsException discarded) {
            return "";
        }
    }

    private synchronized @Nullable Place placeOf(Event.Request request) {
        return places.get(request);
    }
}
