package dev.porthole.benchmarks;

import static dev.porthole.benchmarks.Contender.DEVTOOLS;
import static dev.porthole.benchmarks.Contender.EXTENSION;
import static dev.porthole.benchmarks.Contender.LOADS;
import static dev.porthole.benchmarks.Contender.NATIVE;
import static dev.porthole.benchmarks.Contender.PLAYWRIGHT;
import static dev.porthole.benchmarks.Contender.PLAYWRIGHT_REUSE;
import static dev.porthole.benchmarks.Contender.PLAYWRIGHT_TEST;

import dev.porthole.Settings;
import dev.porthole.app.shared.SharedApplication;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Runs a suite in each tool as a user would: one whole process, with its default settings. */
final class Suites implements AutoCloseable {
    private final Bench bench;
    private final Settings giteaExample = Settings.load(Path.of("examples/gitea"), Map.of());
    private final SharedApplication gitea = new SharedApplication(giteaExample);

    Suites(Bench bench) throws IOException, InterruptedException {
        this.bench = bench;
        // A tool's first run fills its caches on disk.
        for (Contender contender : contenders(Suite.COLD)) {
            run(contender, Suite.COLD, 1, WholeProcess::seconds);
        }
    }

    void compareTimes(Suite suite, int workers) throws IOException, InterruptedException {
        compare(suite, workers, "seconds", WholeProcess::seconds);
    }

    void compareMemory(Suite suite, int workers) throws IOException, InterruptedException {
        compare(suite, workers, "peak MB", WholeProcess::peakMegabytes);
    }

    /** Whether a scenario takes longer in a long run. It goes by the server's clock, so start-up favours neither. */
    void lengthen(int longest) throws IOException, InterruptedException {
        for (Contender backend : bench.among(DEVTOOLS, EXTENSION, NATIVE, PLAYWRIGHT)) {
            var table = new Table(backend.title + " in a 256 MB heap; ms a scenario");
            for (int count : List.of(longest / 10, longest)) {
                ProcessBuilder process = process(backend, Suite.COLD, 1);
                process.command().addAll(List.of("--repeat", String.valueOf(count)));
                process.environment().put("JAVA_OPTS", "-Xmx256m");
                bench.site().reset();
                WholeProcess.seconds(process);
                List<Long> loads = bench.site().pageLoads();
                table.add(count + " scenarios", (loads.get(count - 1) - loads.get(0)) / 1e6 / (count - 1));
            }
            table.print();
        }
    }

    @Override
    public void close() {
        gitea.close();
    }

    private void compare(Suite suite, int workers, String unit, WholeProcess.Measure measure)
            throws IOException, InterruptedException {
        var table = new Table(suite.title + ", workers: " + workers + "; " + unit);
        for (int turn = 0; turn < bench.turns(); turn++) {
            for (Contender contender : contenders(suite)) {
                table.add(contender.title, run(contender, suite, workers, measure));
            }
        }
        table.print();
    }

    private List<Contender> contenders(Suite suite) {
        return bench.among(PLAYWRIGHT_TEST, PLAYWRIGHT_REUSE, DEVTOOLS, EXTENSION, NATIVE, PLAYWRIGHT, LOADS).stream()
                .filter(contender -> contender != LOADS || suite == Suite.GITEA)
                .toList();
    }

    private double run(Contender contender, Suite suite, int workers, WholeProcess.Measure measure)
            throws IOException, InterruptedException {
        ProcessBuilder process = process(contender, suite, workers);
        bench.site().reset();
        double figure = measure.of(process);
        if (!Pattern.compile("\\b" + suite.scenarios + " passed")
                .matcher(Files.readString(log(contender)))
                .find()) {
            throw new IllegalStateException(
                    contender.title + " did not pass " + suite.scenarios + " scenarios. See " + log(contender));
        }
        return figure;
    }

    private ProcessBuilder process(Contender contender, Suite suite, int workers) {
        String url = baseUrl(suite);
        String width = String.valueOf(workers);
        List<String> command = switch (contender) {
            case PLAYWRIGHT_TEST, PLAYWRIGHT_REUSE ->
                List.of("node", "node_modules/@playwright/test/cli.js", "test", suite + ".spec.js", "--workers", width);
            case LOADS -> List.of("node", "gitea-loads.js", width);
            default ->
                bench.porthole(contender, "run", "suites/" + suite + ".feature", "--base-url", url, "--workers", width);
        };
        var process = new ProcessBuilder(command)
                .directory(bench.peers().toFile())
                .redirectErrorStream(true)
                .redirectOutput(log(contender).toFile());
        process.environment()
                .putAll(Map.of(
                        "BENCHMARK_BROWSER", bench.browser().toString(),
                        "BENCHMARK_URL", url,
                        "BENCHMARK_REUSE", String.valueOf(contender == PLAYWRIGHT_REUSE)));
        return process;
    }

    private String baseUrl(Suite suite) {
        if (suite != Suite.GITEA) {
            return bench.site().url("");
        }
        gitea.require();
        return giteaExample.get(Settings.BASE_URL).toString().replaceFirst("/$", "");
    }

    private Path log(Contender contender) {
        return bench.peers().resolve(contender + ".log");
    }
}
