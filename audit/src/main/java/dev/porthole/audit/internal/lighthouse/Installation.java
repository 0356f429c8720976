package dev.porthole.audit.internal.lighthouse;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.engine.shared.Directories;
import dev.porthole.engine.shared.browsers.Platform;
import dev.porthole.shared.Resources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Installs Lighthouse with the user's own npm, and so from their registry, through their proxy. A lock file pins every
 * package and its checksum, and no package's scripts are run.
 */
final class Installation {
    static final String VERSION = "13.8.0";

    private static final Duration TIMEOUT = Duration.ofMinutes(10);
    private static final int QUOTED_LINES = 8;
    private static final List<String> NPM_ARGUMENTS = List.of(
            "ci",
            "--ignore-scripts",
            // The Node that runs npm may be too old for Lighthouse. Another will run that.
            "--engine-strict=false",
            "--bin-links=false",
            "--no-audit",
            "--no-fund",
            "--no-update-notifier",
            "--loglevel=error");

    private Installation() {}

    /** The directory that holds Lighthouse, whole. */
    static Path ensure(Settings settings, Platform platform, Consumer<String> progress) {
        Path directory = settings.find(Settings.LIGHTHOUSE_DIR)
                .orElseGet(platform::cacheDirectory)
                .resolve("lighthouse-" + VERSION)
                .toAbsolutePath();
        if (!isInstalled(directory)) {
            Path npm = ExternalProcesses.onPath(platform, platform.os() == Platform.Os.WINDOWS ? "npm.cmd" : "npm")
                    .findFirst()
                    .orElseThrow(() -> withoutNpm(directory));
            progress.accept("Installing version " + VERSION + " into " + directory + ", once (about 100 MB)");
            install(npm, directory);
        }
        return directory;
    }

    static String resource(String name) {
        return Resources.text(Installation.class, "/dev/porthole/audit/lighthouse/" + name);
    }

    private static boolean isInstalled(Path directory) {
        return Files.isRegularFile(directory.resolve("node_modules/lighthouse/core/index.js"));
    }

    /** Beside its place, and then moved there, so that a broken-off installation is never taken for a whole one. */
    private static void install(Path npm, Path directory) {
        Path partial = directory.resolveSibling(
                directory.getFileName() + ".part-" + ProcessHandle.current().pid());
        try {
            Files.createDirectories(partial);
            partial.toFile().setLastModified(System.currentTimeMillis());
            deleteAbandoned(directory);
            for (String name : List.of("package.json", "package-lock.json")) {
                Files.writeString(partial.resolve(name), resource(name));
            }
            List<String> command = Stream.concat(Stream.of(npm.toString()), NPM_ARGUMENTS.stream())
                    .toList();
            ExternalProcesses.Ended ended =
                    ExternalProcesses.run(new ProcessBuilder(command).directory(partial.toFile()), TIMEOUT);
            if (!ended.well() || !isInstalled(partial)) {
                throw refusedByNpm(ended.output());
            }
            Files.move(partial, directory, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            // Another process may have been quicker.
            if (!isInstalled(directory)) {
                throw new PortholeException(
                        ErrorCode.NO_BROWSER,
                        "Cannot install Lighthouse into " + directory + ": " + e
                                + ". Remove what is there, or choose another place with --lighthouse-dir.",
                        e);
            }
        } finally {
            Directories.tryDelete(partial);
        }
    }

    /** What an installation left when its process was killed. One that is under way is younger than its time limit. */
    private static void deleteAbandoned(Path directory) throws IOException {
        long longAgo = System.currentTimeMillis() - 2 * TIMEOUT.toMillis();
        try (Stream<Path> siblings = Files.list(directory.resolve("..").normalize())) {
            siblings.filter(sibling -> sibling.toString().startsWith(directory.normalize() + ".part-"))
                    .filter(sibling -> sibling.toFile().lastModified() < longAgo)
                    .forEach(Directories::tryDelete);
        }
    }

    private static PortholeException withoutNpm(Path directory) {
        return new PortholeException(
                ErrorCode.NO_BROWSER,
                "Lighthouse is installed with npm, and there is none on the PATH. Install Node.js, which brings npm; or"
                        + " copy " + directory.getFileName() + " from a machine that has run an audit to " + directory
                        + ".");
    }

    private static PortholeException refusedByNpm(String output) {
        return new PortholeException(
                ErrorCode.NO_BROWSER,
                "npm could not install Lighthouse " + VERSION + ". Check that it reaches its registry, with: npm ping\n"
                        + output.lines().limit(QUOTED_LINES).collect(Collectors.joining("\n")));
    }
}
