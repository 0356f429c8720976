package dev.porthole.cli.soak;

import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.cli.limits.Child;
import dev.porthole.port.Deadline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Follows the processes and the temporary files of one {@link Child}, to show that they end with it. */
final class Leftovers {
    private static final Duration PROMISED = Duration.ofSeconds(10);

    private final Child child;
    private final Path temporary;
    private final Set<ProcessHandle> seen = new HashSet<>();

    /** Call it before the child starts. */
    Leftovers(Child child) throws IOException {
        this.child = child;
        temporary = Files.createDirectory(child.directory.resolveSibling("tmp"));
        child.environment.put("JAVA_TOOL_OPTIONS", "-Djava.io.tmpdir=" + temporary);
    }

    /** The processes under the child now. They are remembered, since an orphan is under it no more. */
    List<ProcessHandle> processes() {
        List<ProcessHandle> now = ProcessHandle.of(child.pid()).stream()
                .flatMap(ProcessHandle::descendants)
                .toList();
        seen.addAll(now);
        return now;
    }

    void assertNone() throws InterruptedException {
        assertThat(seen).as("the processes that were followed").isNotEmpty();
        Deadline deadline = Deadline.after(PROMISED);
        while (!(running().isEmpty() && temporary.toFile().list().length == 0) && !deadline.expired()) {
            Thread.sleep(50);
        }
        assertThat(running()).as("processes that outlived Porthole").isEmpty();
        assertThat(temporary).isEmptyDirectory();
    }

    /** A browser that was never seen still names its profile. */
    private List<String> running() {
        return ProcessHandle.allProcesses()
                .filter(process ->
                        seen.contains(process) || Victim.commandOf(process).contains(temporary.toString()))
                .map(Victim::commandOf)
                .filter(command -> !command.isEmpty())
                .toList();
    }
}
