package dev.porthole.report.internal.format;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.engine.shared.JsonMappers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.function.Consumer;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** JSON as the reports' files need it. */
public final class ReportJson {
    public static final JsonMapper MAPPER = JsonMappers.builder()
            .disable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
            .build();

    private ReportJson() {}

    /** Reads the objects of an NDJSON file, or of a file that is one array, holding only one at a time. */
    public static void forEachObject(Path file, Consumer<JsonNode> action) {
        try (JsonParser parser = MAPPER.createParser(Files.newInputStream(file))) {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                if (token == JsonToken.START_OBJECT) {
                    action.accept(MAPPER.readTree(parser));
                }
            }
        } catch (IOException e) {
            String cause = e instanceof NoSuchFileException ? "there is no such file" : "it may not be read";
            throw new PortholeException(ErrorCode.FILE_ERROR, "Cannot read " + file + ": " + cause + ".", e);
        } catch (JacksonException e) {
            throw new PortholeException(
                    ErrorCode.FILE_ERROR, file + " is damaged or cut short. Copy it again, or repeat its run.", e);
        }
    }
}
