package dev.porthole.internal.wording;

import dev.porthole.port.Event;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Says what went wrong in the page since the last action, and which requests are still open. */
final class PageErrorsMessage {
    private static final int MOST = 4;
    private static final int LONGEST = 120;
    private static final Pattern ORIGIN = Pattern.compile("^[a-z][a-z0-9+.-]*://[^/?#]+");

    private PageErrorsMessage() {}

    static Optional<String> line(List<Event> events, MessageParts parts) {
        List<String> notes = events.stream()
                .flatMap(event -> note(event, parts).stream())
                .distinct()
                .toList();
        return listed("Meanwhile: ", notes);
    }

    /** @param requests such as {@code POST http://localhost/api} */
    static Optional<String> stillOpen(List<String> requests, MessageParts parts) {
        List<String> notes = requests.stream()
                .map(request -> request.split(" ", 2))
                .map(request -> request[0] + " " + parts.loggedLine(local(request[1], parts), LONGEST))
                .distinct()
                .toList();
        return listed("Still open: ", notes);
    }

    private static Optional<String> listed(String lead, List<String> notes) {
        if (notes.isEmpty()) {
            return Optional.empty();
        }
        String rest = notes.size() > MOST ? "; and " + (notes.size() - MOST) + " more" : "";
        return Optional.of(lead + String.join("; ", notes.subList(0, Math.min(MOST, notes.size()))) + rest);
    }

    private static Optional<String> note(Event event, MessageParts parts) {
        if (event instanceof Event.Request request && request.failed()) {
            String outcome = request.status() >= 400
                    ? " answered " + request.status()
                    : " failed (" + parts.line(request.failure(), LONGEST) + ")";
            return Optional.of(
                    request.method() + " " + parts.loggedLine(local(request.url(), parts), LONGEST) + outcome);
        }
        if (event instanceof Event.PageError error) {
            return Optional.of(parts.loggedLine(error.message(), LONGEST) + source(error.location(), parts));
        }
        if (event instanceof Event.Console console && console.level() == Event.Level.ERROR) {
            return Optional.of(
                    "console error " + parts.loggedLine(console.text(), LONGEST) + source(console.location(), parts));
        }
        return Optional.empty();
    }

    /** The address without its origin, if that is the page's. */
    private static String local(String url, MessageParts parts) {
        Matcher origin = ORIGIN.matcher(parts.pageUrl());
        return origin.find() && url.startsWith(origin.group() + "/") ? url.substring(origin.end()) : url;
    }

    private static String source(String location, MessageParts parts) {
        String bare = location.replaceFirst("[?#].*(?=:\\d+$)", "");
        String file = bare.substring(bare.lastIndexOf('/') + 1);
        return file.isEmpty() ? "" : " (" + parts.line(file.startsWith(":") ? "/" + file : file, LONGEST) + ")";
    }
}
