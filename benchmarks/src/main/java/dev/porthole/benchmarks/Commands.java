package dev.porthole.benchmarks;

import static java.util.stream.Collectors.toSet;

import dev.porthole.Porthole;
import dev.porthole.Settings;
import dev.porthole.benchmarks.CommandTimes.Column;
import dev.porthole.engine.shared.Directories;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Times each command of the port through each interface, beside Playwright's equivalent. */
final class Commands {
    private static final Pattern VALUE = Pattern.compile("value:([\\w.]+);");

    /** A larger page runs each command once a turn, and is left to draw between them. */
    private static final int SMALL_PAGE = 5_000;

    private static final int RUNS_A_TURN = 3;
    private static final int WARM_UP_TURNS = 10;

    @Option(names = "--commands", paramLabel = "REGEX", description = "Only the commands whose row has such a name.")
    private String chosen = "";

    @Option(
            names = "--interfaces",
            split = ",",
            paramLabel = "NAME",
            description = "For commands: any of java, sentence, mcp.")
    private @Nullable List<Column> interfaces;

    @Option(
            names = "--elements",
            split = ",",
            paramLabel = "N",
            description = "For commands: the pages' sizes. Default: 0,50000.")
    private @Nullable List<Integer> sizes;

    private final Map<Column, CommandDriver> drivers = new EnumMap<>(Column.class);
    private final List<RuntimeException> failures = new ArrayList<>();

    /** Measures the first of Porthole's backends that is chosen. */
    void compare(Bench bench) throws IOException {
        Contender backend =
                bench.among(Contender.DEVTOOLS, Contender.EXTENSION, Contender.NATIVE, Contender.PLAYWRIGHT).stream()
                        .findFirst()
                        .orElseThrow(() -> new IllegalArgumentException("Name one of Porthole's backends in --tools."));
        // Each MCP server and the sentences use only files below their working directory.
        Path files = Files.createTempDirectory(bench.peers(), "commands");
        Files.writeString(files.resolve("cv0.txt"), "Ada");
        Files.writeString(files.resolve("cv1.txt"), "Grace");
        Settings settings = Settings.defaults()
                .with(Settings.BACKEND, backend.toString())
                .with(Settings.BROWSER_PATH, bench.browserOf(backend))
                .with(Settings.OUT, files)
                .with(Settings.TIMEOUT, Duration.ofSeconds(30));
        try (Porthole porthole = Porthole.start(settings)) {
            try {
                for (Column own : interfaces == null ? List.of(Column.values()) : interfaces) {
                    for (Column column : List.of(own.peer(), own)) {
                        if (!drivers.containsKey(column)) {
                            drivers.put(column, start(column, bench, porthole, backend));
                        }
                    }
                }
                for (int elements : sizes == null ? List.of(0, 50_000) : sizes) {
                    measure(bench, files, elements);
                }
            } finally {
                drivers.values().forEach(CommandDriver::close);
            }
        } finally {
            Directories.tryDelete(files);
        }
        if (!failures.isEmpty()) {
            failures.subList(1, failures.size()).forEach(failures.get(0)::addSuppressed);
            throw failures.get(0);
        }
    }

    private static CommandDriver start(Column column, Bench bench, Porthole porthole, Contender backend)
            throws IOException {
        var servers = new McpServers(bench);
        return switch (column) {
            case PLAYWRIGHT -> new PlaywrightDriver(bench.browser());
            case JAVA -> new JavaDriver(porthole.newBrowser());
            case SENTENCE -> new SentenceDriver(porthole.newBrowser());
            case PLAYWRIGHT_MCP ->
                new McpDriver(
                        servers.server(Contender.PLAYWRIGHT_MCP_UNSETTLED, "--caps=vision,pdf,storage,network,testing"),
                        true);
            case MCP ->
                new McpDriver(
                        servers.server(
                                backend,
                                "--tools=default,storage,network,capture,vision",
                                "--timeout=30s",
                                "--rate-limit=10000"),
                        false);
        };
    }

