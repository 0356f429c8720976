package dev.porthole.bdd.internal.debug;

import dev.porthole.bdd.internal.cucumber.NormalizedStep;
import dev.porthole.bdd.internal.features.FeatureReader;
import dev.porthole.bdd.internal.features.FeatureText;
import dev.porthole.bdd.internal.features.Keywords;
import dev.porthole.port.Secrets;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** Writes a typed step in place of a feature's failed one, or before it, unless that would lose or give away something. */
record StepWriter(Path file, String language, NormalizedStep failed, Secrets secrets) {
    private static final Pattern PLACEHOLDER = Pattern.compile("<[^<>]+>");

    void write(NormalizedStep typed, boolean replacing) {
        String step = ScenarioVersion.withoutKeyword(typed);
        String source = FeatureReader.textOf(file);
        if (SecretValues.in(step, secrets).stream().anyMatch(secret -> !source.contains(secret))) {
            throw StepPrompt.refusal("This step holds a secret, so it was not written. Use ${env.NAME} in its place.");
        }
        var text = new FeatureText(file);
        if (!replacing) {
            // An action does not read well after "Then".
            String keyword = failed.isThen() ? new Keywords(language).step(typed.getKeyword()) : failed.getKeyword();
            text.insertBefore(failed.getLine(), failed.getKeyword(), keyword, step);
            return;
        }
        boolean isTemplate = PLACEHOLDER
                .matcher(text.line(failed.getLine()))
                .results()
                .anyMatch(placeholder -> !failed.getText().contains(placeholder.group()));
        if (isTemplate) {
            throw StepPrompt.refusal("This step takes values from its examples. Edit it yourself, and save.");
        }
        if (!typed.table().equals(failed.table()) || !typed.docString().equals(failed.docString())) {
            throw StepPrompt.refusal("The table or doc string would change too. Edit the step yourself, and save.");
        }
        text.replaceSentence(failed.getLine(), failed.getKeyword(), typed.getText());
    }
}
