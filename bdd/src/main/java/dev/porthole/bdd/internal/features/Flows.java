package dev.porthole.bdd.internal.features;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.shared.ClosestWord;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Finds a flow by name, nearest first: in the calling file, below its directory, then below each directory above it, up
 * to the project's top. So one feature runs alone as it does among the others.
 */
public final class Flows {
    private final FeatureReader reader;
    private final List<Path> roots;
    private final Predicate<Path> readable;
    private final Map<Path, List<Flow>> byPath = new HashMap<>();

    /** The roots are directories to look in last. */
    public Flows(FeatureReader reader, List<Path> roots) {
        this(reader, roots, path -> true);
    }

    /** Looks only in the files and directories that the predicate accepts. */
    public Flows(FeatureReader reader, List<Path> roots, Predicate<Path> readable) {
        this.readable = readable;
        this.reader = reader;
        this.roots = roots;
    }

    /** The caller is a feature file, or a directory for a sentence that has none. */
    public synchronized Flow named(String name, Path caller) {
        List<Flow> seen = new ArrayList<>();
        for (Path where : whereToLook(caller.toAbsolutePath().normalize())) {
            List<Flow> flows = in(where);
            List<Flow> matches =
                    flows.stream().filter(flow -> flow.name().equals(name)).toList();
            if (matches.isEmpty()) {
                matches = flows.stream()
                        .filter(flow -> flow.arguments(name).isPresent())
                        .toList();
            }
            if (!matches.isEmpty()) {
                return theOnly(name, matches);
            }
            seen.addAll(flows);
        }
        String fix = seen.isEmpty()
                ? "Tag a scenario of that name @flow, in this feature or one beside it."
                : "Did you mean \""
                        + ClosestWord.of(name, seen.stream().map(Flow::name).toList()) + "\"?";
        throw new PortholeException(ErrorCode.INVALID_ARGUMENT, "There is no flow \"" + name + "\". " + fix);
    }

    /** Every flow that the caller could name, nearest first. */
    public synchronized List<Flow> all(Path caller) {
        return whereToLook(caller.toAbsolutePath().normalize()).stream()
                .flatMap(where -> in(where).stream())
                .distinct()
                .toList();
    }

    /** The files in which the caller could find flows, whether or not they parse. */
    public List<Path> files(Path caller) {
        return whereToLook(caller.toAbsolutePath().normalize()).stream()
                .filter(readable)
                .flatMap(where -> Files.isDirectory(where) ? FeatureFiles.below(where).stream() : Stream.of(where))
                .distinct()
                .filter(file ->
                        readable.test(file) && FeatureReader.textOf(file).contains(Flow.TAG))
                .toList();
    }

    /** Has the files read again when they are next needed. */
    public synchronized void forget() {
        byPath.clear();
    }

    private static Flow theOnly(String name, List<Flow> matches) {
        if (matches.size() > 1) {
            List<String> places =
                    matches.stream().map(flow -> flow.place().toString()).toList();
            throw new PortholeException(
                    ErrorCode.INVALID_ARGUMENT,
                    "Several flows fit \"" + name + "\": " + String.join(", ", places) + ". Rename all but one.");
        }
        return matches.get(0);
    }

    private List<Path> whereToLook(Path caller) {
        List<Path> upwards = new ArrayList<>();
        int top = Files.isDirectory(caller) ? 0 : 1;
        for (Path path = caller; path != null; path = path.getParent()) {
            upwards.add(path);
            boolean hasSettings = Files.isRegularFile(path.resolve("porthole.properties"));
            if (hasSettings || path.endsWith("features") || roots.contains(path)) {
                top = upwards.size() - 1;
            }
            if (hasSettings) {
                break;
            }
        }
        List<Path> places = new ArrayList<>(upwards.subList(0, top + 1));
        places.addAll(roots);
        return places;
    }

    private List<Flow> in(Path path) {
        if (!readable.test(path)) {
            return List.of();
        }
        List<Flow> flows = byPath.get(path);
        if (flows == null) {
            flows = Files.isDirectory(path)
                    ? FeatureFiles.below(path).stream()
                            .flatMap(file -> in(file).stream())
                            .toList()
                    : read(path);
            byPath.put(path, flows);
        }
        return flows;
    }

    private List<Flow> read(Path file) {
        String text = FeatureReader.textOf(file);
        if (!text.contains(Flow.TAG)) {
            return List.of();
        }
        return reader.read(file, text).stream()
                .flatMap(feature -> feature.scenarios().stream())
                .filter(scenario -> scenario.getTags().contains(Flow.TAG))
                .map(scenario -> Flow.of(file, scenario))
                .toList();
    }
}
