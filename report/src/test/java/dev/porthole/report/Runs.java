package dev.porthole.report;

import dev.porthole.Settings;
import dev.porthole.report.shared.Report;
import dev.porthole.report.shared.Scenario;
import dev.porthole.report.shared.Status;
import dev.porthole.report.shared.Trace;
import dev.porthole.report.shared.TraceRecorder;
import java.nio.file.Path;
import java.util.List;

/** Makes reports of attempts that needed no browser. */
final class Runs {
    private Runs() {}

    static Settings into(Path out) {
        return Settings.defaults().with(Settings.OUT, out);
    }

    static Scenario scenario(String name, String... tags) {
        return new Scenario("shop.feature:" + name, "Shop", name, "shop.feature:3", List.of(tags));
    }

    static Trace ended(Status status) {
        return ended(status, "No button appeared");
    }

    static Trace ended(Status status, String message) {
        Throwable error = status == Status.FAILED ? new AssertionError(message) : null;
        var recorder = new TraceRecorder(Settings.defaults());
        recorder.beginStep("When ", "I press \"Save\"", 4);
        recorder.endStep(status, error);
        return recorder.finish(status, error);
    }

    static void add(Report report, String name, Status... attempts) {
        for (Status status : attempts) {
            report.add(scenario(name), ended(status));
        }
    }
}
