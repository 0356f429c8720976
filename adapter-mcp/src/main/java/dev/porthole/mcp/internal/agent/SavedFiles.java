package dev.porthole.mcp.internal.agent;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.mcp.internal.tool.Arguments;
import dev.porthole.port.Bytes;
import dev.porthole.shared.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;

/** The files that one client has written. They stay on disk, and it can read those that it captured as resources. */
public final class SavedFiles {
    public static final String URI_PREFIX = "porthole://files/";

    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss").withZone(ZoneOffset.UTC);

    /** A captured file. */
    public record Capture(Path file, String mediaType) {}

    /** Tells whether a file has been changed since. */
    private record Stamp(long modified, long size) {
        static Stamp of(Path file) {
            return new Stamp(file.toFile().lastModified(), file.toFile().length());
        }
    }

    private final Workspace workspace;
    private final Map<String, Capture> byName = new HashMap<>();
    /** The client's own files, each as it left it. The present call's have no stamp yet. */
    private final Map<Path, Optional<Stamp>> own = new HashMap<>();

    SavedFiles(Workspace workspace) {
        this.workspace = workspace;
    }

    /** Such names sort by time. */
    public static String uniqueName() {
        return TIME.format(Instant.now()) + "-" + UUID.randomUUID().toString().substring(0, 8);
    }

    /** Writes a file under a name of its own, and says where it is. */
    public String keep(String name, String mediaType, Bytes content) {
        return offer(save(name, mediaType, content), mediaType);
    }

    /** The same, for a reply that says where in its own way. */
    public Path save(String name, String mediaType, Bytes content) {
        Path file = placeFor(name);
        content.savePrivatelyTo(file);
        offer(file, mediaType);
        return file;
    }

    /** Writes a file that a page is to get, and so must have exactly this name. */
    public Path handOver(String name, Bytes content) {
        if (!name.matches("[^/\\\\:*?\"<>|\\p{Cntrl}]{1,100}") || name.matches("[. ]+")) {
            throw Arguments.refusal(
                    "Send a file name of at most 100 characters, with no directory, such as image.png.");
        }
        Path file = placeFor("upload").resolve(name);
        content.savePrivatelyTo(file);
        return file;
    }

    /** Keeps a file that would be gone once the session closes. */
    public String keep(String name, Path source) {
        Path file = placeFor(name);
        try {
            Files.createDirectories(file.getParent());
            Files.copy(source, file);
        } catch (IOException e) {
            throw new PortholeException(
                    ErrorCode.FILE_ERROR,
                    "Cannot write " + file + ": " + e.getMessage() + ". Choose another directory with --out.",
                    e);
        }
        return offer(file, "application/octet-stream");
    }

    private Path placeFor(String name) {
        String unique = UUID.randomUUID().toString().substring(0, 8) + "-" + name.replaceAll("[^\\w.-]", "_");
        return workspace.writable(workspace.out().resolve("captures").resolve(unique));
    }

    private String offer(Path file, String mediaType) {
        String name = String.valueOf(file.getFileName());
        byName.put(name, new Capture(file, mediaType));
        return "Saved " + file + " (resource " + URI_PREFIX + name + ").";
    }

    public Optional<Capture> find(String name) {
        return Optional.ofNullable(byName.get(name));
    }

    /** Writes to a path that the client chose. */
    public String write(Path file, Consumer<Path> writer) {
        Path absolute = claim(file);
        writer.accept(absolute);
        return "Wrote " + absolute + ".";
    }

    /** Whether this absolute path names a file that the client did not write, or that was edited after its write. */
    public boolean isAnothers(Path file) {
        Optional<Stamp> left = own.get(file);
        return Files.exists(file)
                && (left == null || !left.map(Stamp.of(file)::equals).orElse(true));
    }

    /** Takes a path for the client to write. It may replace a file of its own, and no other. */
    Path claim(Path file) {
        Path absolute = workspace.writable(file);
        if (isAnothers(absolute)) {
            throw Arguments.refusal(file + " exists already, and is left as it is. Send another path.");
        }
        own.put(absolute, Optional.empty());
        return absolute;
    }

    /** Notes how a call has left the files that it took, so that a later edit is noticed. */
    void endCall() {
        own.replaceAll((file, stamp) -> stamp.or(() -> Optional.of(Stamp.of(file))));
    }
}
