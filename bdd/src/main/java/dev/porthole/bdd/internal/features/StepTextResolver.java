package dev.porthole.bdd.internal.features;

import dev.porthole.PortholeException;
import dev.porthole.bdd.internal.grammar.Quoted;
import dev.porthole.bdd.internal.grammar.StepNormalizer;
import dev.porthole.bdd.internal.grammar.TargetGrammar;
import io.cucumber.plugin.event.Step;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Chooses the text that a step is matched by. One that a definition matches as it stands is never changed. */
record StepTextResolver(Path file, FeatureAstIndex tree, Predicate<String> isDefined) {

    String of(int rowLine, Step step) {
        String typed = step.getText();
        try {
            TargetGrammar.requireShallow(typed);
        } catch (PortholeException deep) {
            throw new PortholeException(
                    deep.code(), new FeatureLocation(file, step.getLine()) + "  " + deep.getMessage(), deep);
        }
        String normalized = StepNormalizer.sentence(typed);
        String filled = filled(rowLine, step, normalized);
        if (typed.equals(normalized) && typed.equals(filled)) {
            return typed;
        }
        return Stream.of(typed, filled, normalized)
                .filter(isDefined)
                .findFirst()
                .orElse(typed);
    }

    /** An outline's step with the row's values escaped, for a value that holds a quote or ends in a backslash. */
    private String filled(int rowLine, Step step, String otherwise) {
        String template = tree.template(step.getLine());
        if (template.isEmpty()) {
            return otherwise;
        }
        String text = StepNormalizer.sentence(template);
        for (Map.Entry<String, String> cell : tree.row(rowLine).entrySet()) {
            text = text.replace("<" + cell.getKey() + ">", Quoted.escape(cell.getValue()));
        }
        return text;
    }
}
