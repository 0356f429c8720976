package dev.porthole.bdd.internal.run;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.bdd.internal.cucumber.NormalizedStep;
import dev.porthole.bdd.internal.features.FeatureLocation;
import dev.porthole.bdd.internal.features.Flows;
import dev.porthole.bdd.internal.glue.FlowCalls;
import dev.porthole.bdd.internal.glue.StepErrors;
import dev.porthole.bdd.internal.glue.StepFailure;
import dev.porthole.bdd.internal.glue.StepInterpreter;
import dev.porthole.bdd.steps.Hooks;
import dev.porthole.report.shared.Status;
import io.cucumber.plugin.event.Result;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns Cucumber's results for one scenario into its status, and into a failure with file, line and step. */
final class ScenarioResultBuilder {
    record StepEnd(Status status, @Nullable Throwable error) {}

    private final PlannedScenario scenario;
    private final StepLibrary library;
    private final List<StepEnd> steps = new ArrayList<>();
    private final List<String> failures = new ArrayList<>();
    private final List<StepFailure> failedCleanUps = new ArrayList<>();
    private Status status = Status.PASSED;
    private @Nullable Throwable cause;

    ScenarioResultBuilder(PlannedScenario scenario, StepLibrary library) {
        this.scenario = scenario;
        this.library = library;
        if (scenario.pickle().steps().isEmpty()) {
            fail(
                    Status.UNDEFINED,
                    scenario.place() + "  " + scenario.name(),
                    fault("This scenario has no steps, so it would prove nothing. Add some, or remove it."));
        }
    }

    void addStep(Result result) {
        NormalizedStep step = scenario.pickle().steps().get(steps.size());
        StepEnd end = switch (result.getStatus()) {
            case PASSED -> new StepEnd(Status.PASSED, null);
            case SKIPPED, UNUSED -> skipped(step);
            default -> faultOf(step).orElseGet(() -> new StepEnd(Status.FAILED, result.getError()));
        };
        steps.add(end);
        if (end.error() != null) {
            fail(end.status(), where(step), end.error());
        } else if (end.status() == Status.SKIPPED && status == Status.PASSED) {
            status = Status.SKIPPED;
        }
    }

    void addHook(String location, Result result) {
        if (!result.getStatus().isOk() && result.getError() != null) {
            boolean concluding = location.startsWith(Hooks.class.getName() + ".conclude(");
            boolean cleaningUp = location.startsWith(Hooks.class.getName() + ".cleanUp(");
            String where = concluding ? "After the last step" : cleaningUp ? "At the end" : "The hook " + location;
            if (!cleaningUp) {
                fail(Status.FAILED, scenario.place() + "  " + where, result.getError());
                return;
            }
            for (Throwable error = result.getError(); error != null; error = firstSuppressed(error)) {
                var failure = new StepFailure(scenario.place() + "  " + where, error);
                failedCleanUps.add(failure);
                fail(Status.FAILED, failure);
            }
        }
    }

    private static @Nullable Throwable firstSuppressed(Throwable error) {
        return error.getSuppressed().length == 0 ? null : error.getSuppressed()[0];
    }

    /** For a dry run: nothing ran, and what would not run, in the flows too, is a failure. */
    void rehearse(Flows flows) {
        for (int i = 0; i < steps.size(); i++) {
            NormalizedStep step = scenario.pickle().steps().get(i);
            try {
                if (steps.get(i).error() == null) {
                    steps.set(i, new StepEnd(Status.SKIPPED, null));
                    library.definitions().require(step);
                    new FlowCalls().rehearse(step.getText(), scenario.place().file(), flows, library.definitions());
                }
            } catch (PortholeException | StepFailure fault) {
                steps.set(i, new StepEnd(Status.FAILED, fault));
                fail(Status.FAILED, where(step), fault);
            }
        }
        status = failed() ? status : Status.SKIPPED;
    }

    /** The run was interrupted, so a failure says nothing about the application. A failed clean-up still leaves data behind. */
    void abandon() {
        steps.replaceAll(end -> end.error() == null ? end : new StepEnd(Status.SKIPPED, null));
        status = status == Status.PASSED ? status : Status.SKIPPED;
        failures.clear();
        cause = null;
        failedCleanUps.forEach(failure -> fail(Status.FAILED, failure));
    }

    List<StepEnd> steps() {
        return steps;
    }

    Status status() {
        return status;
    }

    boolean failed() {
        return cause != null;
    }

    String failure() {
        return String.join("\n", failures);
    }

    @Nullable
    Throwable error() {
        return cause;
    }

    Optional<ErrorCode> code() {
        return Optional.ofNullable(cause).flatMap(StepErrors::code);
    }

    /** Once one step is undefined, the author wants to hear of the others too. */
    private StepEnd skipped(NormalizedStep step) {
        Optional<StepEnd> fault = status == Status.UNDEFINED ? faultOf(step) : Optional.empty();
        return fault.orElse(new StepEnd(Status.SKIPPED, null));
    }

    private Optional<StepEnd> faultOf(NormalizedStep step) {
        StepInterpreter interpreter = library.definitions();
        return interpreter
                .faultOf(step.getKeyword(), step.getText(), step.getArguments().size())
                .map(reason -> new StepEnd(
                        interpreter.defines(step.getText()) ? Status.FAILED : Status.UNDEFINED, fault(reason)));
    }

    private void fail(Status newStatus, String where, Throwable error) {
        fail(newStatus, new StepFailure(where, error));
    }

    private void fail(Status newStatus, StepFailure placed) {
        failures.add(StepErrors.message(placed));
        if (cause == null) {
            cause = placed;
            status = newStatus;
        }
    }

    private String where(NormalizedStep step) {
        return new FeatureLocation(scenario.place().file(), step.getLine()) + "  " + step.getKeyword() + step.getText();
    }

    private static PortholeException fault(String reason) {
        return new PortholeException(ErrorCode.INVALID_ARGUMENT, reason);
    }
}
