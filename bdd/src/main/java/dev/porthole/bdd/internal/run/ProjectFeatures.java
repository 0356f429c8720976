package dev.porthole.bdd.internal.run;

import dev.porthole.PortholeException;
import dev.porthole.bdd.internal.features.FeatureFiles;
import dev.porthole.bdd.internal.features.FeatureReader;
import dev.porthole.bdd.internal.features.ProjectBoundaries;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The feature files in and around some selectors, at one moment. Each directory is walked once, and each file read once. */
public final class ProjectFeatures {
    private final List<Selector> selectors;
    private final Predicate<Path> permitted;
    private final Map<Path, List<Path>> walked = new HashMap<>();
    private final Map<Path, Optional<Path>> projects = new HashMap<>();
    private final Map<Path, String> texts = new HashMap<>();

    public ProjectFeatures(List<Selector> selectors) {
        this(selectors, file -> true);
    }

    /** Leaves out the files that the predicate refuses. */
    public ProjectFeatures(List<Selector> selectors, Predicate<Path> permitted) {
        this.selectors = selectors;
        this.permitted = permitted;
    }

    List<Selector> selectors() {
        return selectors;
    }

    /** The path at or above which the settings are. It is further down if all features are in one project there. */
    public Path anchor(Selector selector) {
        List<Path> features = below(selector.path());
        Optional<Path> project = ProjectBoundaries.of(selector.path());
        if (features.isEmpty() || features.stream().map(this::projectOf).anyMatch(project::equals)) {
            return selector.path();
        }
        ProjectBoundaries.requireOne(features);
        return features.get(0);
    }

    /** The selector's features, but for those of another project. */
    List<Path> selectedBy(Selector selector) {
        Optional<Path> project = ProjectBoundaries.of(anchor(selector));
        return below(selector.path()).stream()
                .filter(file -> permitted.test(file) && projectOf(file).equals(project))
                .toList();
    }

    /** The directories below the selectors that have features and settings of their own. */
    public List<Path> otherProjects() {
        return selectors.stream()
                .flatMap(selector -> {
                    Optional<Path> project = ProjectBoundaries.of(anchor(selector));
                    return below(selector.path()).stream().map(this::projectOf).filter(other -> !other.equals(project));
                })
                .flatMap(Optional::stream)
                .distinct()
                .toList();
    }

    /** The text of the selected features, and of all others under the same settings file or {@code features} directory. */
    public Map<Path, String> readable() {
        Stream<Path> selected = selectors.stream().flatMap(selector -> below(selector.path()).stream());
        Stream<Path> around = selectors.stream()
                .flatMap(selector -> top(selector.path()).stream())
                .flatMap(this::readableBelow);
        Map<Path, String> readable = new LinkedHashMap<>();
        Stream.concat(selected, around).filter(permitted).forEach(file -> {
            try {
                readable.put(file, textOf(file));
            } catch (PortholeException unreadable) {
                // It stops the run only if it was selected, and the choice of scenarios reports that.
            }
        });
        return readable;
    }

    String textOf(Path file) {
        return texts.computeIfAbsent(file, FeatureReader::textOf);
    }

    /** The directory of the settings file that applies to a feature. */
    Optional<Path> projectOf(Path file) {
        return projects.computeIfAbsent(Objects.requireNonNull(file.getParent()), ProjectBoundaries::of);
    }

    private static Optional<Path> top(Path path) {
        return ProjectBoundaries.of(path)
                .or(() -> Stream.iterate(path, Objects::nonNull, Path::getParent)
                        .filter(directory -> directory.endsWith("features"))
                        .findFirst());
    }

    /** A directory that was not selected must not stop the run. */
    private Stream<Path> readableBelow(Path directory) {
        try {
            return below(directory).stream();
        } catch (PortholeException unreadable) {
            return Stream.empty();
        }
    }

    private List<Path> below(Path path) {
        return Files.isDirectory(path) ? walked.computeIfAbsent(path, FeatureFiles::below) : List.of(path);
    }
}
