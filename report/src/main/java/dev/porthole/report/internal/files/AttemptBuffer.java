package dev.porthole.report.internal.files;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import org.jspecify.annotations.Nullable;

/** Holds attempts in a temporary file that only this user can read, until the report is written. */
public final class AttemptBuffer implements AutoCloseable {
    /** Where one attempt is. */
    public record Place(long offset, int length) {}

    private @Nullable RandomAccessFile content;

    public Place add(byte[] bytes) {
        try {
            RandomAccessFile file = content();
            long end = file.length();
            file.seek(end);
            file.write(bytes);
            return new Place(end, bytes.length);
        } catch (IOException e) {
            throw failed(e);
        }
    }

    public byte[] read(Place place) {
        try {
            byte[] bytes = new byte[place.length()];
            content().seek(place.offset());
            content().readFully(bytes);
            return bytes;
        } catch (IOException e) {
            throw failed(e);
        }
    }

    @Override
    public void close() {
        try {
            if (content != null) {
                content.close();
            }
        } catch (IOException e) {
            throw failed(e);
        }
    }

    private RandomAccessFile content() throws IOException {
        if (content == null) {
            File file = Files.createTempFile("porthole-results-", ".tmp").toFile();
            content = new RandomAccessFile(file, "rw");
            // Unlinked while open, it is gone even after kill -9. Windows does not allow that.
            if (!file.delete()) {
                file.deleteOnExit();
            }
        }
        return content;
    }

    private static PortholeException failed(IOException e) {
        return new PortholeException(
                ErrorCode.FILE_ERROR,
                "Cannot keep results in " + System.getProperty("java.io.tmpdir") + ": " + e.getMessage() + ".",
                e);
    }
}
