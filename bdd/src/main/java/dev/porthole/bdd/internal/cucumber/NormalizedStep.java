package dev.porthole.bdd.internal.cucumber;

import io.cucumber.core.gherkin.DataTableArgument;
import io.cucumber.core.gherkin.DocStringArgument;
import io.cucumber.core.gherkin.Step;
import io.cucumber.core.gherkin.StepType;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A parsed step with another text. */
public interface NormalizedStep extends Step {
    static NormalizedStep of(Step parsed, String text) {
        return Forwarding.to(parsed, NormalizedStep.class, Map.of("getText", text));
    }

    /** Whether its keyword is "Then", in any language. */
    default boolean isThen() {
        return getType() == StepType.THEN;
    }

    /** The cells of the step's table; none if it has no table. */
    default List<List<String>> table() {
        return argument(DataTableArgument.class).map(DataTableArgument::cells).orElse(List.of());
    }

    default Optional<String> docString() {
        return argument(DocStringArgument.class).map(DocStringArgument::getContent);
    }

    /** The media type after a doc string's opening quotes; empty if there is none. */
    default String mediaType() {
        return argument(DocStringArgument.class)
                .map(DocStringArgument::getMediaType)
                .orElse("");
    }

    private <T> Optional<T> argument(Class<T> type) {
        return CucumberVersions.attachments(this).stream()
                .filter(type::isInstance)
                .map(type::cast)
                .findFirst();
    }
}
