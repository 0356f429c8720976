package dev.porthole.devtools.shared.launch;

import dev.porthole.engine.shared.browsers.LaunchTempDirectory;
import dev.porthole.engine.shared.browsers.ProcessTree;
import dev.porthole.shared.Resources;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * A small process that ends a browser and removes its workspace once Porthole has died. A browser on a pipe needs
 * none: it sees the pipe close.
 */
public final class OrphanCleanupProcess {
    private OrphanCleanupProcess() {}

    /** Takes the browser's process id and its workspace, and acts when its own input ends. */
    public static void main(String[] arguments) throws IOException {
        // A handle remembers its process's start time, so it never ends a later process with the same id.
        Optional<ProcessHandle> browser = ProcessHandle.of(Long.parseLong(arguments[0]));
        System.in.transferTo(OutputStream.nullOutputStream());
        browser.ifPresent(ProcessTree::end);
        LaunchTempDirectory.delete(Path.of(arguments[1]));
    }

    static Process watch(Process browser, Path workspace) throws IOException {
        return new ProcessBuilder(List.of(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx16m",
                        "-XX:+UseSerialGC",
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        Resources.jarOf(OrphanCleanupProcess.class)
                                + File.pathSeparator
                                + Resources.jarOf(LaunchTempDirectory.class),
                        OrphanCleanupProcess.class.getName(),
                        String.valueOf(browser.pid()),
                        workspace.toString()))
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
    }
}
