package dev.porthole.devtools.shared.grid;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.port.Deadline;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.Map;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import tools.jackson.databind.JsonNode;

/** Moves files to and from the node of one Grid session, each as a zip of one entry. */
final class GridFiles {
    private static final long LARGEST_UPLOAD = 50L * 1024 * 1024;
    private static final Duration TRANSFER_TIME = Duration.ofMinutes(10);

    private final WebDriverClient grid;
    private final String sessionPath;

    GridFiles(WebDriverClient grid, String sessionPath) {
        this.grid = grid;
        this.sessionPath = sessionPath;
    }

    /** Returns the path under which the browser can read the file. */
    String send(Path file) {
        try {
            if (Files.size(file) > LARGEST_UPLOAD) {
                throw new PortholeException(
                        ErrorCode.LIMIT_EXCEEDED,
                        file + " is larger than the 50 MiB that can be sent to a Grid's node. Use a smaller file.");
            }
            var zip = new ByteArrayOutputStream();
            try (var out = new ZipOutputStream(Base64.getEncoder().wrap(zip))) {
                out.setLevel(Deflater.BEST_SPEED);
                out.putNextEntry(new ZipEntry(String.valueOf(file.getFileName())));
                Files.copy(file, out);
            }
            return grid.ask(
                            "POST",
                            sessionPath + "/se/file",
                            Map.of("file", zip.toString(UTF_8)),
                            Deadline.after(TRANSFER_TIME))
                    .asString("");
        } catch (IOException e) {
            throw new PortholeException(
                    ErrorCode.BROWSER_ERROR, "Cannot send " + file + " to the Grid's node: " + e.getMessage() + ".", e);
        }
    }

    /** Brings a finished download, which the browser wrote to the path, to the target. */
    void fetch(String path, Path target) throws IOException {
        String name = path.replaceFirst("^.*[/\\\\]", "");
        JsonNode answer =
                grid.ask("POST", sessionPath + "/se/files", Map.of("name", name), Deadline.after(TRANSFER_TIME));
        byte[] zip = Base64.getMimeDecoder().decode(answer.path("contents").asString(""));
        try (var in = new ZipInputStream(new ByteArrayInputStream(zip))) {
            if (in.getNextEntry() == null) {
                throw new IOException("the node sent no file");
            }
            Files.copy(in, target);
        }
    }
}
