package dev.porthole.engine.internal.read;

import static dev.porthole.engine.internal.script.ElementApi.ELEMENT;
import static dev.porthole.engine.internal.script.ElementApi.ListApi.ELEMENTS;

import dev.porthole.engine.FrameId;
import dev.porthole.engine.internal.CommandContext;
import dev.porthole.engine.internal.Lookup;
import dev.porthole.engine.internal.script.Call;
import dev.porthole.engine.internal.script.ElementApi.DrawnText;
import dev.porthole.port.Attempt;
import dev.porthole.port.Query;
import dev.porthole.port.extraction.FindElements;
import dev.porthole.port.extraction.Found;
import dev.porthole.port.extraction.NameTarget;
import dev.porthole.port.extraction.ReadAttribute;
import dev.porthole.port.extraction.ReadHtml;
import dev.porthole.port.extraction.ReadTable;
import dev.porthole.port.extraction.ReadText;
import dev.porthole.port.extraction.ReadValue;
import dev.porthole.port.extraction.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Reads a value from the element that a target names, waiting for it to appear. */
final class ValueReaders {
    static final String ANY = "any";
    static final String FIELD = "field";
    static final String LIST = "list";

    private ValueReaders() {}

    static Attempt<String> text(ReadText command, CommandContext context) {
        return read(context, command.target(), ANY, ELEMENT.text(), found -> {
            Optional<FrameId> inside =
                    found.value().frame() ? context.childFrame(found.frame(), found.handle()) : Optional.empty();
            return inside.isEmpty()
                    ? found.value().text()
                    : context.callOnRoot(inside.get(), ELEMENT.text())
                            .map(DrawnText::text)
                            .orElse("");
        });
    }

    static Attempt<String> html(ReadHtml command, CommandContext context) {
        boolean outer = command.options().isOn(ReadHtml.OUTER);
        return read(context, command.target(), ANY, ELEMENT.html(outer), Lookup.Found::value);
    }

    static Attempt<Optional<String>> attribute(ReadAttribute command, CommandContext context) {
        return read(context, command.target(), ANY, ELEMENT.attribute(command.name()), Lookup.Found::value);
    }

    static Attempt<String> value(ReadValue command, CommandContext context) {
        return read(context, command.target(), FIELD, ELEMENT.value(), Lookup.Found::value);
    }

    static Attempt<Table> table(ReadTable command, CommandContext context) {
        return read(context, command.target(), "scope", ELEMENT.table(), Lookup.Found::value);
    }

    static Attempt<Query> target(NameTarget command, CommandContext context) {
        return read(
                context,
                command.target(),
                "click",
                ELEMENT.query(),
                found -> context.queryInTab(found.frame(), found.value()));
    }

    static Attempt<List<Found>> elements(FindElements command, CommandContext context) {
        var lookup = context.all(
                command.target(), LIST, ELEMENTS.found(command.options().isOn(FindElements.REFS)));
        if (lookup instanceof Lookup.Ambiguous) {
            return Attempt.notReady(LookupFailures.explain(context, command.target(), LIST, lookup));
        }
        List<Found> all = new ArrayList<>();
        if (lookup instanceof Lookup.FoundAll<List<Found>> frames) {
            frames.found().forEach(frame -> all.addAll(inTab(context, frame.frame(), frame.value())));
        }
        return Attempt.done(List.copyOf(all));
    }

    static <T, R> Attempt<R> read(
            CommandContext context, Query target, String purpose, Call<T> call, Function<Lookup.Found<T>, R> result) {
        Lookup<T> lookup = context.one(target, purpose, call);
        return lookup instanceof Lookup.Found<T> found
                ? Attempt.done(result.apply(found))
                : Attempt.notReady(LookupFailures.explain(context, target, purpose, lookup));
    }

    private static List<Found> inTab(CommandContext context, FrameId frame, List<Found> found) {
        var elements = context.elementsInTab(
                        frame, found.stream().map(Found::element).toList())
                .iterator();
        return found.stream()
                .map(each -> new Found(elements.next(), each.text(), each.attributes(), each.visible(), each.ref()))
                .toList();
    }
}
