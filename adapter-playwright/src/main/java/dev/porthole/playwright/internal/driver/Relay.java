package dev.porthole.playwright.internal.driver;

import dev.porthole.playwright.internal.wire.Fields;
import dev.porthole.playwright.internal.wire.Futures;
import dev.porthole.playwright.internal.wire.RemoteObject;
import dev.porthole.shared.BasicLogin;
import dev.porthole.shared.ExtraHeaders;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import tools.jackson.databind.JsonNode;

/** The methods that {@code relay.js} adds to the driver's protocol. */
public final class Relay {
    private Relay() {}

    /**
     * Disposes of the browser and all its objects, for this reason, as soon as the driver's connection to it ends.
     * Playwright itself would first fail the calls and close the pages, as if the page had done that.
     */
    public static void endWithConnection(RemoteObject browser, String reason) {
        browser.on("connectionEnded", none -> browser.lose(reason));
        Futures.unattended(browser.callRelay("watchConnection"));
    }

    /** Evaluates without {@code eval} or any other built-in that a page can forbid or replace. */
    public static CompletableFuture<JsonNode> evaluate(RemoteObject frame, String expression) {
        return frame.callRelay("evaluatePlainly", "expression", expression);
    }

    /** Sends a WebDriver BiDi command to Firefox. */
    public static CompletableFuture<JsonNode> bidiSend(
            RemoteObject browser, String method, Map<String, Object> params) {
        return browser.callRelay("bidiSend", "method", method, "params", params);
    }

    /** Reports the page's BiDi script messages, and from now on keeps the bodies of its requests. */
    public static CompletableFuture<?> bidiWatch(RemoteObject page, Consumer<JsonNode> onMessage) {
        page.on("bidiMessage", onMessage);
        return page.callRelay("bidiWatch");
    }

    /** Adds the headers to the page's intercepted requests for their origin, and gives the login to a proxy that asks. */
    public static CompletableFuture<?> bidiAuthorize(
            RemoteObject page, Optional<ExtraHeaders> headers, Optional<BasicLogin> login) {
        return page.callRelay(
                "bidiAuthorize",
                "origin",
                headers.map(ExtraHeaders::origin).orElse(null),
                "headers",
                headers.map(extra -> extra.forUrl(extra.origin())).orElse(Map.of()),
                "login",
                login.map(known -> Map.of(
                                "username",
                                known.user(),
                                "password",
                                known.password().reveal()))
                        .orElse(null));
    }

    /** What a request of a watched page sent, as BiDi's {@code network.getData} gives it. */
    public static CompletableFuture<JsonNode> bidiBody(RemoteObject request) {
        return request.callRelay("bidiBody");
    }

    /** A reference to the frame whose window the expression yields. */
    public static CompletableFuture<JsonNode> bidiFrame(RemoteObject parent, String expression) {
        return parent.callRelay("bidiFrame", "expression", expression);
    }

    /** The id by which BiDi knows a context, a frame or a page. */
    public static CompletableFuture<String> bidiId(RemoteObject subject) {
        return subject.callRelay("bidiId").thenApply(answer -> Fields.text(answer, "id"));
    }
}
