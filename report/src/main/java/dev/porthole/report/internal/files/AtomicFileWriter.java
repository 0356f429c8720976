package dev.porthole.report.internal.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import java.io.BufferedWriter;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;
import java.util.UUID;
import java.util.regex.Pattern;
import org.slf4j.LoggerFactory;

/** Text that streams into a file beside its place, and moves there only once it is complete. */
public final class AtomicFileWriter implements AutoCloseable {
    private final Path target;
    private final Path draft;
    private final Writer writer;

    public AtomicFileWriter(Path target) {
        this.target = target;
        this.draft = target.toAbsolutePath().resolveSibling(".porthole-" + UUID.randomUUID() + ".tmp");
        try {
            Path directory = Objects.requireNonNull(draft.getParent());
            if (!Files.isDirectory(directory)) {
                Files.createDirectories(directory);
            }
            // Not a channel: an interrupt would close that, and Ctrl-C must still leave a report.
            writer = new BufferedWriter(new OutputStreamWriter(new FileOutputStream(draft.toFile()), UTF_8));
        } catch (IOException e) {
            throw failed(e);
        }
    }

    public AtomicFileWriter append(String text) {
        try {
            writer.write(text);
            return this;
        } catch (IOException e) {
            throw failed(e);
        }
    }

    /** Puts all of the text on the disk, so that a full one fails here, before any file of a set has been replaced. */
    public AtomicFileWriter complete() {
        try {
            writer.close();
            return this;
        } catch (IOException e) {
            throw failed(e);
        }
    }

    public void publish() {
        complete();
        try {
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
        } catch (IOException e) {
            throw failed(e);
        }
    }

    /** Throws away what was not published. */
    @Override
    public void close() {
        try {
            try {
                writer.close();
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            LoggerFactory.getLogger(AtomicFileWriter.class).debug("Could not discard {}", draft, e);
        }
    }

    private PortholeException failed(IOException e) {
        String cause = e instanceof FileAlreadyExistsException
                ? e.getMessage() + " is not a directory"
                : String.valueOf(e.getMessage()).replaceFirst("^" + Pattern.quote(draft + " (") + "(.*)\\)$", "$1");
        return new PortholeException(
                ErrorCode.FILE_ERROR,
                "Cannot write " + target + ": " + cause + ". Free the place, or give another --out.",
                e);
    }
}
