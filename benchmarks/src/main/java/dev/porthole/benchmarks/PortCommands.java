package dev.porthole.benchmarks;

import dev.porthole.port.Command;
import dev.porthole.port.extraction.Conclude;
import dev.porthole.port.extraction.ReadResponseBody;
import dev.porthole.port.extraction.ReadSelectedElement;
import dev.porthole.port.navigation.Authenticate;
import dev.porthole.port.network.LimitOrigins;
import dev.porthole.port.tabs.ShowProgress;
import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The commands of the port, found on the class path so that a new one cannot go unmeasured. */
final class PortCommands {
    /** The commands that have no row, each with the reason. */
    static final Map<Class<?>, String> UNTIMED = Map.of(
            Authenticate.class, "Playwright takes credentials only as a context is made.",
            Conclude.class, "It ends a scenario, so the suites time it.",
            LimitOrigins.class, "It cannot be undone, and is sent once, as a session opens.",
            ReadResponseBody.class, "Only the connector sends it, for its log of requests.",
            ReadSelectedElement.class, "It needs a person with DevTools open.",
            ShowProgress.class, "It draws only in a person's own browser.");

    private PortCommands() {}

    static List<Class<?>> all() throws IOException {
        Path core = Path.of(URI.create(Command.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toString()));
        if (Files.isDirectory(core)) {
            return below(core);
        }
        try (FileSystem jar = FileSystems.newFileSystem(core)) {
            return below(jar.getPath("/"));
        }
    }

    private static List<Class<?>> below(Path root) throws IOException {
        try (Stream<Path> files = Files.walk(root.resolve("dev/porthole/port"))) {
            return files.map(file -> root.relativize(file).toString())
                    .filter(name -> name.endsWith(".class") && !name.endsWith("package-info.class"))
                    .<Class<?>>map(PortCommands::load)
                    .filter(type -> type.isRecord() && Command.class.isAssignableFrom(type))
                    .toList();
        }
    }

    private static Class<?> load(String file) {
        try {
            return Class.forName(file.replaceFirst("\\.class$", "").replaceAll("[/\\\\]", "."));
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
    }
}
