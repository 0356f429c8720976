package dev.porthole.shared;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.UUID;
import org.slf4j.LoggerFactory;

/** Writes a file beside its place and then moves it there, so that a reader never sees half of it. */
public final class AtomicFile implements AutoCloseable {
    private final Path file;
    private final String advice;
    private final Path draft;
    private final OutputStream out;

    /** @param advice a sentence that ends the message of a failure, or nothing */
    public AtomicFile(Path file, boolean ownerOnly, String advice) {
        this.file = file;
        this.advice = advice;
        this.draft = file.toAbsolutePath().resolveSibling(".porthole-" + UUID.randomUUID() + ".tmp");
        try {
            if (Files.isDirectory(file)) {
                throw new IOException("it is a directory");
            }
            Path directory = requireNonNull(draft.getParent());
            // Some JDKs refuse to "create" a link to a directory.
            if (!Files.isDirectory(directory)) {
                Files.createDirectories(directory);
            }
            if (ownerOnly && draft.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                Files.createFile(
                        draft, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
            }
            // Not a FileChannel: an interrupt would close that, and Ctrl-C must still leave a report.
            out = new BufferedOutputStream(Files.newOutputStream(draft));
        } catch (IOException e) {
            throw failed(e);
        }
    }

    public static void write(Path file, byte[] content, boolean ownerOnly) {
        try (var atomic = new AtomicFile(file, ownerOnly, "")) {
            atomic.append(content).publish();
        }
    }

    public AtomicFile append(String text) {
        return append(text.getBytes(UTF_8));
    }

    private AtomicFile append(byte[] content) {
        try {
            out.write(content);
            return this;
        } catch (IOException e) {
            throw failed(e);
        }
    }

    /** Puts all of the content on the disk, so that a full one fails here, before any file of a set has been replaced. */
    public void complete() {
        try {
            out.close();
        } catch (IOException e) {
            throw failed(e);
        }
    }

    public void publish() {
        try {
            out.close();
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
        } catch (IOException e) {
            throw failed(e);
        }
    }

    /** Throws away what was not published. */
    @Override
    public void close() {
        try {
            try {
                out.close();
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            LoggerFactory.getLogger(AtomicFile.class).debug("Could not discard {}", draft, e);
        }
    }

    private PortholeException failed(IOException e) {
        String message = "Cannot write " + file + ": " + causeOf(e) + ". " + advice;
        return new PortholeException(ErrorCode.FILE_ERROR, message.strip(), e);
    }

    /** Without the draft's name, which would mean nothing to the reader. */
    private static String causeOf(IOException e) {
        if (e instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (e instanceof FileAlreadyExistsException) {
            return e.getMessage() + " is not a directory";
        }
        return e instanceof FileSystemException refused && refused.getReason() != null
                ? refused.getReason()
                : String.valueOf(e.getMessage());
    }
}
