package dev.porthole.engine.shared.session;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.engine.ElementCommands;
import dev.porthole.engine.PageDriver;
import dev.porthole.engine.shared.Json;
import dev.porthole.port.Attempt;
import dev.porthole.port.Deadline;
import dev.porthole.port.Handlers;
import dev.porthole.port.TabId;
import dev.porthole.port.extraction.ScriptResult;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tools.jackson.databind.JsonNode;

/** The IndexedDB databases of the origin that a tab shows, each as the JSON that a saved state holds. */
public record Databases(TabId tab, PageDriver driver) {
    private static final Logger LOG = LoggerFactory.getLogger(Databases.class);

    /** Logs a warning for what it has to leave out. */
    public List<JsonNode> read(Deadline deadline) {
        JsonNode read = Json.MAPPER.readTree(run(null, deadline));
        read.path("omitted").forEach(what -> LOG.warn("The saved state leaves out {}.", what.asString()));
        return read.path("databases").valueStream().toList();
    }

    /** Adds the records to what is there, and creates or upgrades a database that needs it. */
    public void write(List<JsonNode> databases, Deadline deadline) {
        String failure = databases.isEmpty() ? "" : run(Json.write(databases), deadline);
        if (!failure.isEmpty()) {
            throw new PortholeException(
                    ErrorCode.FILE_ERROR,
                    "Cannot load the IndexedDB database " + failure
                            + ". Load the state before the first page opens, or save it again.");
        }
    }

    private String run(@Nullable String json, Deadline deadline) {
        Handlers elements = ElementCommands.handlers(id -> driver);
        var attempt = PageFunction.DATABASES.run(elements, tab, Collections.singletonList(json), deadline);
        if (attempt instanceof Attempt.NotReady<ScriptResult> notReady) {
            throw new PortholeException(notReady.problem());
        }
        return String.valueOf(((Attempt.Done<ScriptResult>) attempt).value().value());
    }
}
