package dev.porthole.report.shared;

import dev.porthole.Browser;
import dev.porthole.Settings;
import dev.porthole.port.Command;
import dev.porthole.port.Interceptor;
import dev.porthole.port.Secrets;
import dev.porthole.port.extraction.Conclude;
import dev.porthole.report.internal.format.AttemptResult;
import dev.porthole.report.internal.format.Masking;
import dev.porthole.report.internal.timeline.TraceBuilder;
import dev.porthole.report.internal.timeline.TraceSessionAccess;
import dev.porthole.report.internal.timeline.UserTraces;
import dev.porthole.shared.Attachment;
import dev.porthole.shared.PerUserInterceptor;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Records one attempt at a scenario. Nothing that goes wrong in the recording changes how the scenario ends.
 *
 * <pre>{@code
 * var recorder = new TraceRecorder(settings);
 * try (Browser browser = porthole.newBrowser(recorder)) {
 *     recorder.watch(browser);
 *     browser.page().open("/cart");
 *     report.add(scenario, recorder.finish(Status.PASSED, null));
 * }
 * }</pre>
 */
public final class TraceRecorder implements PerUserInterceptor {
    private final TraceSessionAccess access = new TraceSessionAccess();
    private final Settings settings;
    private final TraceBuilder traceBuilder;
    private final UserTraces users;
    private @Nullable Trace trace;

    /** The {@code trace} and {@code video} settings say what is kept. */
    public TraceRecorder(Settings settings) {
        this.settings = settings;
        this.traceBuilder = new TraceBuilder(settings, access);
        this.users = new UserTraces(traceBuilder);
    }

    /** Names the session that this recorder intercepts. Without one, only steps and their times are recorded. */
    public void watch(Browser browser) {
        access.watch(() -> browser);
    }

    /**
     * Starts a step. A command outside any step is a step of its own.
     *
     * @param line in the feature file; 0 if unknown
     */
    public void beginStep(String keyword, String text, int line) {
        beginStep(new WrittenStep(keyword, text, line));
    }

    public synchronized void beginStep(WrittenStep step) {
        users.begin(step);
    }

    /** Starts a step of a flow, inside the step that is open. */
    public synchronized void beginInnerStep(WrittenStep step) {
        users.beginInner(step);
    }

    /** Ends the innermost step that is open. */
    public synchronized void endStep(Status status, @Nullable Throwable error) {
        users.end(status, error);
    }

    /** Adds a file to the present step, or else to the attempt. Those of a failure's problem are added unasked. */
    public synchronized void attach(Attachment attachment) {
        users.current().attach(attachment);
    }

    /**
     * Ends the recording; a second call gives the same trace. If the timeline is kept, its pictures are drawn now in a
     * further tab, so call this while the session and the site are still up, and then close the session.
     */
    public synchronized Trace finish(Status status, @Nullable Throwable error) {
        if (trace == null) {
            AttemptResult attempt = users.finish(status, error);
            Secrets secrets = access.secrets().orElse(null);
            trace = new Trace(
                    secrets == null ? attempt : new Masking(secrets::mask).of(attempt, AttemptResult.class), secrets);
        }
        return trace;
    }

    @Override
    public <R> R intercept(Command<R> command, Supplier<R> next) {
        return record(access, traceBuilder, command, next);
    }

    @Override
    public synchronized Interceptor forUser(String name, Supplier<Browser> session) {
        var userAccess = new TraceSessionAccess();
        var user = new TraceBuilder(settings, userAccess);
        userAccess.watch(session);
        users.add(name, user);
        return new Interceptor() {
            @Override
            public <R> R intercept(Command<R> command, Supplier<R> next) {
                return record(userAccess, user, command, next);
            }
        };
    }

    private <R> R record(TraceSessionAccess sender, TraceBuilder builder, Command<R> command, Supplier<R> next) {
        if (sender.isSending() || !announce(builder, command)) {
            return next.get();
        }
        long began = System.nanoTime();
        try {
            R result = next.get();
            note(builder, command, began, result, null);
            return result;
        } catch (RuntimeException failure) {
            note(builder, command, began, null, failure);
            throw failure;
        }
    }

    private synchronized boolean announce(TraceBuilder builder, Command<?> command) {
        if (trace == null) {
            // Checks and housekeeping at the end visit every user, and do not show whose turn it is.
            if (!(command instanceof Conclude)) {
                users.turnTo(builder);
            }
            builder.before(command);
        }
        return trace == null;
    }

    private synchronized void note(
            TraceBuilder builder,
            Command<?> command,
            long began,
            @Nullable Object result,
            @Nullable Throwable failure) {
        if (trace == null) {
            builder.after(command, began, result, failure);
        }
    }
}
