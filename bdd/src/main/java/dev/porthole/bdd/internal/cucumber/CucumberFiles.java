package dev.porthole.bdd.internal.cucumber;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.report.shared.Report;
import io.cucumber.core.plugin.JsonFormatter;
import io.cucumber.core.plugin.MessageFormatter;
import io.cucumber.messages.types.Envelope;
import io.cucumber.plugin.ConcurrentEventListener;
import io.cucumber.plugin.event.EventHandler;
import io.cucumber.plugin.event.EventPublisher;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Drafts of {@code cucumber.json} and {@code messages.ndjson}, by Cucumber's own formatters and not yet masked. */
public final class CucumberFiles implements AutoCloseable {
    private final Map<String, Path> drafts = new LinkedHashMap<>();

    private CucumberFiles() {}

    public static CucumberFiles draft(List<Envelope> messages) {
        var files = new CucumberFiles();
        try {
            files.write("cucumber.json", JsonFormatter::new, messages);
            files.write("messages.ndjson", MessageFormatter::new, messages);
            return files;
        } catch (IOException | IllegalStateException e) {
            files.close();
            throw new PortholeException(ErrorCode.FILE_ERROR, "Cannot write Cucumber's reports: " + e.getMessage(), e);
        }
    }

    public void copyTo(Report report) {
        drafts.forEach((name, draft) -> report.copyMasked(draft, name));
    }

    private void write(String name, Function<OutputStream, ConcurrentEventListener> formatter, List<Envelope> messages)
            throws IOException {
        Path draft = Files.createTempFile("porthole-", name);
        drafts.put(name, draft);
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(draft))) {
            formatter.apply(out).setEventPublisher(new Replay(messages));
        }
    }

    @Override
    public void close() {
        drafts.values().forEach(draft -> draft.toFile().delete());
    }

    /** Gives a formatter all messages as soon as it asks for them. */
    private record Replay(List<Envelope> messages) implements EventPublisher {
        @Override
        public <T> void registerHandlerFor(Class<T> type, EventHandler<T> handler) {
            messages.stream().filter(type::isInstance).map(type::cast).forEach(handler::receive);
        }

        @Override
        public <T> void removeHandlerFor(Class<T> type, EventHandler<T> handler) {
            // None is kept.
        }
    }
}