    private void measure(Bench bench, Path files, int elements) throws IOException {
        String url = bench.site().url("/commands.html?elements=" + elements);
        List<List<CommandRow>> groups = Stream.of(
                        InputRows.all(files), ReadingRows.all(), SessionRows.all(bench.site(), files, url))
                .flatMap(List::stream)
                .toList();
        requireEveryCommand(groups);
        drivers.values().forEach(driver -> driver.open(url));
        if (elements <= SMALL_PAGE) {
            // Otherwise the first row would pay for compiling what all commands share.
            inTurns(groups.get(0), WARM_UP_TURNS, false, new CommandTimes());
        }
        var times = new CommandTimes();
        Pattern wanted = Pattern.compile(chosen, Pattern.CASE_INSENSITIVE);
        for (List<CommandRow> group : groups) {
            if (group.stream().anyMatch(row -> wanted.matcher(row.name).find())) {
                try {
                    inTurns(group, bench.turns(), elements > SMALL_PAGE, times);
                } catch (RuntimeException failure) {
                    failures.add(failure);
                }
            }
        }
        times.print(elements == 0 ? "A small page" : "A page of " + elements + " elements");
    }

    /** The rows of a group run in order, since each needs what the last has done. Turn 0 warms up. */
    private void inTurns(List<CommandRow> group, int turns, boolean large, CommandTimes times) {
        int runs = large ? 1 : RUNS_A_TURN;
        for (int turn = 0; turn <= turns; turn++) {
            for (var each : drivers.entrySet()) {
                for (int run = turn * runs + 1; run <= (turn + 1) * runs; run++) {
                    for (CommandRow row : group) {
                        try {
                            Optional<Double> millis = once(each.getValue(), row, run, large);
                            if (turn > 0 && millis.isPresent()) {
                                times.add(row.name, each.getKey(), millis.get());
                            }
                        } catch (RuntimeException cause) {
                            throw new IllegalStateException(row.name + " failed on " + each.getKey(), cause);
                        }
                    }
                }
            }
        }
    }

    private static Optional<Double> once(CommandDriver driver, CommandRow row, int run, boolean large) {
        Supplier<@Nullable Object> call = driver.prepare(row, run).orElse(null);
        if (call == null) {
            return Optional.empty();
        }
        if (row.setUp != null) {
            valueOf(driver, CommandRow.inRun(row.setUp, run) + ", 0");
        }
        long start = System.nanoTime();
        Object result = call.get();
        double millis = (System.nanoTime() - start) / 1e6;
        if (row.age != null) {
            long asked = System.nanoTime();
            double age = Double.parseDouble(valueOf(driver, row.age));
            // The page answered about half-way through the question.
            millis = age - (System.nanoTime() - asked) / 2e6;
        }
        if (row.proof != null
                && !valueOf(driver, CommandRow.inRun(row.proof, run)).equals("true")) {
            throw new IllegalStateException("This does not hold: " + CommandRow.inRun(row.proof, run));
        }
        if (row.expected != null) {
            Pattern expected = Pattern.compile(CommandRow.inRun(row.expected, run));
            Optional<String> wrong = driver.textOf(row, result)
                    .filter(text -> !expected.matcher(text).find());
            if (wrong.isPresent()) {
                throw new IllegalStateException("It gave no " + expected + ", but: " + wrong.get());
            }
        }
        if (large) {
            valueOf(driver, "globalThis.drawn?.()");
        }
        return Optional.of(millis);
    }

    private static String valueOf(CommandDriver driver, String expression) {
        String reply = driver.evaluate("async () => 'value:' + await (" + expression + ") + ';'");
        Matcher value = VALUE.matcher(reply);
        if (!value.find()) {
            throw new IllegalStateException(expression + " gave " + reply);
        }
        return value.group(1);
    }

    private static void requireEveryCommand(List<List<CommandRow>> groups) throws IOException {
        Set<Class<?>> timed = groups.stream()
                .flatMap(List::stream)
                .flatMap(row -> row.commands.stream())
                .collect(toSet());
        List<String> missing = PortCommands.all().stream()
                .filter(command -> !timed.contains(command) && !PortCommands.UNTIMED.containsKey(command))
                .map(Class::getSimpleName)
                .toList();
        if (!missing.isEmpty()) {
            throw new IllegalStateException(
                    "These commands have no row. Add one, or a reason in PortCommands.UNTIMED: " + missing);
        }
    }
}
