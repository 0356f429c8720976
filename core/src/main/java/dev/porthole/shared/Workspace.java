package dev.porthole.shared;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.internal.SignInState;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The directories whose files a session may use. An agent has its client's roots, or else the working directory. A test
 * may use any file, unless {@code allow-outside-files} is off. Each check gives the file back as an absolute path, or
 * fails with {@code FORBIDDEN}.
 */
public final class Workspace {
    private static final String WIDEN = "--allow-outside-files";

    private static @Nullable Path privateDirectory;

    private final Settings settings;
    private final boolean agent;
    private final boolean confined;
    private final Path workingDirectory;
    private final List<Path> homes;
    private Supplier<List<Path>> clientRoots = List::of;
    private @Nullable List<Path> roots;

    Workspace(Settings settings, boolean agent, Path workingDirectory, List<Path> homes) {
        this.settings = settings;
        this.agent = agent;
        this.confined = !settings.find(Settings.ALLOW_OUTSIDE_FILES).orElse(!agent);
        this.workingDirectory = workingDirectory;
        this.homes = homes;
    }

    public static Workspace forTests(Settings settings) {
        return new Workspace(settings, false, Path.of(""), List.of());
    }

    public static Workspace forAgent(Settings settings) {
        // Containers often set $HOME apart from the password database, which Java reads.
        List<Path> homes = Stream.of(
                        System.getProperty("user.home"), System.getenv().getOrDefault("HOME", ""))
                .map(Path::of)
                .filter(Path::isAbsolute)
                .toList();
        return new Workspace(settings, true, Path.of(""), homes);
    }

    /** Forgets the roots. The supplier is asked for the new ones once, when a file is next needed. */
    public synchronized void takeRootsFrom(Supplier<List<Path>> client) {
        clientRoots = client;
        roots = null;
    }

    /** Where relative paths start. */
    public Path directory() {
        return roots().get(0);
    }

    public Path resolve(Path file) {
        return (file.isAbsolute() ? file : directory().resolve(file)).normalize();
    }

    /** The directory for reports, captures and traces. */
    public Path out() {
        return resolve(settings.get(Settings.OUT));
    }

    public boolean contains(Path file) {
        return !confined || directories().anyMatch(real(resolve(file))::startsWith);
    }

    /** Refuses a file outside the workspace. A link counts where it leads. */
    public Path inside(Path file) {
        if (!contains(file)) {
            throw forbidden("%s is outside the %s, %s. Use a path inside it, or %s."
                    .formatted(
                            file,
                            agent ? "workspace" : "working directory",
                            roots().stream().map(Path::toString).collect(Collectors.joining(" and ")),
                            WIDEN));
        }
        return resolve(file);
    }

    /** Keeps an agent from hidden files too: other programs run what is in {@code .git} or {@code .github}. */
    public Path writable(Path file) {
        if (agent && confined && (isHidden(inside(file)) || isHidden(real(resolve(file))))) {
            throw forbidden(file + " is hidden, or in a hidden directory. Use another path, or " + WIDEN + ".");
        }
        return resolve(file);
    }

    /** Checks a file that a page is to get. An agent sends none that is hidden or would sign someone in. */
    public Path sendable(Path file) {
        Path absolute = writable(inside(file));
        if (agent && Files.isDirectory(absolute)) {
            throw forbidden(file + " is a directory. Name each file to send.");
        }
        if (agent && confined && SignInState.isIn(absolute)) {
            throw forbidden(
                    file + " holds saved sign-in state, which no page gets. Use another file, or " + WIDEN + ".");
        }
        return absolute;
    }

    /** The absolute path with its links followed, as far as it exists. */
    public static Path real(Path file) {
        Path absolute = file.toAbsolutePath();
        try {
            return absolute.toRealPath();
        } catch (IOException notThereYet) {
            Path parent = absolute.getParent();
            if (parent == null) {
                return absolute;
            }
            // In "missing/../link", the link comes to light only once the rest is resolved.
            Path resolved = real(parent).resolve(absolute.getFileName()).normalize();
            return resolved.equals(absolute) ? resolved : real(resolved);
        }
    }

    private synchronized List<Path> roots() {
        if (roots == null) {
            // A client on another machine names directories that are not here.
            List<Path> given = clientRoots.get().stream().filter(Files::exists).toList();
            List<Path> usable = (given.isEmpty() ? List.of(workingDirectory) : given)
                    .stream()
                            .map(Workspace::real)
                            .filter(root ->
                                    !agent || (Files.isDirectory(root) && Files.isWritable(root) && !isTooWide(root)))
                            .toList();
            roots = usable.isEmpty() ? List.of(privateDirectory()) : usable;
        }
        return roots;
    }

    /** The roots, and the directory for reports if the user chose it. Of one that is too wide, only our parts count. */
    private Stream<Path> directories() {
        Stream<Path> chosen = agent && settings.isSet(Settings.OUT)
                ? Stream.of("", "captures", "traces").map(real(out())::resolve)
                : Stream.empty();
        return Stream.concat(roots().stream(), chosen.filter(directory -> !isTooWide(directory)));
    }

    private boolean isTooWide(Path directory) {
        return directory.getParent() == null
                || homes.stream().anyMatch(home -> real(home).startsWith(directory));
    }

    /** Only names below a root count, since a project may itself be in a hidden directory. */
    private boolean isHidden(Path file) {
        return Stream.iterate(file, Path::getParent)
                .limit(file.getNameCount())
                .takeWhile(part -> directories().noneMatch(real(part)::equals))
                .anyMatch(part -> String.valueOf(part.getFileName()).startsWith(".")
                        || part.toFile().isHidden());
    }

    private static synchronized Path privateDirectory() {
        if (privateDirectory == null) {
            try {
                privateDirectory =
                        Files.createTempDirectory("porthole-workspace-").toRealPath();
            } catch (IOException e) {
                throw new PortholeException(
                        ErrorCode.FILE_ERROR,
                        "Cannot make a workspace: " + e.getMessage() + ". Start the server in a project's directory.",
                        e);
            }
            // This removes it only if it is empty, so captures stay.
            privateDirectory.toFile().deleteOnExit();
        }
        return privateDirectory;
    }

    private static PortholeException forbidden(String reason) {
        return new PortholeException(ErrorCode.FORBIDDEN, reason);
    }
}
