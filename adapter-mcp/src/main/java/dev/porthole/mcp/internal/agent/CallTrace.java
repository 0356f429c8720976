package dev.porthole.mcp.internal.agent;

import dev.porthole.Browser;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.bdd.shared.FeatureExporter;
import dev.porthole.mcp.internal.tool.ToolResult;
import dev.porthole.port.Command;
import dev.porthole.port.Interceptor;
import dev.porthole.report.shared.Report;
import dev.porthole.report.shared.Scenario;
import dev.porthole.report.shared.Status;
import dev.porthole.report.shared.TraceRecorder;
import dev.porthole.shared.Attachment;
import dev.porthole.shared.Workspace;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * With {@code --trace on}, records a client's session with a step for each call, and writes it as a report. A step is
 * named by its tool alone, since an argument may be a password; the commands below it say what was done.
 */
public final class CallTrace implements Interceptor {
    /** Pictures wait in memory, so a long session is written in parts. */
    private static final int MOST_CALLS = 200;

    private static final Logger LOG = LoggerFactory.getLogger(CallTrace.class);

    private final Settings settings;
    private final Workspace workspace;
    private final FeatureExporter featureExporter;
    private Path out = Path.of("");
    private @Nullable TraceRecorder recorder;
    private @Nullable Browser browser;
    private String tool = "";
    private int calls;

    CallTrace(Settings settings, Workspace workspace, FeatureExporter featureExporter) {
        this.workspace = workspace;
        this.settings = settings;
        this.featureExporter = featureExporter;
    }

    public static boolean isOn(Settings settings) {
        return settings.get(Settings.TRACE).equals("on");
    }

    /** The call that opens the session is its first step. */
    void watch(Browser session) {
        if (isOn(settings)) {
            browser = session;
            begin(tool);
        }
    }

    void begin(String name) {
        tool = name;
        if (browser == null) {
            return;
        }
        // The client can be asked for its roots only during a call.
        out = workspace.out();
        if (recorder == null) {
            recorder = new TraceRecorder(settings);
            recorder.watch(browser);
        }
        recorder.beginStep("Tool", name, 0);
    }

    void attach(Attachment attachment) {
        if (recorder != null) {
            recorder.attach(attachment);
        }
    }

    void end(ToolResult toolResult) {
        if (recorder != null) {
            recorder.endStep(
                    toolResult.error() ? Status.FAILED : Status.PASSED,
                    toolResult.error() ? new AssertionError(toolResult.text()) : null);
            if (++calls == MOST_CALLS) {
                write();
            }
        }
    }

    /** Call it while the session is still open. */
    void finish() {
        write();
        browser = null;
    }

    private void write() {
        TraceRecorder ending = recorder;
        if (ending == null) {
            return;
        }
        String name = SavedFiles.uniqueName();
        try (var report = new Report(settings)) {
            report.add(
                    new Scenario(name, "An agent's session", name, "", List.of()),
                    featureExporter.unrecorded(() -> ending.finish(Status.PASSED, null)));
            report.write(workspace.writable(out.resolve("traces").resolve(name)));
        } catch (PortholeException failure) {
            LOG.warn("A session's trace was not written: {}", failure.getMessage());
        } finally {
            recorder = null;
            calls = 0;
        }
    }

    @Override
    public <R> R intercept(Command<R> command, Supplier<R> next) {
        return recorder == null ? next.get() : recorder.intercept(command, next);
    }
}
