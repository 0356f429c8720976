package dev.porthole.bdd.internal.run;

import dev.porthole.bdd.internal.debug.LiveScenario;
import dev.porthole.bdd.internal.debug.Repair;
import dev.porthole.bdd.internal.debug.ScenarioVersion;
import dev.porthole.bdd.internal.debug.Tryout;
import dev.porthole.bdd.internal.features.FeatureLocation;
import dev.porthole.bdd.shared.Prompt;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The part of a run that stops at a prompt. The reports get a scenario's first attempt alone, which has failed whatever
 * happens next, so none of them can show a repaired scenario as passed.
 */
public final class Debugger {
    private final Prompt prompt;
    private final boolean triesOut;
    private @Nullable PlannedScenario restart;

    private Debugger(Prompt prompt, boolean triesOut) {
        this.prompt = prompt;
        this.triesOut = triesOut;
    }

    /** Stops at each failed step. */
    public static Debugger repairing(Prompt prompt) {
        return new Debugger(prompt, false);
    }

    /** Stops after the one step of {@link Plan#opening}. */
    public static Debugger tryingOut(Prompt prompt) {
        return new Debugger(prompt, true);
    }

    /** Gives how the repair ended, if there was one. */
    Optional<Repair.End> afterSteps(LiveScenario live, PlannedScenario scenario, ScenarioResultBuilder results) {
        var file = scenario.place().file();
        if (triesOut) {
            if (!results.failed()) {
                new Tryout(
                                live,
                                prompt,
                                live.context().directory(),
                                scenario.pickle().steps().get(0))
                        .run();
            }
            return Optional.empty();
        }
        for (int i = 0; i < results.steps().size(); i++) {
            Throwable error = results.steps().get(i).error();
            if (error != null) {
                var version = ScenarioVersion.of(file, scenario.feature(), scenario.pickle(), live.flows());
                var repair = new Repair(live, prompt, version, i, error);
                Repair.End end = repair.run();
                restart = end == Repair.End.RESTART ? planned(repair.scenario(), scenario.copy()) : null;
                return Optional.of(end);
            }
        }
        return Optional.empty();
    }

    boolean wantsRestart() {
        return restart != null;
    }

    /** The edited scenario that is to start again, once. */
    PlannedScenario takeRestart() {
        PlannedScenario taken = Objects.requireNonNull(restart);
        restart = null;
        return taken;
    }

    private static PlannedScenario planned(ScenarioVersion edited, String copy) {
        var place =
                new FeatureLocation(edited.file(), edited.pickle().getLocation().getLine());
        return new PlannedScenario(place, edited.feature(), edited.pickle(), copy);
    }
}
