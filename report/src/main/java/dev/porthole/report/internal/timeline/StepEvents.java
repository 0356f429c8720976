package dev.porthole.report.internal.timeline;

import dev.porthole.port.Event;
import dev.porthole.report.internal.format.Step;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The events of one step, as the report lists them. Bodies are left out: they carry what nobody declared a secret. */
record StepEvents(UnaryOperator<String> mask, List<Event> events) {
    List<Step.Message> messages() {
        return events.stream().flatMap(this::messageOf).toList();
    }

    List<Step.Request> requests() {
        return events.stream()
                .filter(Event.Request.class::isInstance)
                .map(Event.Request.class::cast)
                .map(request -> new Step.Request(
                        request.method(),
                        mask.apply(request.url()),
                        request.type(),
                        request.status(),
                        request.failure(),
                        request.failed(),
                        request.took().toMillis()))
                .toList();
    }

    private Stream<Step.Message> messageOf(Event event) {
        if (event instanceof Event.Console console) {
            String level = console.level().name().toLowerCase(Locale.ROOT);
            return Stream.of(new Step.Message(level, mask.apply(console.text()), console.location()));
        }
        if (event instanceof Event.PageError error) {
            return Stream.of(new Step.Message("error", "Uncaught " + mask.apply(error.message()), error.location()));
        }
        if (event instanceof Event.DialogOpened opened) {
            return Stream.of(
                    new Step.Message("dialog", mask.apply(opened.dialog().message()), ""));
        }
        return event instanceof Event.TabCrashed
                ? Stream.of(new Step.Message("error", "The tab crashed.", ""))
                : Stream.empty();
    }
}
