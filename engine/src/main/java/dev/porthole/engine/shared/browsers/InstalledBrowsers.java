package dev.porthole.engine.shared.browsers;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds a browser's executable by its name. */
public final class InstalledBrowsers {
    private static final int DOWNLOAD_DEPTH = 6;
    private static final Set<String> DOWNLOADED_NAMES =
            Set.of("chrome", "chrome.exe", "Google Chrome for Testing", "Chromium");

    private static final List<String> SHELL_NAMES =
            List.of("chromium-headless-shell", "chrome-headless-shell", "chrome-headless-shell.exe");

    private InstalledBrowsers() {}

    /**
     * Finds {@code chromium}, {@code chrome}, {@code edge} or {@code firefox}; any other name finds nothing. {@code
     * chromium} stands for its family: Chromium, else Chrome, else Edge, else a browser in {@link #cacheDirectory()}.
     */
    public static Optional<Path> find(String browser) {
        return find(browser, Platform.current());
    }

    /** Every browser that {@link #find} could give, best first. They are looked for only as they are needed. */
    public static Stream<Path> findAll(String browser) {
        return findAll(browser, Platform.current());
    }

    /** Finds Chromium's headless shell on the {@code PATH}, else in {@link #cacheDirectory()}. */
    public static Optional<Path> findHeadlessShell() {
        return findHeadlessShell(Platform.current());
    }

    /** Every shell that {@link #findHeadlessShell} could give, best first. */
    public static Stream<Path> findHeadlessShells() {
        return findHeadlessShells(Platform.current());
    }

    static Optional<Path> findHeadlessShell(Platform platform) {
        return findHeadlessShells(platform).findFirst();
    }

    private static Stream<Path> findHeadlessShells(Platform platform) {
        return Stream.concat(
                BrowserInstallPaths.onPath(platform, SHELL_NAMES).filter(InstalledBrowsers::runnable),
                downloaded(platform, SHELL_NAMES));
    }

    /** Where the {@code porthole} and {@code check} scripts download a browser to. */
    public static Path cacheDirectory() {
        return cacheDirectory(Platform.current());
    }

    /** The command that installs a browser of the Chromium family on this machine. */
    public static String installCommand() {
        return switch (Platform.current().os()) {
            case MACOS -> "brew install --cask google-chrome";
            case WINDOWS -> "winget install Google.Chrome";
            case LINUX -> linuxInstallCommand();
        };
    }

    static Optional<Path> find(String browser, Platform platform) {
        return findAll(browser, platform).findFirst();
    }

    static Stream<Path> findAll(String browser, Platform platform) {
        return switch (browser) {
            case "chromium" ->
                Stream.concat(
                        installed(
                                platform,
                                BrowserInstallPaths.CHROMIUM,
                                BrowserInstallPaths.CHROME,
                                BrowserInstallPaths.EDGE),
                        downloaded(platform, DOWNLOADED_NAMES));
            case "chrome" ->
                Stream.concat(installed(platform, BrowserInstallPaths.CHROME), downloaded(platform, DOWNLOADED_NAMES));
            case "edge" -> installed(platform, BrowserInstallPaths.EDGE);
            case "firefox" -> installed(platform, BrowserInstallPaths.FIREFOX);
            default -> Stream.empty();
        };
    }

    private static Path cacheDirectory(Platform platform) {
        return platform.cacheDirectory().resolve("browsers");
    }

    private static Stream<Path> installed(Platform platform, BrowserInstallPaths... products) {
        return Stream.of(products)
                .flatMap(product -> product.candidates(platform))
                .filter(InstalledBrowsers::runnable);
    }

    /** The cache is searched only if the stream gets this far. */
    private static Stream<Path> downloaded(Platform platform, Collection<String> names) {
        return Stream.of(names).flatMap(wanted -> newestDownload(platform, wanted).stream());
    }

    private static Optional<Path> newestDownload(Platform platform, Collection<String> names) {
        try (Stream<Path> files = Files.walk(cacheDirectory(platform), DOWNLOAD_DEPTH)) {
            return files.filter(file -> names.contains(String.valueOf(file.getFileName())))
                    .filter(InstalledBrowsers::runnable)
                    .max(Comparator.comparingLong(file -> file.toFile().lastModified()));
        } catch (IOException | UncheckedIOException nothingDownloaded) {
            return Optional.empty();
        }
    }

    private static boolean runnable(Path file) {
        return Files.isRegularFile(file) && Files.isExecutable(file);
    }

    private static String linuxInstallCommand() {
        return Stream.of(
                        List.of("/usr/bin/dnf", "sudo dnf install -y chromium"),
                        List.of("/usr/bin/pacman", "sudo pacman -S chromium"),
                        List.of("/usr/bin/zypper", "sudo zypper install chromium"),
                        List.of("/sbin/apk", "sudo apk add chromium"))
                .filter(tool -> Files.exists(Path.of(tool.get(0))))
                .map(tool -> tool.get(1))
                .findFirst()
                .orElse("sudo apt-get install -y chromium");
    }
}
