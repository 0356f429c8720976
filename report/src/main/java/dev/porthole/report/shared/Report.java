package dev.porthole.report.shared;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.port.Secrets;
import dev.porthole.report.internal.files.AttemptBuffer;
import dev.porthole.report.internal.files.MaskedCopy;
import dev.porthole.report.internal.files.ReportFiles;
import dev.porthole.report.internal.format.AttemptResult;
import dev.porthole.report.internal.format.Masking;
import dev.porthole.report.internal.format.Outcome;
import dev.porthole.report.internal.format.ReportJson;
import dev.porthole.report.internal.format.Result;
import dev.porthole.report.internal.format.ResultsFile;
import dev.porthole.report.internal.format.RunHeader;
import dev.porthole.report.internal.merge.Merge;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * Collects the attempts of one run, and writes {@code report.html}, {@code junit.xml} and {@code results.ndjson}. Any
 * thread may use it. Timelines wait on disk, so memory does not grow with their pictures.
 */
public final class Report implements AutoCloseable {
    /** The page for people. */
    public static final String HTML = ReportFiles.HTML;

    private record Entry(Scenario scenario, List<AttemptBuffer.Place> attempts) {}

    private final Settings settings;
    private final long started = System.currentTimeMillis();
    private final Set<Secrets> secrets = new LinkedHashSet<>();
    private final Masking masking = new Masking(this::mask);
    private final Map<String, Entry> entries = new LinkedHashMap<>();
    private final AttemptBuffer buffer = new AttemptBuffer();
    private List<String> plan = List.of();

    public Report(Settings settings) {
        this.settings = settings;
    }

    /** Names, in order, the scenarios of all shards together, so that a merge can tell when one is missing. */
    public synchronized void plan(Collection<String> ids) {
        plan = List.copyOf(ids);
    }

    /** Masks these as well as the secrets of the attempts, which have none if they opened no browser. */
    public synchronized void hide(Secrets known) {
        secrets.add(known);
    }

    /** Adds an attempt. A further one with the same id is a retry. */
    public synchronized void add(Scenario scenario, Trace trace) {
        trace.secrets().ifPresent(secrets::add);
        AttemptBuffer.Place place = buffer.add(ReportJson.MAPPER.writeValueAsBytes(trace.attempt()));
        entries.computeIfAbsent(scenario.id(), id -> new Entry(scenario, new ArrayList<>()))
                .attempts()
                .add(place);
    }

    /** Writes into the {@code out} directory of the settings. */
    public Path write() {
        return write(settings.get(Settings.OUT));
    }

    /**
     * Writes what has been added so far. A secret of any attempt is masked in all of them.
     *
     * @return the HTML file
     */
    public synchronized Path write(Path directory) {
        var run = RunHeader.of(
                started,
                System.currentTimeMillis() - started,
                settings.get(Settings.BACKEND),
                settings.find(Settings.SHARD).orElse(""),
                plan);
        ReportFiles.write(directory, run, sink -> entries.values().forEach(entry -> sink.accept(resultOf(entry))));
        return directory.resolve(HTML);
    }

    /** Copies a JSON or NDJSON file into the {@code out} directory, with the secrets of every attempt masked. */
    public synchronized void copyMasked(Path source, String name) {
        MaskedCopy.write(source, settings.get(Settings.OUT).resolve(name), masking);
    }

    @Override
    public synchronized void close() {
        buffer.close();
    }

    /**
     * The ids of the scenarios that failed in the run whose report is in this directory.
     *
     * @throws PortholeException {@code INVALID_ARGUMENT} if that run skipped every scenario, as a dry run does
     */
    public static Set<String> failedIds(Path directory) {
        Set<String> failed = new TreeSet<>();
        Set<Outcome> outcomes = EnumSet.noneOf(Outcome.class);
        ResultsFile.in(directory).forEach(result -> {
            outcomes.add(result.outcome());
            if (result.outcome().isFailure()) {
                failed.add(result.id());
            }
        });
        if (outcomes.equals(Set.of(Outcome.SKIPPED))) {
            throw new PortholeException(
                    ErrorCode.INVALID_ARGUMENT,
                    "The report in " + directory + " is of a dry run, or of another that ran no scenario, so it cannot"
                            + " tell which fail. Run without --rerun-failed.");
        }
        return failed;
    }

    /** How long each scenario took that ran, by its last attempt, from a results file or the directory that holds one. */
    public static Map<Scenario, Long> durations(Path results) {
        Map<Scenario, Long> durations = new HashMap<>();
        ResultsFile file = Files.isDirectory(results) ? ResultsFile.in(results) : ResultsFile.at(results);
        file.forEach(result -> {
            if (result.outcome() != Outcome.SKIPPED) {
                durations.put(
                        new Scenario(result.id(), result.feature(), result.name(), result.location(), result.tags()),
                        result.attempts().get(result.attempts().size() - 1).millis());
            }
        });
        return durations;
    }

    /**
     * Joins the reports of a run's shards. It writes nothing unless they hold every scenario exactly once.
     *
     * @throws PortholeException {@code INVALID_ARGUMENT} if a shard or a scenario is missing or doubled,
     *     or the shards are of different runs; {@code FILE_ERROR} if a file cannot be read or written
     */
    public static Totals merge(List<Path> shards, Path out) {
        return Merge.into(out, shards);
    }

    private String mask(String text) {
        String masked = text;
        for (Secrets known : secrets) {
            masked = known.mask(masked);
        }
        return masked;
    }

    private Result resultOf(Entry entry) {
        List<AttemptResult> attempts = entry.attempts().stream()
                .map(place -> ReportJson.MAPPER.readValue(buffer.read(place), AttemptResult.class))
                .toList();
        return masking.of(Result.of(entry.scenario(), attempts), Result.class);
    }
}
