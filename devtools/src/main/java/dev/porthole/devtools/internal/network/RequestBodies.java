package dev.porthole.devtools.internal.network;

import static dev.porthole.engine.shared.Json.object;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.porthole.devtools.internal.page.AttachedTab;
import dev.porthole.devtools.shared.connection.Debuggee;
import dev.porthole.engine.shared.session.EventFields;
import java.util.Base64;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/** Reads what a request sends. The browser leaves a body that holds a Blob out of its event, so that one is asked for. */
final class RequestBodies {
    /** Other types are files and media, which may be huge and in which no check looks for words. */
    private static final Pattern TEXT = Pattern.compile("(?i)^$|^text/|json|xml|form|graphql");

    private RequestBodies() {}

    /** @param sent the parameters of {@code Network.requestWillBeSent} */
    static CompletableFuture<String> of(AttachedTab tab, Debuggee source, JsonNode sent) {
        JsonNode request = sent.path("request");
        String given = textIn(request);
        if (!request.path("hasPostData").asBoolean(false) || isWhole(request) || !isText(request)) {
            return completedFuture(given);
        }
        return tab.send(source, "Network.getRequestPostData", object().set("requestId", sent.path("requestId")))
                .thenApply(RequestBodies::textIn)
                .exceptionally(documentGone -> given);
    }

    private static boolean isWhole(JsonNode request) {
        return request.has("postData")
                && request.path("postDataEntries").valueStream().allMatch(entry -> entry.has("bytes"));
    }

    private static boolean isText(JsonNode request) {
        return request.path("headers")
                .propertyStream()
                .filter(header -> header.getKey().equalsIgnoreCase("content-type"))
                .allMatch(header -> TEXT.matcher(header.getValue().asString("")).find());
    }

    private static String textIn(JsonNode holder) {
        String data = holder.path("postData").asString("");
        boolean encoded = holder.path("base64Encoded").asBoolean(false);
        return EventFields.cut(encoded ? new String(Base64.getDecoder().decode(data), UTF_8) : data);
    }
}
