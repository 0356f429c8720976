package dev.porthole.playwright.internal.launch;

import dev.porthole.playwright.internal.session.FileTransfer;
import dev.porthole.port.Deadline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The browser runs on this machine, so files need not travel. */
final class LocalFiles implements FileTransfer {

    @Override
    public String send(Path file, Deadline deadline) {
        return file.toAbsolutePath().normalize().toString();
    }

    @Override
    public void fetch(String path, Path target) throws IOException {
        Files.move(Path.of(path), target);
    }
}
