package dev.porthole.report.internal.merge;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.report.internal.format.Outcome;
import dev.porthole.report.internal.format.ResultsFile;
import dev.porthole.report.internal.format.RunHeader;
import dev.porthole.report.shared.Totals;
import java.nio.file.Path;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The shards of one run, in order, known to hold each of its scenarios exactly once. */
record Shards(List<Shard> all, Totals totals) {
    private static final Pattern I_OF_N = Pattern.compile("\\s*(\\d{1,6})\\s*/\\s*(\\d{1,6})\\s*");
    private static final int MOST_NAMED = 5;

    record Shard(Path directory, ResultsFile results, int index, int count) {
        static Shard in(Path directory) {
            ResultsFile results = ResultsFile.in(directory);
            Matcher part = I_OF_N.matcher(results.run().shard());
            return part.matches()
                    ? new Shard(directory, results, Integer.parseInt(part.group(1)), Integer.parseInt(part.group(2)))
                    : new Shard(directory, results, 1, 1);
        }

        RunHeader run() {
            return results.run();
        }

        String part() {
            return count == 1 ? "a whole run" : "shard " + index + "/" + count;
        }
    }

    static Shards in(List<Path> directories) {
        if (directories.isEmpty()) {
            throw refusal("There is nothing to merge. Give the directory of each shard.");
        }
        List<Shard> shards = ordered(directories.stream().map(Shard::in).toList());
        return new Shards(shards, count(shards));
    }

    private static List<Shard> ordered(List<Shard> given) {
        Shard first = given.get(0);
        Map<Integer, Shard> byIndex = new TreeMap<>();
        for (Shard shard : given) {
            if (shard.count() != first.count()) {
                throw refusal("%s is %s, and %s is %s. Merge the shards of one run."
                        .formatted(first.directory(), first.part(), shard.directory(), shard.part()));
            }
            Shard twin = byIndex.put(shard.index(), shard);
            if (twin != null) {
                throw refusal("Both %s and %s are %s. Give each shard once."
                        .formatted(twin.directory(), shard.directory(), shard.part()));
            }
            if (!Set.copyOf(shard.run().plan()).equals(Set.copyOf(first.run().plan()))) {
                throw refusal(("%s and %s were split from different sets of scenarios."
                                + " Run every shard on the same features, with the same paths and filters.")
                        .formatted(first.directory(), shard.directory()));
            }
        }
        List<String> missing = IntStream.rangeClosed(1, first.count())
                .filter(index -> !byIndex.containsKey(index))
                .mapToObj(index -> index + "/" + first.count())
                .toList();
        if (!missing.isEmpty()) {
            throw refusal(
                    (missing.size() == 1 ? "Shard %s is missing." : "Shards %s are missing.").formatted(named(missing))
                            + " Give the directory of every shard.");
        }
        return List.copyOf(byIndex.values());
    }

    private static Totals count(List<Shard> shards) {
        Map<String, Shard> owners = new HashMap<>();
        Map<Outcome, Integer> counts = new EnumMap<>(Outcome.class);
        for (Shard shard : shards) {
            shard.results().forEach(result -> {
                Shard other = owners.put(result.id(), shard);
                if (other != null) {
                    throw refusal("The scenario %s is in both %s and %s. Merge the shards of one run."
                            .formatted(result.id(), other.directory(), shard.directory()));
                }
                counts.merge(result.outcome(), 1, Integer::sum);
            });
        }
        List<String> missing = shards.get(0).run().plan().stream()
                .filter(id -> !owners.containsKey(id))
                .toList();
        if (!missing.isEmpty()) {
            throw refusal("No shard has a result for " + named(missing) + ". A shard was cut short: run it again.");
        }
        return new Totals(
                counts.getOrDefault(Outcome.PASSED, 0),
                counts.getOrDefault(Outcome.FLAKY, 0),
                counts.getOrDefault(Outcome.FAILED, 0) + counts.getOrDefault(Outcome.UNDEFINED, 0),
                counts.getOrDefault(Outcome.SKIPPED, 0));
    }

    private static String named(Collection<String> names) {
        return names.stream().limit(MOST_NAMED).collect(Collectors.joining(", "))
                + (names.size() > MOST_NAMED ? " and " + (names.size() - MOST_NAMED) + " more" : "");
    }

    static PortholeException refusal(String reason) {
        return new PortholeException(ErrorCode.INVALID_ARGUMENT, reason);
    }
}
