package dev.porthole.extension.internal.driver;

import static dev.porthole.extension.internal.wire.Json.object;
import static java.util.Objects.requireNonNull;

import dev.porthole.extension.internal.link.BrowserLink;
import dev.porthole.extension.internal.link.Debuggee;
import dev.porthole.extension.internal.link.LinkException;
import dev.porthole.port.Box;
import dev.porthole.port.Deadline;
import dev.porthole.port.Handlers;
import dev.porthole.port.extraction.ReadResponseBody;
import dev.porthole.port.extraction.ReadSelectedElement;
import dev.porthole.port.extraction.SelectedElement;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** Reads what a person would look up in DevTools: the selected element, and the answer to a request. */
final class InspectionCommands {
    private final BrowserLink link;
    private final Sessions sessions;

    InspectionCommands(BrowserLink link, Sessions sessions) {
        this.link = link;
        this.sessions = sessions;
    }

    Handlers handlers() {
        return Handlers.builder()
                .once(ReadSelectedElement.class, this::selected)
                .once(ReadResponseBody.class, this::body)
                .build();
    }

    private Optional<SelectedElement> selected(ReadSelectedElement command, Deadline deadline) {
        Debuggee tab = sessions.tab(command.tab()).ready().root();
        Object id = tab.tabId() != null ? tab.tabId() : requireNonNull(tab.targetId());
        JsonNode element = DevToolsFutures.await(link.chrome("devtools.selectedElement", id), deadline);
        if (!element.isObject()) {
            return Optional.empty();
        }
        Map<String, String> attributes = new LinkedHashMap<>();
        element.path("attributes")
                .forEach(one -> attributes.put(
                        one.path("name").asString(""), one.path("value").asString("")));
        JsonNode box = element.path("box");
        return Optional.of(new SelectedElement(
                element.path("tagName").asString(""),
                element.path("text").asString(""),
                attributes,
                new Box(
                        box.path("x").asDouble(0),
                        box.path("y").asDouble(0),
                        box.path("width").asDouble(0),
                        box.path("height").asDouble(0)),
                Instant.ofEpochMilli(element.path("chosen").asLong(0))));
    }

    private String body(ReadResponseBody command, Deadline deadline) {
        AttachedTab tab = sessions.tab(command.tab()).ready();
        return tab.events()
                .requests()
                .bodies()
                .of(command.request())
                .map(place -> read(tab, place, deadline))
                .orElse("");
    }

    private static String read(AttachedTab tab, ResponseBodies.Place place, Deadline deadline) {
        try {
            JsonNode reply = tab.await(
                    tab.send(place.target(), "Network.getResponseBody", object().put("requestId", place.requestId())),
                    deadline);
            return reply.path("base64Encoded").asBoolean(false)
                    ? ""
                    : ConsoleEvents.cut(reply.path("body").asString(""));
        } catch (LinkException discarded) {
            return "";
        }
    }
}
