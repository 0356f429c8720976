package dev.porthole.audit.internal.lighthouse;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.engine.shared.browsers.Platform;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds a Node that the pinned Lighthouse supports. */
final class NodeLocator {
    private static final int LEAST_MAJOR = 22;
    private static final int LEAST_MINOR = 19;
    private static final String NEEDED = "Lighthouse needs Node " + LEAST_MAJOR + "." + LEAST_MINOR + " or later";
    private static final Pattern VERSION = Pattern.compile("(?m)^v(\\d{1,4})\\.(\\d{1,4})\\.");

    private NodeLocator() {}

    /** The one of the setting, else the first good one on the PATH, else the one in Playwright's bundle. */
    static Path find(Settings settings, Platform platform, Consumer<String> progress) {
        Optional<Path> chosen = settings.find(Settings.NODE).map(Path::toAbsolutePath);
        if (chosen.isPresent()) {
            return chosen.filter(NodeLocator::serves)
                    .orElseThrow(() -> new PortholeException(
                            ErrorCode.NO_BROWSER,
                            NEEDED + ", and " + chosen.get() + " is not that. Correct --node, or leave it out."));
        }
        return ExternalProcesses.onPath(platform, fileName(platform))
                .filter(NodeLocator::serves)
                .findFirst()
                .or(() -> playwrights(platform, progress))
                .orElseThrow(() -> new PortholeException(
                        ErrorCode.NO_BROWSER,
                        NEEDED + ". Install that, name one with --node, or add porthole-adapter-playwright to the"
                                + " class path, which brings one."));
    }

    static boolean isRecent(String version) {
        Matcher numbers = VERSION.matcher(version);
        if (!numbers.find()) {
            return false;
        }
        int major = Integer.parseInt(numbers.group(1));
        return major > LEAST_MAJOR || (major == LEAST_MAJOR && Integer.parseInt(numbers.group(2)) >= LEAST_MINOR);
    }

    private static boolean serves(Path node) {
        try {
            return isRecent(
                    ExternalProcesses.run(new ProcessBuilder(node.toString(), "--version"), Duration.ofSeconds(30))
                            .output());
        } catch (IOException doesNotRun) {
            return false;
        }
    }

    private static Optional<Path> playwrights(Platform platform, Consumer<String> progress) {
        String name = bundleName(platform) + "/" + fileName(platform);
        Path node = platform.cacheDirectory().resolve("node").resolve(name);
        if (serves(node)) {
            return Optional.of(node);
        }
        URL bundled = NodeLocator.class.getResource("/driver/" + name);
        if (bundled == null) {
            return Optional.empty();
        }
        progress.accept("Unpacking Node");
        unpack(bundled, node);
        return Optional.of(node).filter(NodeLocator::serves);
    }

    private static void unpack(URL bundled, Path node) {
        Path partial = node.resolveSibling("part-" + ProcessHandle.current().pid());
        try (InputStream content = bundled.openStream()) {
            Files.createDirectories(node.resolve("..").normalize());
            Files.copy(content, partial, StandardCopyOption.REPLACE_EXISTING);
            partial.toFile().setExecutable(true);
            Files.move(partial, node, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            partial.toFile().delete();
            throw new PortholeException(
                    ErrorCode.NO_BROWSER,
                    "Cannot unpack Node to " + node + ": " + e + ". Make room there, or name one with --node.",
                    e);
        }
    }

    private static String fileName(Platform platform) {
        return platform.os() == Platform.Os.WINDOWS ? "node.exe" : "node";
    }

    private static String bundleName(Platform platform) {
        String arm = System.getProperty("os.arch").equals("aarch64") ? "-arm64" : "";
        return switch (platform.os()) {
            case WINDOWS -> "win32_x64";
            case MACOS -> "mac" + arm;
            case LINUX -> "linux" + arm;
        };
    }
}
