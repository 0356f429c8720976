package dev.porthole.engine.shared.session;

import dev.porthole.port.Event;
import dev.porthole.port.dialog.Dialog;
import tools.jackson.databind.JsonNode;

/** Reads what DevTools and Playwright report in the same words. */
public final class EventFields {
    private EventFields() {}

    /** Shortens a text to what an event may hold. */
    public static String cut(String text) {
        return text.substring(0, Math.min(text.length(), Event.LONGEST_TEXT));
    }

    public static Event.Level level(String consoleMethod) {
        return switch (consoleMethod) {
            case "error", "assert" -> Event.Level.ERROR;
            case "warning" -> Event.Level.WARNING;
            case "info" -> Event.Level.INFO;
            case "debug" -> Event.Level.DEBUG;
            default -> Event.Level.LOG;
        };
    }

    /** A place in a script as {@code url:line}, counted from 1; empty if it has no URL. */
    public static String location(JsonNode place, String lineField) {
        String url = place.path("url").asString("");
        return url.isEmpty() ? "" : cut(url + ":" + (place.path(lineField).asInt(0) + 1));
    }

    public static Dialog dialog(JsonNode fields, String defaultTextField) {
        String message = cut(fields.path("message").asString(""));
        String defaultText = fields.path(defaultTextField).asString("");
        return switch (fields.path("type").asString("")) {
            case "confirm" -> new Dialog(Dialog.Type.CONFIRM, message, "");
            case "prompt" -> new Dialog(Dialog.Type.PROMPT, message, defaultText);
            case "beforeunload" -> new Dialog(Dialog.Type.LEAVE_PAGE, "", "");
            default -> new Dialog(Dialog.Type.ALERT, message, "");
        };
    }
}
