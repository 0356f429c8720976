package dev.porthole.bdd.internal.cucumber;

import io.cucumber.core.gherkin.Argument;
import io.cucumber.core.gherkin.DataTableArgument;
import io.cucumber.core.gherkin.DocStringArgument;
import io.cucumber.core.gherkin.Step;
import io.cucumber.core.gherkin.StepType;
import io.cucumber.plugin.event.Location;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A parsed step with another text. */
public record NormalizedStep(Step parsed, String text) implements Step {
    /** The cells of the step's table; none if it has no table. */
    public List<List<String>> table() {
        return argument(DataTableArgument.class).map(DataTableArgument::cells).orElse(List.of());
    }

    public Optional<String> docString() {
        return argument(DocStringArgument.class).map(DocStringArgument::getContent);
    }

    /** The media type after a doc string's opening quotes; empty if there is none. */
    public String mediaType() {
        return argument(DocStringArgument.class)
                .map(DocStringArgument::getMediaType)
                .orElse("");
    }

    private <T> Optional<T> argument(Class<T> type) {
        return getArguments().stream().filter(type::isInstance).map(type::cast).findFirst();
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
