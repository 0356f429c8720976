package dev.porthole.benchmarks;

import static dev.porthole.benchmarks.Contender.DEVTOOLS;
import static dev.porthole.benchmarks.Contender.EXTENSION;
import static dev.porthole.benchmarks.Contender.FLOOR;
import static dev.porthole.benchmarks.Contender.NATIVE;
import static dev.porthole.benchmarks.Contender.PLAYWRIGHT;
import static dev.porthole.benchmarks.Contender.PLAYWRIGHT_JAVA;
import static dev.porthole.benchmarks.Contender.PLAYWRIGHT_TEST;
import static dev.porthole.benchmarks.Contender.SELENIDE;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.json.JsonMapper;

/** Runs scenarios in each tool as a user would: one whole process, with its default settings. */
record Suites(Bench bench) {
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    void compare(List<Scenario> scenarios, List<Integer> widths) throws IOException, InterruptedException {
        List<Contender> contenders =
                bench.among(PLAYWRIGHT_TEST, PLAYWRIGHT_JAVA, SELENIDE, DEVTOOLS, EXTENSION, NATIVE, PLAYWRIGHT, FLOOR);
        // A tool's first run fills its caches on disk.
        for (Contender contender : contenders) {
            run(contender, scenarios.subList(0, 1), 1, Map.of());
        }
        for (int workers : widths) {
            String work = "Scenarios: " + scenarios.size() + ", workers: " + workers;
            var times = new Table(work + "; seconds");
            var memory = new Table(work + "; peak MB");
            for (int turn = 0; turn < bench.turns(); turn++) {
                for (Contender contender : contenders) {
                    WholeProcess took = run(contender, scenarios, workers, Map.of());
                    times.add(contender.title, took.seconds());
                    if (took.megabytes() > 0 && scenarios.size() > 1) {
                        memory.add(contender.title, took.megabytes());
                    }
                }
            }
            times.print();
            memory.print();
        }
    }

    /** Whether a scenario takes longer in a long run. It goes by the server's clock, so start-up favours neither. */
    void lengthen(int longest) throws IOException, InterruptedException {
        for (Contender backend : bench.among(DEVTOOLS, EXTENSION, NATIVE, PLAYWRIGHT).stream()
                .limit(1)
                .toList()) {
            var table = new Table(backend.title + " in a 256 MB heap; ms a scenario");
            for (int count : List.of(longest / 10, longest)) {
                run(backend, Scenarios.brief(count), 1, Map.of("JAVA_OPTS", "-Xmx256m"));
                List<Long> loads = bench.site().pageLoads();
                table.add(count + " scenarios", (loads.get(loads.size() - 1) - loads.get(0)) / 1e6 / (count - 1));
            }
            table.print();
        }
    }

    private WholeProcess run(Contender contender, List<Scenario> scenarios, int workers, Map<String, String> more)
            throws IOException, InterruptedException {
        Files.writeString(bench.peers().resolve("suite.feature"), Scenario.feature(scenarios));
        JsonMapper.shared().writeValue(bench.peers().resolve("suite.json"), scenarios);
        var process = new ProcessBuilder(command(contender, scenarios.size(), String.valueOf(workers)))
                .directory(bench.peers().toFile());
        Map<String, String> environment = process.environment();
        environment.put("BENCHMARK_BROWSER", bench.browser().toString());
        environment.put("BENCHMARK_URL", bench.site().url(""));
        environment.put("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1");
        environment.put("SE_AVOID_STATS", "true");
        environment.putAll(more);
        bench.site().reset();
        WholeProcess took = WholeProcess.run(process, bench.peers().resolve(contender + ".log"));
        if (bench.site().pageLoads().size() < scenarios.size()) {
            throw new IllegalStateException(contender.title + " loaded fewer pages than there are scenarios.");
        }
        return took;
    }

    private List<String> command(Contender contender, int count, String workers) {
        String url = bench.site().url("");
        return switch (contender) {
            case PLAYWRIGHT_TEST ->
                List.of("node", "node_modules/@playwright/test/cli.js", "test", "--workers", workers);
            case PLAYWRIGHT_JAVA ->
                List.of(
                        JAVA,
                        "-cp",
                        ownClassPath(),
                        PlaywrightSuite.class.getName(),
                        bench.browser().toString(),
                        url,
                        String.valueOf(count),
                        workers);
            case SELENIDE ->
                List.of(
                        JAVA,
                        "-cp",
                        "selenide/target/classes" + File.pathSeparator + "selenide/target/dependency/*",
                        "SelenideSuite",
                        workers);
            case FLOOR -> List.of("node", "floor.js", workers);
            default -> bench.porthole(contender, "run", "suite.feature", "--base-url", url, "--workers", workers);
        };
    }

    private static String ownClassPath() {
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(entry -> new File(entry).getAbsolutePath())
                .collect(Collectors.joining(File.pathSeparator));
    }
}
