package dev.porthole.engine.shared.session;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.port.Attempt;
import dev.porthole.port.Deadline;
import dev.porthole.port.Handlers;
import dev.porthole.port.Ok;
import dev.porthole.port.TabId;
import dev.porthole.port.extraction.ScriptResult;
import dev.porthole.port.storage.ClearStorage;
import dev.porthole.port.storage.ReadStorage;
import dev.porthole.port.storage.StorageArea;
import dev.porthole.port.storage.WriteStorage;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/** Reads, writes and clears a page's local and session storage, on any backend that can run a script. */
public final class StorageCommands {
    private final Handlers elements;

    private StorageCommands(Handlers elements) {
        this.elements = elements;
    }

    /** Returns handlers that work through the {@code Evaluate} handler among {@code elements}. */
    public static Handlers handlers(Handlers elements) {
        var commands = new StorageCommands(elements);
        return Handlers.builder()
                .on(ReadStorage.class, commands::read)
                .on(WriteStorage.class, commands::write)
                .on(ClearStorage.class, commands::clear, ClearStorage.KEY)
                .build();
    }

    private Attempt<Map<String, String>> read(ReadStorage command, Deadline deadline) {
        return run(command.tab(), command.area(), "read", List.of(), deadline, StorageCommands::items);
    }

    private Attempt<Ok> write(WriteStorage command, Deadline deadline) {
        List<List<String>> pairs = command.items().entrySet().stream()
                .map(item -> List.of(item.getKey(), item.getValue()))
                .toList();
        return run(command.tab(), command.area(), "write", pairs, deadline, none -> Ok.OK);
    }

    private Attempt<Ok> clear(ClearStorage command, Deadline deadline) {
        List<List<String>> keys =
                command.options().get(ClearStorage.KEY).map(List::of).stream().toList();
        return run(command.tab(), command.area(), keys.isEmpty() ? "clear" : "remove", keys, deadline, none -> Ok.OK);
    }

    private <R> Attempt<R> run(
            TabId tab,
            StorageArea area,
            String verb,
            List<List<String>> pairs,
            Deadline deadline,
            Function<List<?>, R> result) {
        var attempt = PageFunction.STORAGE.run(elements, tab, List.of(area.name(), verb, pairs), deadline);
        if (attempt instanceof Attempt.NotReady<ScriptResult> notReady) {
            return Attempt.notReady(notReady.problem());
        }
        Object value = ((Attempt.Done<ScriptResult>) attempt).value().value();
        if (value instanceof List<?> items) {
            return Attempt.done(result.apply(items));
        }
        if ("full".equals(value)) {
            throw new PortholeException(
                    ErrorCode.LIMIT_EXCEEDED,
                    "The items do not fit in the browser's storage for this origin, so none was stored. Store less.");
        }
        throw new PortholeException(
                ErrorCode.INVALID_ARGUMENT, "This page has no origin, and so no storage. Open a web page first.");
    }

    private static Map<String, String> items(List<?> pairs) {
        Map<String, String> items = new TreeMap<>();
        for (Object pair : pairs) {
            List<?> parts = (List<?>) pair;
            items.put((String) parts.get(0), (String) parts.get(1));
        }
        return Collections.unmodifiableMap(items);
    }
}
