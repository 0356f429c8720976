package dev.porthole.engine.internal.read;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.engine.FrameId;
import dev.porthole.engine.internal.Json;
import dev.porthole.engine.internal.Visit;
import dev.porthole.port.Attempt;
import dev.porthole.port.extraction.Snapshot;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** Joins the snapshots of a document and of its frames. */
final class Snapshots {
    static final int EVERY_LEVEL = 1000;

    private final Visit visit;
    private final boolean refs;

    private Snapshots(Visit visit, boolean refs) {
        this.visit = visit;
        this.refs = refs;
    }

    static Attempt<String> take(Snapshot command, Visit visit) {
        int depth = command.options().get(Snapshot.DEPTH).orElse(EVERY_LEVEL);
        if (depth < 1) {
            throw new PortholeException(
                    ErrorCode.INVALID_ARGUMENT, "A snapshot's depth must be 1 or more, not " + depth + ".");
        }
        var snapshots =
                new Snapshots(visit, command.options().get(Snapshot.REFS).orElse(true));
        return Readings.read(
                visit,
                command.target(),
                "scope",
                "snapshot",
                snapshots.args(depth),
                found -> String.join("\n", snapshots.lines(found.frame(), found.value(), depth)));
    }

    private Object args(int depth) {
        return Json.object("depth", depth, "refs", refs);
    }

    private List<String> lines(FrameId frame, JsonNode sheet, int depth) {
        List<String> lines = new ArrayList<>(Readings.strings(sheet.path("lines")));
        int inserted = 0;
        for (JsonNode iframe : sheet.path("frames")) {
            int level = iframe.path("level").asInt();
            List<String> inner = visit.childFrame(frame, iframe.path("handle").asString())
                    .map(child -> lines(
                            child,
                            Readings.wholeDocument(visit, child, "snapshot", args(depth - level)),
                            depth - level))
                    .orElse(List.of());
            if (!inner.isEmpty()) {
                int line = iframe.path("line").asInt() + inserted;
                lines.set(line, lines.get(line) + ":");
                lines.addAll(
                        line + 1,
                        inner.stream().map(text -> "  ".repeat(level) + text).toList());
                inserted += inner.size();
            }
        }
        return lines;
    }
}
