package dev.porthole.devtools.shared.launch;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.engine.shared.browsers.BrowserFallback;
import dev.porthole.engine.shared.browsers.InstalledBrowsers;
import dev.porthole.engine.shared.browsers.Platform;
import dev.porthole.shared.BaselineDirectories;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** An executable that the settings allow, and what its packaging means for a launch. */
public record BrowserChoice(Path executable) {
    private static final Set<String> CHROMIUM_FAMILY = Set.of("chromium", "chrome", "edge");

    /** Gives {@code start} each full browser that the settings allow, until one starts. */
    public static <T> T startFull(Settings settings, Function<BrowserChoice, T> start) {
        requireBrowser(settings);
        return BrowserFallback.firstThatStarts(settings, () -> fullBrowsers(settings), path -> start.apply(at(path)));
    }

    /** Tries the headless shell first if it may be used, because it starts and loads pages faster. */
    public static <T> T startPreferringShell(Settings settings, Function<BrowserChoice, T> start) {
        if (headlessShell(settings).isEmpty()) {
            requireBrowser(settings);
        }
        return BrowserFallback.firstThatStarts(
                settings,
                () -> Stream.concat(headlessShells(settings), fullBrowsers(settings)),
                path -> start.apply(at(path)));
    }

    /** Fails unless the settings lead to a full browser of the Chromium family. */
    public static void requireBrowser(Settings settings) {
        String name = settings.find(Settings.BROWSER).orElse("chromium");
        if (!CHROMIUM_FAMILY.contains(name)) {
            throw new PortholeException(
                    ErrorCode.INVALID_SETTING,
                    "This backend drives chromium, chrome and edge. For " + name + ", add: --backend playwright");
        }
        Path executable = fullBrowsers(settings).findFirst().orElseThrow(() -> notInstalled(name));
        if (!Files.isRegularFile(executable) || !Files.isExecutable(executable)) {
            throw new PortholeException(
                    ErrorCode.NO_BROWSER,
                    "The browser path " + executable + " is not an executable file. Correct --browser-path, or leave"
                            + " it out to use an installed browser.");
        }
    }

    /** Empty if there is none, or if a window, a named browser or the project's baselines need the full browser. */
    public static Optional<Path> headlessShell(Settings settings) {
        return headlessShells(settings).findFirst().map(Path::toAbsolutePath);
    }

    private static Stream<Path> headlessShells(Settings settings) {
        if (settings.get(Settings.HEADED)
                || settings.isSet(Settings.BROWSER)
                || settings.isSet(Settings.BROWSER_PATH)) {
            return Stream.empty();
        }
        return InstalledBrowsers.findHeadlessShells().filter(shell -> !BaselineDirectories.needFullBrowser(settings));
    }

    private static Stream<Path> fullBrowsers(Settings settings) {
        return settings.find(Settings.BROWSER_PATH)
                .map(Stream::of)
                .orElseGet(() -> InstalledBrowsers.findAll(
                        settings.find(Settings.BROWSER).orElse("chromium")));
    }

    private static BrowserChoice at(Path executable) {
        return new BrowserChoice(executable.toAbsolutePath());
    }

    public boolean isHeadlessShell() {
        return String.valueOf(executable.getFileName()).matches(".*headless[-_]shell.*");
    }

    /** Branded builds ignore {@code --load-extension}. */
    public boolean isBranded() {
        return executable.toString().matches("(?i).*(google.chrome|microsoft.edge|msedge).*");
    }

    /** A snap has a /tmp of its own, and sees only this much of the home directory's hidden side. */
    public Path temporaryDirectory() {
        boolean snap = executable.startsWith("/snap")
                || (executable.endsWith("chromium-browser") && Files.exists(Path.of("/snap/bin/chromium")));
        return snap
                ? Platform.current().home().resolve("snap/chromium/common")
                : Path.of(System.getProperty("java.io.tmpdir"));
    }

    /** A failure to start. {@code what} is the end of a sentence about this browser. */
    public PortholeException failure(String what) {
        return new PortholeException(ErrorCode.NO_BROWSER, "The browser " + executable + " " + what);
    }

    private static PortholeException notInstalled(String name) {
        return new PortholeException(
                ErrorCode.NO_BROWSER,
                name.equals("chromium")
                        ? "No Chromium, Chrome or Edge was found. Name one with --browser-path, or install one: "
                                + InstalledBrowsers.installCommand()
                        : "The browser " + name + " was not found. Name it with --browser-path, or leave out"
                                + " --browser to use any of Chromium, Chrome and Edge.");
    }
}
