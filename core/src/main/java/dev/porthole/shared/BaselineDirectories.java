package dev.porthole.shared;

import dev.porthole.Settings;
import dev.porthole.internal.settings.SettingsFile;
import dev.porthole.port.Capability;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * The directories of baseline images, one for each browser and platform. Chromium's headless shell draws text
 * differently from the full browser, so it has a directory of its own.
 */
public final class BaselineDirectories {
    /** The trait of a backend that drives the headless shell. */
    public static final Capability ON_HEADLESS_SHELL = new Capability("headless-shell");

    public static final String DEFAULT_NAME = "baselines";
    public static final String FULL_BROWSER = "chromium";
    public static final String HEADLESS_SHELL = "headless-shell";

    /** The working directory may be a whole disk. */
    private static final int MOST_SEARCHED = 5_000;

    private static final Set<String> GENERATED = Set.of("node_modules", "target");

    private BaselineDirectories() {}

    /** The directory's name, such as {@code chromium-linux}, for a browser and any name of an operating system. */
    public static String name(String browser, String system) {
        String lower = system.toLowerCase(Locale.ROOT);
        return browser + "-" + (lower.startsWith("win") ? "windows" : lower.startsWith("mac") ? "macos" : "linux");
    }

    /** Whether the project has baselines for this platform, and none of them is the headless shell's. */
    public static boolean needFullBrowser(Settings settings) {
        // A run of one of the project's directories must choose as a run of them all does.
        Path project = SettingsFile.nearest(settings.origin()).orElse(settings.origin());
        List<Path> all = settings.find(Settings.BASELINES)
                .map(List::of)
                .orElseGet(() -> search(List.of(settings.origin(), project, Path.of(""))));
        return hasAny(all, FULL_BROWSER) && !hasAny(all, HEADLESS_SHELL);
    }

    private static boolean hasAny(List<Path> all, String browser) {
        String name = name(browser, System.getProperty("os.name"));
        return all.stream().anyMatch(baselines -> Files.isDirectory(baselines.resolve(name)));
    }

    /** Breadth first, so that the limit cuts off only what lies deep. */
    private static List<Path> search(List<Path> roots) {
        Deque<File> queue = new ArrayDeque<>();
        roots.stream()
                .map(root -> root.toAbsolutePath().normalize().toFile())
                .map(root -> root.isFile() ? root.getParentFile() : root)
                .distinct()
                .forEach(queue::add);
        List<Path> found = new ArrayList<>();
        for (int searched = 0; searched < MOST_SEARCHED && !queue.isEmpty(); searched++) {
            File directory = queue.remove();
            if (directory.getName().equals(DEFAULT_NAME)) {
                found.add(directory.toPath());
            }
            File[] children = directory.listFiles(BaselineDirectories::mayHoldBaselines);
            queue.addAll(children == null ? List.of() : List.of(children));
        }
        return found;
    }

    private static boolean mayHoldBaselines(File file) {
        return !file.getName().startsWith(".") && !GENERATED.contains(file.getName()) && file.isDirectory();
    }
}
