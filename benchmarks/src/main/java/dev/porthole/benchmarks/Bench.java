package dev.porthole.benchmarks;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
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
}
