package dev.porthole.junit;

import dev.porthole.Settings;
import dev.porthole.port.Bytes;
import dev.porthole.report.shared.Report;
import dev.porthole.report.shared.Scenario;
import dev.porthole.report.shared.Trace;
import java.nio.file.Path;
import org.junit.jupiter.api.MediaType;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Publishes a test's files through JUnit, and names them in its output. */
record Attachments(ExtensionContext test) {
    void publishScreenshot(Bytes picture) {
        test.publishFile("screenshot.jpg", MediaType.IMAGE_JPEG, file -> {
            picture.saveTo(file);
            announce(file);
        });
    }

    void publishTrace(Settings settings, Scenario scenario, Trace trace) {
        test.publishDirectory("trace", directory -> {
            try (var report = new Report(settings)) {
                report.add(scenario, trace);
                announce(report.write(directory));
            }
        });
    }

    /** Surefire drops published files, but keeps a test's output, where Jenkins and GitLab look for this form. */
    private static void announce(Path file) {
        System.out.println("[[ATTACHMENT|" + file.toAbsolutePath() + "]]");
    }
}
