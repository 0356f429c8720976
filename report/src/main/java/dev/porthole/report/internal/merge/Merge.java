package dev.porthole.report.internal.merge;

import dev.porthole.report.internal.files.ReportFiles;
import dev.porthole.report.internal.format.RunHeader;
import dev.porthole.report.internal.merge.Shards.Shard;
import dev.porthole.report.shared.Totals;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** Makes one report of a run's shards. */
public final class Merge {
    private static final String CUCUMBER = "cucumber.json";
    private static final String MESSAGES = "messages.ndjson";

    private Merge() {}

    public static Totals into(Path out, List<Path> directories) {
        for (Path directory : directories) {
            if (isSame(directory, out)) {
                throw Shards.refusal(out + " is one of the shards, and would be overwritten. Give another --out.");
            }
        }
        Shards shards = Shards.in(directories);
        List<Path> cucumberFiles = ofEachOrNone(shards, CUCUMBER);
        List<Path> messageFiles = ofEachOrNone(shards, MESSAGES);
        try (var cucumber = ReportFiles.open(out.resolve(CUCUMBER));
                var messages = ReportFiles.open(out.resolve(MESSAGES))) {
            CucumberJsonMerge.write(cucumberFiles, cucumber);
            MessagesMerge.write(messageFiles, messages);
            cucumber.complete();
            messages.complete();
            ReportFiles.write(
                    out,
                    whole(shards),
                    sink -> shards.all().forEach(shard -> shard.results().forEach(sink)));
            if (!cucumberFiles.isEmpty()) {
                cucumber.publish();
            }
            if (!messageFiles.isEmpty()) {
                messages.publish();
            }
        }
        return shards.totals();
    }

    private static boolean isSame(Path shard, Path out) {
        try {
            return Files.isSameFile(shard, out);
        } catch (IOException oneIsMissing) {
            return false;
        }
    }

    private static List<Path> ofEachOrNone(Shards shards, String name) {
        List<Path> files = shards.all().stream()
                .map(shard -> shard.directory().resolve(name))
                .toList();
        List<Path> missing = files.stream().filter(Files::notExists).toList();
        if (!missing.isEmpty() && missing.size() < files.size()) {
            throw Shards.refusal(missing.get(0) + " is missing. Copy each shard's whole directory.");
        }
        return missing.isEmpty() ? files : List.of();
    }

    private static RunHeader whole(Shards shards) {
        List<RunHeader> runs = shards.all().stream().map(Shard::run).toList();
        long started = runs.stream().mapToLong(RunHeader::started).min().orElseThrow();
        long ended = runs.stream()
                .mapToLong(run -> run.started() + run.millis())
                .max()
                .orElseThrow();
        String backends = runs.stream().map(RunHeader::backend).distinct().collect(Collectors.joining(", "));
        return RunHeader.of(started, ended - started, backends, "", runs.get(0).plan());
    }
}
