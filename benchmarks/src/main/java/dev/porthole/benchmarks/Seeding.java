package dev.porthole.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.porthole.Settings;
import dev.porthole.app.shared.SharedApplication;
import dev.porthole.bdd.shared.FeatureRunner;
import dev.porthole.report.shared.Report;
import dev.porthole.shared.Resources;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The signed-in scenarios of the Gitea example, beside twins that each sign in and make their data through pages. */
record Seeding(int turns) {
    private static final Path EXAMPLE = Path.of("examples/gitea");
    private static final Path PROJECT = Path.of("benchmarks/target/gitea");

    void compare() throws IOException {
        Files.createDirectories(PROJECT);
        try (Stream<Path> features = Files.list(EXAMPLE.resolve("features"))) {
            for (Path feature : features.toList()) {
                Files.copy(feature, PROJECT.resolve(feature.getFileName()), StandardCopyOption.REPLACE_EXISTING);
            }
        }
        Files.writeString(PROJECT.resolve("pages.feature"), Resources.text(Seeding.class, "pages.feature"));
        Files.writeString(PROJECT.resolve("porthole.properties"), "");

        Settings example = Settings.load(EXAMPLE, Map.of());
        Settings settings = Settings.defaults()
                .with(Settings.BASE_URL, example.get(Settings.BASE_URL))
                .with(Settings.WORKERS, 1)
                .with(Settings.OUT, PROJECT.resolve("out"));
        var table = new Table("Gitea's four signed-in scenarios, ms");
        try (var servers = new SharedApplication(example)) {
            servers.require();
            for (int turn = 0; turn < turns; turn++) {
                table.add("Through pages", millis(settings, "pages.feature"));
                table.add("`once`, and data by API", millis(settings, "issues.feature", "reviews.feature"));
            }
        }
        table.print();
    }

    private static double millis(Settings settings, String... features) {
        var output = new ByteArrayOutputStream();
        try (var runner = new FeatureRunner(settings, Set.of(), new PrintStream(output, true, UTF_8))) {
            if (!runner.run(Stream.of(features)
                    .map(name -> PROJECT.resolve(name).toString())
                    .toList())) {
                throw new IllegalStateException(output.toString(UTF_8));
            }
        }
        return Report.durations(settings.get(Settings.OUT)).entrySet().stream()
                .filter(result -> result.getKey().tags().isEmpty())
                .mapToLong(Map.Entry::getValue)
                .sum();
    }
}
