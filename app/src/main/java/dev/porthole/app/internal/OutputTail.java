package dev.porthole.app.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.porthole.shared.DaemonThreads;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.regex.Pattern;

/** Keeps the end of what a process prints. */
public final class OutputTail {
    private static final int MOST_CHARACTERS = 256 << 10;
    private static final Pattern TERMINAL_CODES = Pattern.compile("\\e\\[[\\d;?]*\\p{Alpha}|[\\p{Cntrl}&&[^\\n\\t]]");

    private final StringBuilder kept = new StringBuilder();
    private final Thread reader;

    public OutputTail(InputStream output) {
        reader = DaemonThreads.named("porthole-application-output").newThread(() -> read(output));
        reader.start();
    }

    /** The text so far, without colours. */
    public synchronized String text() {
        return TERMINAL_CODES.matcher(kept).replaceAll("");
    }

    /** For a process that has ended: waits until its last words have been read. */
    public void awaitEnd() throws InterruptedException {
        reader.join(1_000);
    }

    private void read(InputStream output) {
        char[] buffer = new char[8192];
        try (Reader in = new InputStreamReader(output, UTF_8)) {
            for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                add(buffer, count);
            }
        } catch (IOException closed) {
            // The process is gone.
        }
    }

    /** Drops whole lines, so that no half of a secret escapes its mask. */
    private synchronized void add(char[] characters, int count) {
        kept.append(characters, 0, count);
        if (kept.length() > 2 * MOST_CHARACTERS) {
            int lineEnd = kept.indexOf("\n", MOST_CHARACTERS);
            kept.delete(0, lineEnd < 0 ? MOST_CHARACTERS : lineEnd + 1);
        }
    }
}
