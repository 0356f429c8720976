package dev.porthole.mcp.internal.protocol;

import dev.porthole.port.Bytes;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;

/** Reads lines of bounded length. */
final class BoundedLineReader {
    /** @param whole whether it was within the limit; if not, its bytes are dropped */
    record Line(Bytes bytes, boolean whole) {}

    private final InputStream in;
    private final int longest;

    BoundedLineReader(InputStream in, int longest) {
        this.in = new BufferedInputStream(in);
        this.longest = longest;
    }

    /** Nothing once the input has ended. */
    Optional<Line> next() throws IOException {
        var line = new ByteArrayOutputStream();
        int next = in.read();
        if (next < 0) {
            return Optional.empty();
        }
        for (; next >= 0 && next != '\n'; next = in.read()) {
            if (line.size() <= longest) {
                line.write(next);
            }
        }
        return Optional.of(
                line.size() > longest ? new Line(Bytes.utf8(""), false) : new Line(Bytes.of(line.toByteArray()), true));
    }
}
