package dev.porthole.bdd.internal.features;

import io.cucumber.core.gherkin.Argument;
import io.cucumber.core.gherkin.Step;
import io.cucumber.core.gherkin.StepType;
import io.cucumber.plugin.event.Location;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A parsed step with another text. */
public record NormalizedStep(Step parsed, String text) implements Step {
    public static Step of(Step parsed, String text) {
        return text.equals(parsed.getText()) ? parsed : new NormalizedStep(parsed, text);
    }

    @Override
    public String getText() {
        return text;
    }

    @Override
    @SuppressWarnings("deprecation") // Still abstract in the interface.
    public @Nullable Argument getArgument() {
        return parsed.getArgument();
    }

    @Override
    public List<Argument> getArguments() {
        return parsed.getArguments();
    }

    @Override
    public StepType getType() {
        return parsed.getType();
    }

    @Override
    public String getPreviousGivenWhenThenKeyword() {
        return parsed.getPreviousGivenWhenThenKeyword();
    }

    @Override
    public String getId() {
        return parsed.getId();
    }

    @Override
    public String getKeyword() {
        return parsed.getKeyword();
    }

    @Override
    public int getLine() {
        return parsed.getLine();
    }

    @Override
    public Location getLocation() {
        return parsed.getLocation();
    }
}
