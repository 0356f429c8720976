package dev.porthole.devtools.shared.launch;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.engine.shared.browsers.InstalledBrowsers;
import dev.porthole.engine.shared.browsers.Platform;
import dev.porthole.shared.BaselineDirectories;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;

/** The executable that the settings ask for, and what its packaging means for a launch. */
public record BrowserChoice(Path executable) {
    private static final Set<String> CHROMIUM_FAMILY = Set.of("chromium", "chrome", "edge");

    public static BrowserChoice of(Settings settings) {
        String name = settings.find(Settings.BROWSER).orElse("chromium");
        if (!CHROMIUM_FAMILY.contains(name)) {
            throw new PortholeException(
                    ErrorCode.INVALID_SETTING,
                    "This backend drives chromium, chrome and edge. For " + name + ", add: --backend playwright");
        }
        Path executable = settings.find(Settings.BROWSER_PATH)
                .or(() -> InstalledBrowsers.find(name))
                .orElseThrow(() -> notInstalled(name));
        if (!Files.isRegularFile(executable) || !Files.isExecutable(executable)) {
            throw new PortholeException(
                    ErrorCode.NO_BROWSER,
                    "The browser path " + executable + " is not an executable file. Correct --browser-path, or leave"
                            + " it out to use an installed browser.");
        }
        return new BrowserChoice(executable.toAbsolutePath());
    }

    /** The headless shell if it may be used, because it starts and loads pages faster; else the full browser. */
    public static BrowserChoice preferringShell(Settings settings) {
        return headlessShell(settings).map(BrowserChoice::new).orElseGet(() -> of(settings));
    }

    /** Empty if there is none, or if a window, a named browser or the project's baselines need the full browser. */
    public static Optional<Path> headlessShell(Settings settings) {
        if (settings.get(Settings.HEADED)
                || settings.isSet(Settings.BROWSER)
                || settings.isSet(Settings.BROWSER_PATH)) {
            return Optional.empty();
        }
        return InstalledBrowsers.findHeadlessShell()
                .filter(shell -> !BaselineDirectories.needFullBrowser(settings))
                .map(Path::toAbsolutePath);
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
