package dev.porthole.engine.internal.page;

import dev.porthole.engine.internal.Json;
import dev.porthole.engine.internal.Visit;
import dev.porthole.port.Attempt;
import dev.porthole.shared.CaptureDom;
import dev.porthole.shared.DomCapture;
import tools.jackson.databind.JsonNode;

/** Records the document for a trace. */
final class Tracing {
    private Tracing() {}

    static Attempt<DomCapture> capture(CaptureDom command, Visit visit) {
        JsonNode capture = visit.call(visit.mainFrame(), "captureDom", Json.object("since", command.since()));
        return Attempt.done(new DomCapture(
                capture.path("mark").asString(),
                capture.path("whole").asBoolean(),
                capture.path("json").asString()));
    }
}
