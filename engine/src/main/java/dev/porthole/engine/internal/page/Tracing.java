package dev.porthole.engine.internal.page;

import dev.porthole.engine.internal.Json;
import dev.porthole.engine.internal.Visit;
import dev.porthole.engine.internal.tab.CaptureOrder;
import dev.porthole.port.Attempt;
import dev.porthole.shared.CaptureDom;
import dev.porthole.shared.CaptureDomLater;
import dev.porthole.shared.DomCapture;
import java.util.concurrent.CompletableFuture;
import tools.jackson.databind.JsonNode;

/** Records the document for a trace. */
final class Tracing {
    private Tracing() {}

    static Attempt<DomCapture> capture(CaptureDom command, Visit visit) {
        JsonNode capture = visit.call(visit.mainFrame(), "captureDom", Json.object("since", command.since()));
        return Attempt.done(CaptureOrder.captureOf(capture));
    }

    static Attempt<CompletableFuture<DomCapture>> order(CaptureDomLater command, Visit visit) {
        var order = new CaptureOrder(command.since(), new CompletableFuture<>());
        visit.tab().memory().order(order);
        return Attempt.done(order.result());
    }
}
