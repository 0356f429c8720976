package dev.porthole.app.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.engine.shared.Json;
import dev.porthole.port.Deadline;
import java.net.URLEncoder;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** The parts of Mailpit's API that list and read messages. */
public record Mailpit(Settings settings) {
    /** How many messages one call lists. */
    public static final int PAGE_SIZE = 50;

    /**
     * A message as the list shows it.
     *
     * @param received by Mailpit's own clock
     */
    public record Summary(String id, Instant received, List<String> recipients, String subject) {}

    /** One page of messages, newest first. */
    public List<Summary> list(int skipped, Deadline deadline) {
        JsonNode messages = json("api/v1/messages?limit=" + PAGE_SIZE + "&start=" + skipped, deadline)
                .path("messages");
        if (!messages.isArray()) {
            throw notMailpit("its answer lists no messages");
        }
        return messages.valueStream()
                .map(message -> new Summary(
                        message.path("ID").asString(),
                        OffsetDateTime.parse(message.path("Created").asString()).toInstant(),
                        Stream.of("To", "Cc", "Bcc")
                                .flatMap(field -> message.path(field).valueStream())
                                .map(recipient -> recipient.path("Address").asString())
                                .toList(),
                        message.path("Subject").asString()))
                .toList();
    }

    /** The message's HTML with its inline pictures at Mailpit's addresses, or else its text as HTML. */
    public String html(Summary message, Deadline deadline) {
        JsonNode parts = json("api/v1/message/" + encoded(message.id()), deadline);
        return parts.path("HTML").asString("").isBlank()
                ? MailPage.ofText(parts.path("Text").asString(""))
                : get("view/" + encoded(message.id()) + ".html", deadline);
    }

    /** The address at which Mailpit shows the message, without any login. */
    public String addressOf(Summary message) {
        return request("view/" + encoded(message.id()) + ".html").url().toString();
    }

    private JsonNode json(String path, Deadline deadline) {
        try {
            return Json.MAPPER.readTree(get(path, deadline));
        } catch (JacksonException e) {
            throw notMailpit("its answer is not JSON");
        }
    }

    private String get(String path, Deadline deadline) {
        Response response = Http.send(request(path), settings, deadline);
        if (response.status() != 200) {
            throw notMailpit("it answered with status " + response.status());
        }
        return response.body();
    }

    private Request request(String path) {
        return Request.of("GET", settings.get(Settings.MAIL).replaceFirst("/*$", "/") + path, Map.of(), "");
    }

    private PortholeException notMailpit(String why) {
        return new PortholeException(
                ErrorCode.REQUEST_FAILED,
                "No mail can be read at " + request("").url() + ": " + why
                        + ". Set mail to the address of Mailpit's web"
                        + " page, such as http://localhost:8025, with user:password@ if it asks for a login.");
    }

    private static String encoded(String id) {
        return URLEncoder.encode(id, UTF_8);
    }
}
