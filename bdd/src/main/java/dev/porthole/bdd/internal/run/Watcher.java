package dev.porthole.bdd.internal.run;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.bdd.internal.features.FeatureFiles;
import dev.porthole.bdd.internal.features.FeatureReader;
import dev.porthole.bdd.internal.features.Flow;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Waits for a feature or a served file to change. It polls, which works on every file system, mounted ones too. */
public final class Watcher {
    private static final long POLL_MILLIS = 200;

    private final List<Selector> selectors;
    private final Settings settings;
    private Map<Path, String> known;

    public Watcher(List<Selector> selectors, Settings settings) {
        this.selectors = selectors;
        this.settings = settings;
        this.known = look();
    }

    /** Gives the features to run: those that changed; or all, if a flow or a served file did. */
    public Predicate<Path> awaitChange(BooleanSupplier stopped) {
        Map<Path, String> previous = known;
        while (!stopped.getAsBoolean()) {
            pause();
            Map<Path, String> now = look();
            // An editor saves in several writes, so a change counts once it has stood still.
            if (!now.equals(known) && now.equals(previous)) {
                List<Path> changed = Stream.concat(now.keySet().stream(), known.keySet().stream())
                        .filter(file -> !Objects.equals(now.get(file), known.get(file)))
                        .toList();
                known = now;
                return changed.stream().allMatch(Watcher::standsAlone) ? changed::contains : file -> true;
            }
            previous = now;
        }
        return file -> false;
    }

    private static boolean standsAlone(Path file) {
        try {
            return FeatureFiles.isFeature(file) && !FeatureReader.textOf(file).contains(Flow.TAG);
        } catch (PortholeException gone) {
            return false;
        }
    }

    private Map<Path, String> look() {
        Path out = settings.get(Settings.OUT).toAbsolutePath().normalize();
        Stream<Path> served = settings.find(Settings.SERVE).stream()
                .flatMap(site ->
                        FeatureFiles.below(site.toAbsolutePath().normalize(), file -> !file.startsWith(out)).stream());
        Map<Path, String> versions = new HashMap<>();
        var features = new ProjectFeatures(selectors);
        Stream.concat(selectors.stream().flatMap(selector -> features.selectedBy(selector).stream()), served)
                .forEach(file -> versions.put(
                        file, file.toFile().lastModified() + " " + file.toFile().length()));
        return versions;
    }

    private static void pause() {
        try {
            Thread.sleep(POLL_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new PortholeException(ErrorCode.CANCELLED, "The watch was interrupted.", e);
        }
    }
}
