package dev.porthole.benchmarks;

import static dev.porthole.benchmarks.Contender.DEVTOOLS;
import static dev.porthole.benchmarks.Contender.EXTENSION;
import static dev.porthole.benchmarks.Contender.NATIVE;
import static dev.porthole.benchmarks.Contender.PLAYWRIGHT;
import static dev.porthole.benchmarks.Contender.PLAYWRIGHT_JAVA;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * What every part of one run shares.
 *
 * @param browser the headless shell, which is the default of both Porthole and Playwright
 * @param peers where the peers are installed, and where every measured process works
 */
record Bench(Path browser, Path fullBrowser, Path peers, Site site, Set<Contender> chosen, int turns) {
    List<Contender> among(Contender... able) {
        return Stream.of(able).filter(chosen::contains).sorted().toList();
    }

    Path browserOf(Contender contender) {
        return contender.isOtherBackend() ? fullBrowser : browser;
    }

    /** The distribution's launcher with these arguments, on this run's browser. */
    List<String> porthole(Contender backend, String... arguments) {
        List<String> command = new ArrayList<>();
        command.add(Path.of("cli/target/porthole/bin/porthole").toAbsolutePath().toString());
        command.addAll(List.of(arguments));
        command.addAll(List.of(
                "--backend",
                backend.toString(),
                "--browser-path",
                browserOf(backend).toString()));
        return command;
    }

    /** Starts the tools that run in this process, each with the page open, and ends them after the work. */
    void withTools(String path, Consumer<List<MeasuredTool>> work) {
        List<MeasuredTool> tools = new ArrayList<>();
        try {
            for (Contender contender : among(PLAYWRIGHT_JAVA, DEVTOOLS, EXTENSION, NATIVE, PLAYWRIGHT)) {
                tools.add(
                        contender == PLAYWRIGHT_JAVA
                                ? new PlaywrightTool(browser, site.url(path))
                                : new PortholeTool(contender.toString(), browserOf(contender), site.url(path)));
            }
            work.accept(tools);
        } finally {
            tools.forEach(MeasuredTool::close);
        }
    }
}
