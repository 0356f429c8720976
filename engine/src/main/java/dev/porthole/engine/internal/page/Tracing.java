package dev.porthole.engine.internal.page;

import dev.porthole.engine.internal.CommandContext;
import dev.porthole.engine.internal.tab.PendingDomCapture;
import dev.porthole.port.Attempt;
import dev.porthole.shared.CaptureDom;
import dev.porthole.shared.CaptureDomLater;
import dev.porthole.shared.DomCapture;
import java.util.concurrent.CompletableFuture;

/** Records the document for a trace. */
final class Tracing {
    private Tracing() {}

    static Attempt<DomCapture> capture(CaptureDom command, CommandContext context) {
        return Attempt.done(context.page(context.mainFrame()).captureDom(command.since()));
    }

    static Attempt<CompletableFuture<DomCapture>> order(CaptureDomLater command, CommandContext context) {
        var order = new PendingDomCapture(command.since(), new CompletableFuture<>());
        context.tab().actionState().order(order);
        return Attempt.done(order.result());
    }
}
