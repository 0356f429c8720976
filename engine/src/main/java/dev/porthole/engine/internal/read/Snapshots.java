package dev.porthole.engine.internal.read;

import static dev.porthole.engine.internal.script.ElementApi.ELEMENT;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.engine.FrameId;
import dev.porthole.engine.internal.CommandContext;
import dev.porthole.engine.internal.script.ElementApi.FrameLine;
import dev.porthole.engine.internal.script.ElementApi.Sheet;
import dev.porthole.port.extraction.Snapshot;
import java.util.ArrayList;
import java.util.List;

/** Joins the snapshots of a document and of its frames. */
record Snapshots(CommandContext context, boolean refs) {
    static final int EVERY_LEVEL = 1000;

    static String take(Snapshot command, CommandContext context) {
        int depth = command.options().get(Snapshot.DEPTH).orElse(EVERY_LEVEL);
        if (depth < 1) {
            throw new PortholeException(
                    ErrorCode.INVALID_ARGUMENT, "A snapshot's depth must be 1 or more, not " + depth + ".");
        }
        boolean refs = command.options().get(Snapshot.REFS).orElse(true);
        var found = LookupFailures.requireOne(context, command.target(), "scope", ELEMENT.snapshot(depth, refs));
        return String.join("\n", new Snapshots(context, refs).lines(found.frame(), found.value(), depth));
    }

    private List<String> lines(FrameId frame, Sheet sheet, int depth) {
        List<String> lines = new ArrayList<>(sheet.lines());
        int inserted = 0;
        for (FrameLine iframe : sheet.frames()) {
            int level = iframe.level();
            List<String> inner = context.childFrame(frame, iframe.handle())
                    .flatMap(child -> context.callOnRoot(child, ELEMENT.snapshot(depth - level, refs))
                            .map(root -> lines(child, root, depth - level)))
                    .orElse(List.of());
            if (!inner.isEmpty()) {
                int line = iframe.line() + inserted;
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
