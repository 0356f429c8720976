package dev.porthole.playwright.internal.session;

import dev.porthole.port.Deadline;
import java.io.IOException;
import java.nio.file.Path;

/** How files get to and from the machine on which a browser runs. */
public interface FileTransfer {

    /** Returns the path under which the browser can read the file. */
    String send(Path file, Deadline deadline);

    /** Brings a finished download, which the browser wrote to the path, to the target. */
    void fetch(String path, Path target) throws IOException;
}
