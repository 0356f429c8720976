package dev.porthole.benchmarks;

import dev.porthole.Settings;
import dev.porthole.engine.shared.browsers.InstalledBrowsers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

/** The command line of {@code benchmarks/run}. */
@Command(name = "benchmarks/run", description = "Measures Porthole beside its peers.", sortOptions = false)
final class Benchmark implements Callable<Integer> {
    /** Each prints its own tables. */
    enum Part {
        SUITE,
        MEMORY,
        COMMANDS,
        IDLE,
        SEEDING,
        MCP,
        REPAIR,
        LONG
    }

    @Parameters(paramLabel = "PART", description = "Any of ${COMPLETION-CANDIDATES}. Default: all.")
    private List<Part> parts = new ArrayList<>();

    @Option(
            names = "--tools",
            split = ",",
            paramLabel = "TOOL",
            description = "Any of ${COMPLETION-CANDIDATES}. Default: the peers and devtools.")
    private List<Contender> tools = new ArrayList<>();

    @Option(names = "--turns", paramLabel = "N", description = "Turns that count. Default: 5.")
    private int turns = 5;

    @Option(
            names = "--suites",
            split = ",",
            paramLabel = "SUITE",
            description = "Any of ${COMPLETION-CANDIDATES}. Default: all.")
    private List<Suite> suites = new ArrayList<>();

    @Option(names = "--workers", split = ",", paramLabel = "N", description = "For the suites. Default: 1,2.")
    private @Nullable List<Integer> workers;

    @Option(
            names = "--long",
            paramLabel = "N",
            description = "Scenarios in the long run; the short one has a tenth. Default: 2000.")
    private int longRun = 2000;

    @Mixin
    private Commands commands = new Commands();

    @Option(names = "--peers", required = true, hidden = true)
    private Path peers = Path.of("");

    @Option(names = "--help", usageHelp = true, description = "Prints this help.")
    @SuppressWarnings("UnusedVariable") // picocli acts on it.
    private boolean help;

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Benchmark())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(arguments));
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        List<Integer> widths = workers == null ? List.of(1, 2) : workers;
        require(turns >= 1, "--turns must be 1 or more.");
        require(widths.stream().allMatch(width -> width >= 1), "--workers must be 1 or more.");
        require(longRun >= 20, "--long must be 20 or more.");
        Path browser = InstalledBrowsers.findHeadlessShell()
                .orElseThrow(() -> new IllegalStateException(
                        "The benchmark runs on Chromium's headless shell. Install chromium-headless-shell."));
        Path fullBrowser = Settings.load()
                .find(Settings.BROWSER_PATH)
                .or(() -> InstalledBrowsers.find("chromium"))
                .orElseThrow(() -> new IllegalStateException(
                        "No browser is installed. Run: " + InstalledBrowsers.installCommand()));
        System.out.printf(
                "%d cores, %s, Java %s, %s%n",
                Runtime.getRuntime().availableProcessors(), System.getProperty("os.name"), Runtime.version(), browser);
        try (Site site = new Site()) {
            Set<Contender> chosen = Set.copyOf(
                    tools.isEmpty()
                            ? Stream.of(Contender.values())
                                    .filter(tool -> !tool.isOtherBackend())
                                    .toList()
                            : tools);
            var bench = new Bench(browser, fullBrowser, peers.toAbsolutePath(), site, chosen, turns);
            for (Part part : parts.isEmpty() ? List.of(Part.values()) : parts) {
                switch (part) {
                    case SUITE, MEMORY -> compareSuites(bench, part, widths);
                    case COMMANDS -> commands.compare(bench);
                    case IDLE -> new IdleTime(browser, site).compare();
                    case SEEDING -> new Seeding(turns).compare();
                    case MCP -> new McpServers(bench).compare();
                    case REPAIR -> new RepairTime(bench).measure();
                    case LONG -> {
                        try (var runs = new Suites(bench)) {
                            runs.lengthen(longRun);
                        }
                    }
                }
            }
        }
        return 0;
    }

    private void compareSuites(Bench bench, Part part, List<Integer> widths) throws IOException, InterruptedException {
        try (var runs = new Suites(bench)) {
            for (Suite suite : suites.isEmpty() ? List.of(Suite.values()) : suites) {
                for (int width : suite == Suite.COLD ? List.of(1) : widths) {
                    if (part == Part.MEMORY) {
                        runs.compareMemory(suite, width);
                    } else {
                        runs.compareTimes(suite, width);
                    }
                }
            }
        }
    }

    private void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new ParameterException(new CommandLine(this), otherwise);
        }
    }
}
