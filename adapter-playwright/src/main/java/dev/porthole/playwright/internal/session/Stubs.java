package dev.porthole.playwright.internal.session;

import dev.porthole.engine.shared.session.NameValueLists;
import dev.porthole.engine.shared.session.StubTable;
import dev.porthole.playwright.internal.wire.Fields;
import dev.porthole.playwright.internal.wire.RemoteObject;
import dev.porthole.port.Ok;
import dev.porthole.port.SessionCommand;
import dev.porthole.port.network.Reply;
import dev.porthole.shared.ExtraHeaders;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import tools.jackson.databind.JsonNode;

/** Answers a context's requests from its stub table. They are held up only while it has entries, or for extra headers. */
final class Stubs {
    private final RemoteObject context;
    private final StubTable table = new StubTable();
    private volatile Optional<ExtraHeaders> headers = Optional.empty();

    Stubs(RemoteObject context) {
        this.context = context;
        context.on("route", event -> answer(context.get(event.path("route"))));
    }

    synchronized CompletableFuture<?> apply(SessionCommand<Ok> command) {
        table.apply(command);
        return intercept(context, !table.isEmpty() || headers.isPresent());
    }

    /** The relay adds them as each request is let go. */
    synchronized CompletableFuture<?> add(ExtraHeaders extra) {
        headers = Optional.of(extra);
        return intercept(context, true);
    }

    Optional<ExtraHeaders> headers() {
        return headers;
    }

    /** Has a context or a page send a {@code route} event for every request, or for none. */
    static CompletableFuture<?> intercept(RemoteObject scope, boolean on) {
        return scope.call(
                "setNetworkInterceptionPatterns", "patterns", on ? List.of(Map.of("glob", "**/*")) : List.of());
    }

    static void fulfil(RemoteObject route, Reply reply) {
        JsonNode headers = NameValueLists.write(reply.headers());
        String body = reply.body().toBase64();
        route.tell("fulfill", "status", reply.status(), "headers", headers, "body", body, "isBase64", true);
    }

    private void answer(RemoteObject route) {
        JsonNode request = route.get(route.initial().path("request")).initial();
        table.release(Fields.text(request, "method"), Fields.text(request, "url"), () -> answer(route, request));
    }

    private void answer(RemoteObject route, JsonNode request) {
        Optional<StubTable.Answer> answer = table.answer(
                Fields.text(request, "method"),
                Fields.text(request, "url"),
                NameValueLists.readHeaders(request.path("headers")));
        if (answer.isEmpty()) {
            route.tell("continue", "isFallback", false);
        } else if (answer.get() instanceof StubTable.Fulfil stub) {
            fulfil(route, stub.reply());
        } else {
            route.tell("abort", "errorCode", "failed");
        }
    }
}
