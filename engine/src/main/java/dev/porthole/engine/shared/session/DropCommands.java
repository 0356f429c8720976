package dev.porthole.engine.shared.session;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.port.Attempt;
import dev.porthole.port.Bytes;
import dev.porthole.port.Deadline;
import dev.porthole.port.Handlers;
import dev.porthole.port.Ok;
import dev.porthole.port.Point;
import dev.porthole.port.extraction.ScriptResult;
import dev.porthole.port.interaction.DropFile;
import dev.porthole.shared.MediaTypes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Drops a file on a page, on any backend that can run a script. */
public final class DropCommands {
    private static final long LARGEST = 16 << 20;

    private DropCommands() {}

    /** Returns a handler that works through the {@code Evaluate} handler among {@code elements}. */
    public static Handlers handlers(Handlers elements) {
        return Handlers.builder()
                .on(DropFile.class, (command, deadline) -> drop(command, elements, deadline), DropFile.UNVERIFIED)
                .build();
    }

    private static Attempt<Ok> drop(DropFile command, Handlers elements, Deadline deadline) {
        Path file = command.file();
        Point at = command.at();
        List<?> arguments = List.of(
                at.x(),
                at.y(),
                String.valueOf(file.getFileName()),
                MediaTypes.of(file),
                read(file).toBase64());
        var attempt = PageFunction.DROP.run(elements, command.tab(), arguments, deadline);
        if (attempt instanceof Attempt.NotReady<ScriptResult> notReady) {
            return Attempt.notReady(notReady.problem());
        }
        String place = "(" + Math.round(at.x()) + ", " + Math.round(at.y()) + ")";
        return switch (String.valueOf(
                ((Attempt.Done<ScriptResult>) attempt).value().value())) {
            case "taken" -> Attempt.done(Ok.OK);
            case "outside" ->
                throw new PortholeException(
                        ErrorCode.INVALID_ARGUMENT, "The point " + place + " is outside the viewport.");
            case "foreign" ->
                throw rejected("A frame of another origin is at " + place + ", and a drop cannot enter it.");
            default -> {
                if (!command.isUnverified()) {
                    throw rejected("Nothing at " + place + " takes a dropped file.");
                }
                yield Attempt.done(Ok.OK);
            }
        };
    }

    private static Bytes read(Path file) {
        try {
            if (Files.size(file) > LARGEST) {
                throw new PortholeException(
                        ErrorCode.LIMIT_EXCEEDED,
                        file + " is larger than the " + (LARGEST >> 20)
                                + " MiB that can be dropped. Give it to a file input.");
            }
            return Bytes.of(Files.readAllBytes(file));
        } catch (IOException e) {
            throw new PortholeException(
                    ErrorCode.FILE_ERROR,
                    "The file to drop, " + file.toAbsolutePath()
                            + (Files.exists(file) ? ", cannot be read." : ", does not exist."),
                    e);
        }
    }

    private static PortholeException rejected(String reason) {
        return new PortholeException(
                ErrorCode.UPLOAD_REJECTED, reason + " Choose another place, or give the file to a file input.");
    }
}
