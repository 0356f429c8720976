package dev.porthole.bdd;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.porthole.PortholeException;
import dev.porthole.Setting;
import dev.porthole.Settings;
import dev.porthole.bdd.shared.FeatureRunner;
import dev.porthole.port.Bytes;
import io.cucumber.junit.platform.engine.Constants;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.junit.platform.launcher.listeners.TestExecutionSummary;

/** A directory of features that a test writes, and runs as {@code porthole run} would. */
final class Project {
    /** What a run gave, with the directory's path taken out. */
    record Ran(boolean passed, String output) {}

    private final Path directory;
    private Settings settings;

    Project(Path directory) {
        this.directory = directory;
        this.settings = Settings.defaults().with(Settings.OUT, out()).with(Settings.WORKERS, 1);
    }

    <T> Project with(Setting<T> setting, T value) {
        settings = settings.with(setting, value);
        return this;
    }

    Path write(String name, String text) {
        Bytes.utf8(text).saveTo(directory.resolve(name));
        return directory.resolve(name);
    }

    Path out() {
        return directory.resolve("out");
    }

    String report(String name) {
        try {
            return Files.readString(out().resolve(name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    FeatureRunner runner(OutputStream output, FeatureRunner.Mode... modes) {
        return new FeatureRunner(settings, Set.of(modes), new PrintStream(output, true, UTF_8));
    }

    Ran run(FeatureRunner.Mode... modes) {
        return run(List.of(""), modes);
    }

    Ran dryRun(String... paths) {
        return run(paths.length == 0 ? List.of("") : List.of(paths), FeatureRunner.Mode.DRY_RUN);
    }

    /** Runs a feature as a team's own Cucumber suite would, with the built-in steps and those in a package. */
    TestExecutionSummary runInCucumber(String feature, String glue) {
        var listener = new SummaryGeneratingListener();
        var request = LauncherDiscoveryRequestBuilder.request()
                .filters(EngineFilter.includeEngines("cucumber"))
                .selectors(DiscoverySelectors.selectFile(
                        write("a.feature", feature).toFile()))
                .configurationParameter(Constants.GLUE_PROPERTY_NAME, "dev.porthole.bdd.steps," + glue)
                .build();
        LauncherFactory.create().execute(request, listener);
        return listener.getSummary();
    }

    /** The message with which a dry run is refused. */
    String refusal(String... paths) {
        return local(assertThrows(PortholeException.class, () -> dryRun(paths)).getMessage());
    }

    String local(String text) {
        return text.replace(directory.toString().replace('\\', '/') + "/", "").replace("\r\n", "\n");
    }

    private Ran run(List<String> paths, FeatureRunner.Mode... modes) {
        var output = new ByteArrayOutputStream();
        try (FeatureRunner runner = runner(output, modes)) {
            boolean passed = runner.run(
                    paths.stream().map(path -> directory + "/" + path).toList());
            return new Ran(passed, local(output.toString(UTF_8)));
        }
    }
}
