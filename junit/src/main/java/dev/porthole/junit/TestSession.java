package dev.porthole.junit;

import dev.porthole.Browser;
import dev.porthole.Settings;
import dev.porthole.report.shared.Scenario;
import dev.porthole.report.shared.Status;
import dev.porthole.report.shared.Trace;
import dev.porthole.report.shared.TraceRecorder;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.opentest4j.TestAbortedException;

/** One attempt at one test: its browser session and its trace. */
final class TestSession implements AutoCloseable {
    private final SharedResources shared;
    private final Settings settings;
    private final TraceRecorder recorder;
    private final Browser browser;

    TestSession(ExtensionContext test) {
        shared = new SharedResources(test);
        settings = shared.served(TestSettings.of(test));
        shared.application(settings).require();
        recorder = new TraceRecorder(settings);
        browser = shared.backend(settings).newBrowser(settings, recorder);
        recorder.watch(browser);
    }

    Browser browser() {
        return browser;
    }

    /** Adds the attempt to the run's report, and publishes its trace if that was kept. */
    void report(ExtensionContext test, @Nullable Throwable failure) {
        if (failure != null) {
            shared.application(settings).output().ifPresent(recorder::attach);
        }
        Trace trace = failure instanceof TestAbortedException
                ? recorder.finish(Status.SKIPPED, null)
                : recorder.finish(failure == null ? Status.PASSED : Status.FAILED, failure);
        Scenario scenario = scenarioOf(test);
        shared.report(settings).add(scenario, trace);
        trace.screenshot().ifPresent(picture -> new Attachments(test, settings).publish(picture, scenario, trace));
    }

    @Override
    public void close() {
        browser.close();
    }

    private static Scenario scenarioOf(ExtensionContext test) {
        // One invocation of a template is called "[1]" or "native", which says little without its method's name.
        String method = test.getParent()
                .filter(parent -> parent.getTestMethod().isPresent())
                .map(template -> template.getDisplayName() + " ")
                .orElse("");
        Class<?> type = test.getRequiredTestClass();
        return new Scenario(
                test.getUniqueId(),
                type.getSimpleName(),
                method + test.getDisplayName(),
                type.getName() + "#" + test.getRequiredTestMethod().getName(),
                List.copyOf(test.getTags()));
    }
}
