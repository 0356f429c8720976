package dev.porthole.bdd.internal.glue;

import dev.porthole.bdd.internal.cucumber.NormalizedStep;
import dev.porthole.report.shared.Status;
import dev.porthole.report.shared.TraceRecorder;
import dev.porthole.report.shared.WrittenStep;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Tells a scenario's recorder of its steps and of those of its flows. What comes before there is a recorder is kept for it. */
public final class StepTrace {
    private final List<Consumer<TraceRecorder>> early = new ArrayList<>();
    private Consumer<Consumer<TraceRecorder>> sink = early::add;

    /** The trace that serves this scenario, or else one that drops everything. */
    public static StepTrace of(ScenarioContext context) {
        return context.state(StepTrace.class, () -> {
            var none = new StepTrace();
            none.sink = dropped -> {};
            return none;
        });
    }

    public static WrittenStep written(NormalizedStep step, int line) {
        return new WrittenStep(
                step.getKeyword(),
                step.getText(),
                line,
                step.table(),
                step.docString().orElse(""));
    }

    /** Has the flows of this scenario recorded here. */
    public void serve(ScenarioContext context) {
        context.state(StepTrace.class, () -> this);
    }

    public void recordIn(TraceRecorder recorder) {
        sink = news -> news.accept(recorder);
        early.forEach(sink);
        early.clear();
    }

    void begin(NormalizedStep step) {
        sink.accept(recorder -> recorder.beginStep(written(step, step.getLine())));
    }

    void end(Status status, @Nullable Throwable error) {
        sink.accept(recorder -> recorder.endStep(status, error));
    }

    /** Runs one of a flow's steps. If it fails, those after it are recorded as skipped. */
    public void runInner(NormalizedStep step, List<NormalizedStep> flow, Runnable action) {
        beginInner(step);
        try {
            action.run();
        } catch (RuntimeException | AssertionError failure) {
            end(Status.FAILED, failure);
            flow.stream().filter(later -> later.getLine() > step.getLine()).forEach(later -> {
                beginInner(later);
                end(Status.SKIPPED, null);
            });
            throw failure;
        }
        end(Status.PASSED, null);
    }

    private void beginInner(NormalizedStep step) {
        sink.accept(recorder -> recorder.beginInnerStep(written(step, step.getLine())));
    }
}
