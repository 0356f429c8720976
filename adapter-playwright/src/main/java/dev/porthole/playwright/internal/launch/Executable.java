package dev.porthole.playwright.internal.launch;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.engine.shared.browsers.InstalledBrowsers;
import dev.porthole.playwright.internal.driver.Driver;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The browser to start.
 *
 * @param family Playwright's name for it: {@code chromium}, {@code firefox} or {@code webkit}
 * @param channel what tells Playwright that it is not a build of its own
 */
record Executable(String family, Path path, @Nullable String channel) {
    /** Playwright drives a stock Firefox by WebDriver BiDi, and its own patched one by a protocol of its own. */
    private static final String STOCK_FIREFOX = "moz-firefox";

    static String family(Settings settings) {
        String named = settings.find(Settings.BROWSER)
                .orElseGet(() -> settings.find(Settings.BROWSER_PATH)
                                .map(path -> String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT))
                                .filter(name -> name.contains("firefox"))
                                .isPresent()
                        ? "firefox"
                        : "chromium");
        return named.equals("firefox") || named.equals("webkit") ? named : "chromium";
    }

    /**
     * The one that the settings name, else the installed ones and then Playwright's own, if that has been downloaded.
     *
     * @param own where Playwright's own build is, or would be
     */
    static Stream<Path> candidates(Settings settings, Path own) {
        String family = family(settings);
        String name = settings.find(Settings.BROWSER).orElse(family);
        List<Path> found = settings.find(Settings.BROWSER_PATH)
                .map(path -> Stream.of(runnable(path)))
                .orElseGet(() -> Stream.concat(
                        InstalledBrowsers.findAll(name),
                        Stream.of(own).filter(file -> name.equals(family) && Files.isRegularFile(file))))
                .toList();
        if (found.isEmpty()) {
            throw missing(name);
        }
        return found.stream();
    }

    static Executable at(Path path, Settings settings, Path own) {
        String family = family(settings);
        boolean stockFirefox = family.equals("firefox") && !path.equals(own);
        return new Executable(family, path, stockFirefox ? STOCK_FIREFOX : null);
    }

    private static Path runnable(Path path) {
        if (!Files.isRegularFile(path) || !Files.isExecutable(path)) {
            throw new PortholeException(
                    ErrorCode.NO_BROWSER, path + " is no program. Give browser-path the browser's executable.");
        }
        return path.toAbsolutePath();
    }

    private static PortholeException missing(String name) {
        String fix = switch (name) {
            case "chromium" -> "Install it with: " + InstalledBrowsers.installCommand();
            case "webkit" -> "Get Playwright's build with: npx playwright@" + Driver.version() + " install webkit";
            default -> "Install it, or name its executable in browser-path.";
        };
        return new PortholeException(ErrorCode.NO_BROWSER, "No " + name + " was found. " + fix);
    }
}
