package dev.porthole.junit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.porthole.Settings;
import dev.porthole.port.Bytes;
import dev.porthole.report.shared.Report;
import dev.porthole.report.shared.Scenario;
import dev.porthole.report.shared.Trace;
import java.nio.file.Path;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Publishes a test's files through JUnit, and names them in its output. */
record Attachments(ExtensionContext test, Settings settings) {
    private static final String SCREENSHOT = "screenshot.jpg";
    private static final String TRACE = "trace";

    // The MediaType that replaces this one came with JUnit 5.14.
    @SuppressWarnings({"deprecation", "removal"})
    void publish(Bytes picture, Scenario scenario, Trace trace) {
        Consumer<Path> screenshot = file -> {
            picture.saveTo(file);
            announce(file);
        };
        Consumer<Path> timeline = directory -> {
            try (var report = new Report(settings)) {
                report.add(scenario, trace);
                announce(report.write(directory));
            }
        };
        if (JunitVersions.PUBLISHES_FILES) {
            test.publishFile(SCREENSHOT, org.junit.jupiter.api.extension.MediaType.IMAGE_JPEG, screenshot::accept);
            test.publishDirectory(TRACE, timeline::accept);
        } else {
            String name =
                    UUID.nameUUIDFromBytes(test.getUniqueId().getBytes(UTF_8)).toString();
            Path directory = SharedResources.reportDirectory(settings).resolve(name);
            screenshot.accept(directory.resolve(SCREENSHOT));
            timeline.accept(directory.resolve(TRACE));
        }
    }

    /** Surefire drops published files, but keeps a test's output, where Jenkins and GitLab look for this form. */
    private static void announce(Path file) {
        System.out.println(line(file, System.getenv("CI_PROJECT_DIR")));
    }

    /** GitLab wants the path relative to the project's directory, and Jenkins wants it whole. */
    static String line(Path file, @Nullable String gitLabProject) {
        Path whole = file.toAbsolutePath().normalize();
        String path = gitLabProject != null && whole.startsWith(gitLabProject)
                ? Path.of(gitLabProject).relativize(whole).toString().replace('\\', '/')
                : whole.toString();
        return "[[ATTACHMENT|" + path + "]]";
    }
}
