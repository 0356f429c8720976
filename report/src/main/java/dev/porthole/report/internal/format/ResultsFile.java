package dev.porthole.report.internal.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.engine.shared.JsonMappers;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A results file of a version that this release reads. */
public record ResultsFile(Path file, RunHeader run) {
    public static final String NAME = "results.ndjson";

    public static ResultsFile in(Path directory) {
        Path file = directory.resolve(NAME);
        if (!Files.isRegularFile(file)) {
            throw new PortholeException(
                    ErrorCode.FILE_ERROR,
                    directory + " has no " + NAME + ". Give a directory that porthole run wrote as its --out.");
        }
        return at(file);
    }

    public static ResultsFile at(Path file) {
        if (!Files.isRegularFile(file)) {
            throw new PortholeException(
                    ErrorCode.FILE_ERROR, "There is no " + file + ". Give the " + NAME + " of an earlier run.");
        }
        try (BufferedReader lines = Files.newBufferedReader(file, UTF_8)) {
            JsonNode first = ReportJson.MAPPER.readTree(Objects.requireNonNullElse(lines.readLine(), "{}"));
            if (!first.path("format").asString("").equals(RunHeader.FORMAT)) {
                throw notResults(file, new IOException("no format line"));
            }
            if (first.path("version").asInt(0) != RunHeader.VERSION) {
                throw new PortholeException(
                        ErrorCode.FILE_ERROR,
                        "%s has format version %s, and this Porthole reads version %d. Use the release that wrote it."
                                .formatted(file, first.path("version"), RunHeader.VERSION));
            }
            return new ResultsFile(file, JsonMappers.bind(ReportJson.MAPPER, first, RunHeader.class));
        } catch (IOException | JacksonException e) {
            throw notResults(file, e);
        }
    }

    /** Reads the results, holding only one at a time. */
    public void forEach(Consumer<Result> action) {
        ReportJson.forEachObject(file, line -> {
            if (!line.has("format")) {
                for (JsonNode attempt : line.path("attempts")) {
                    attempt.path("steps").forEach(step -> complete(step.asObject()));
                }
                action.accept(JsonMappers.bind(ReportJson.MAPPER, line, Result.class));
            }
        });
    }

    /** Adds, empty, the fields that the steps of earlier releases lack. */
    private static void complete(ObjectNode step) {
        List.of("table", "openRequests", "waits", "marks", "steps").forEach(step::withArrayProperty);
        List.of("docString", "missingBefore", "missingAfter")
                .forEach(name -> step.putIfAbsent(name, step.stringNode("")));
    }

    private static PortholeException notResults(Path file, Exception cause) {
        return new PortholeException(
                ErrorCode.FILE_ERROR,
                file + " cannot be read as Porthole's results. Copy it again, or repeat its run.",
                cause);
    }
}
