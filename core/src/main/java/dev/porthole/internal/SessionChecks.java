package dev.porthole.internal;

import dev.porthole.ErrorCode;
import dev.porthole.port.Event;
import dev.porthole.port.EventLog;
import dev.porthole.port.Problem;
import dev.porthole.port.TabId;
import dev.porthole.port.dialog.Dialog;
import dev.porthole.port.navigation.ReadResponse;
import dev.porthole.port.navigation.Response;
import dev.porthole.port.network.UrlPattern;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a check can learn from outside the page, each with the words for what it saw. */
public final class SessionChecks {
    private static final int MOST_LISTED = 5;

    /**
     * One look at a fact.
     *
     * @param forGood whether it can never stop holding, so that waiting for that is useless
     */
    public record Seen(boolean holds, boolean forGood, String sought, String saw) {
        public Problem problem(boolean negated) {
            return Problem.of(ErrorCode.CHECK_FAILED)
                    .with(Problem.REASON, "Expected " + (negated ? "no " : "a ") + sought + ", but " + saw);
        }
    }

    private SessionChecks() {}

    public static Supplier<Seen> status(TabId tab, Function<ReadResponse, Response> port, int status) {
        return () -> {
            Response response = port.apply(new ReadResponse(tab));
            return new Seen(
                    response.status() == status,
                    false,
                    "response with status " + status,
                    response.url() + " answered " + response.status() + ".");
        };
    }

    public static Supplier<Seen> responseContaining(TabId tab, Function<ReadResponse, Response> port, String text) {
        return () -> {
            Response response = port.apply(new ReadResponse(tab, ReadResponse.BODY.is(true)));
            boolean holds = response.body().toLowerCase(Locale.ROOT).contains(text.toLowerCase(Locale.ROOT));
            return new Seen(
                    holds,
                    false,
                    "response containing \"" + text + "\"",
                    "that of " + response.url() + (holds ? " contains it." : " does not."));
        };
    }

    public static Seen dialog(Dialog dialog, String message) {
        boolean holds = plain(dialog.message()).equals(plain(message));
        return new Seen(holds, true, "dialog that says \"" + message + "\"", "it says \"" + dialog.message() + "\".");
    }

    public static Supplier<Seen> consoleErrors(EventLog events) {
        return () -> {
            List<String> errors = events.since(0, Event.class).stream()
                    .flatMap(SessionChecks::errorText)
                    .toList();
            return new Seen(!errors.isEmpty(), true, "console error", "the page logged" + listed(errors));
        };
    }

    public static Supplier<Seen> request(EventLog events, String method, UrlPattern pattern, String bodyPart) {
        String sought = (method.isEmpty() ? "" : method + " ") + "request to \"" + pattern + "\""
                + (bodyPart.isEmpty() ? "" : " containing \"" + bodyPart + "\"");
        return () -> {
            List<Event.Request> all = events.since(0, Event.Request.class);
            List<Event.Request> there = all.stream()
                    .filter(request -> pattern.matches(request.url()))
                    .toList();
            List<Event.Request> fitting = there.stream()
                    .filter(request -> (method.isEmpty() || request.method().equalsIgnoreCase(method))
                            && request.body().contains(bodyPart))
                    .toList();
            List<Event.Request> nearest = !fitting.isEmpty()
                    ? fitting
                    : !there.isEmpty() ? there : all.subList(Math.max(0, all.size() - MOST_LISTED), all.size());
            List<String> lines = nearest.stream()
                    .map(request ->
                            request.method() + " " + request.url() + (bodyPart.isEmpty() ? "" : " " + request.body()))
                    .toList();
            return new Seen(!fitting.isEmpty(), true, sought, "the page sent" + listed(lines));
        };
    }

    /**
     * For a check that a request was not made. One that is still open is not in the log, and its body is not known.
     *
     * @param open each a method, a space and a URL
     */
    public static Seen orStillOpen(Seen logged, List<String> open, String method, UrlPattern pattern) {
        List<String> fitting = open.stream()
                .filter(request -> {
                    String[] parts = request.split(" ", 2);
                    return (method.isEmpty() || parts[0].equalsIgnoreCase(method)) && pattern.matches(parts[1]);
                })
                .toList();
        return logged.holds() || fitting.isEmpty()
                ? logged
                : new Seen(true, false, logged.sought(), "this is still open" + listed(fitting));
    }

    /** A cookie or a stored item. Values that were not asked about stay out of the message: they may be credentials. */
    public static Supplier<Seen> item(
            String noun, Supplier<List<Map.Entry<String, String>>> items, String name, @Nullable String value) {
        String sought = noun + " \"" + name + "\"" + (value == null ? "" : " with the value \"" + value + "\"");
        return () -> {
            List<Map.Entry<String, String>> all = items.get();
            List<String> values = all.stream()
                    .filter(item -> item.getKey().equals(name))
                    .map(Map.Entry::getValue)
                    .toList();
            if (values.isEmpty()) {
                List<String> names =
                        all.stream().map(Map.Entry::getKey).sorted().toList();
                return new Seen(false, false, sought, "the names are" + listed(names));
            }
            return new Seen(
                    value == null || values.contains(value),
                    false,
                    sought,
                    value == null ? "it is there." : "its value is \"" + values.get(0) + "\".");
        };
    }

    private static Stream<String> errorText(Event event) {
        if (event instanceof Event.PageError error) {
            return Stream.of(located(error.message(), error.location()));
        }
        return event instanceof Event.Console console && console.level() == Event.Level.ERROR
                ? Stream.of(located(console.text(), console.location()))
                : Stream.empty();
    }

    private static String located(String text, String location) {
        return text.lines().findFirst().orElse("") + (location.isEmpty() ? "" : " (" + location + ")");
    }

    private static String listed(List<String> lines) {
        if (lines.isEmpty()) {
            return " none.";
        }
        String more = lines.size() > MOST_LISTED ? "\n  and " + (lines.size() - MOST_LISTED) + " more" : "";
        return lines.stream().limit(MOST_LISTED).collect(Collectors.joining("\n  ", ":\n  ", more));
    }

    private static String plain(String text) {
        return text.replaceAll("[\\h\\v]+", " ").strip();
    }
}
