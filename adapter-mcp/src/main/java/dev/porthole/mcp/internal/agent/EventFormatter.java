package dev.porthole.mcp.internal.agent;

import dev.porthole.port.Event;
import dev.porthole.port.dialog.Dialog;
import dev.porthole.port.tabs.Tab;
import java.util.Locale;

/** An event in a line. */
public final class EventFormatter {
    private EventFormatter() {}

    /** Empty for an event that is no console message, page error or request. */
    public static String logLine(Event event) {
        if (event instanceof Event.Console console) {
            return located(
                    "[" + console.level().name().toLowerCase(Locale.ROOT) + "] " + console.text(), console.location());
        }
        if (event instanceof Event.PageError error) {
            return located("[error] " + error.message(), error.location());
        }
        if (event instanceof Event.Request request) {
            return request.method() + " " + request.url() + " → "
                    + (request.failure().isEmpty() ? String.valueOf(request.status()) : request.failure());
        }
        return "";
    }

    public static String of(Dialog dialog) {
        String type = dialog.type().name().toLowerCase(Locale.ROOT).replace('_', '-');
        return "A dialog is open (" + type + "): " + UntrustedText.quoted(dialog.message()) + ".";
    }

    public static String of(Tab tab) {
        return UntrustedText.quoted(tab.title()) + " at " + UntrustedText.cut(tab.url(), 300);
    }

    private static String located(String text, String location) {
        return text.replaceAll("\\R", " ") + (location.isEmpty() ? "" : " (" + location + ")");
    }
}
