package dev.porthole.bdd.internal.export;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes drafts as Gherkin, with relative URLs and files, and with variables in place of secrets. */
public final class FeatureWriter {
    private static final Pattern ENVIRONMENT = Pattern.compile("(?<!\\$)\\$\\{env\\.([^}]+)}");

    private final SecretVariables secrets;
    private final String baseUrl;
    private final Optional<Path> directory;

    /** URLs are relative to the base URL of this session, and files to the directory. */
    public FeatureWriter(StepLog first, Optional<Path> directory) {
        this.secrets = first.secrets();
        this.baseUrl = first.baseUrl();
        this.directory = directory;
    }

    public Optional<String> baseUrl() {
        return Optional.of(baseUrl).filter(url -> !url.isEmpty());
    }

    /** The flags are those that {@code porthole run} needs, each after a space. */
    public String feature(String name, String flags, List<String> scenarios) {
        String body = String.join("\n", scenarios);
        return "# Run it with: porthole run THIS_FILE" + flags + "\n" + variablesOf(body) + "Feature: " + title(name)
                + "\n\n" + body;
    }

    public String scenario(String name, ScenarioDraft draft) {
        var text = new StringBuilder("  Scenario: " + title(name) + "\n");
        Keyword previous = null;
        for (ExportedStep step : portable(draft)) {
            text.append("    " + (step.keyword() == previous ? "And" : step.keyword().word) + " ");
            text.append(step.text().replace("\n", "\n      ")).append('\n');
            previous = step.keyword();
        }
        return text.toString();
    }

    public List<String> warningsOf(ScenarioDraft draft) {
        return ExportWarnings.of(portable(draft), draft.beginsMidway());
    }

    public List<String> leftOutOf(ScenarioDraft draft) {
        return draft.leftOut().stream().map(secrets::replaceIn).toList();
    }

    /** A comment, or nothing. The names are read from the steps, since a sentence may name a variable of its own. */
    public static String variablesOf(String steps) {
        String variables = ENVIRONMENT
                .matcher(steps)
                .results()
                .map(use -> use.group(1))
                .distinct()
                .collect(Collectors.joining(", "));
        return variables.isEmpty() ? "" : "# Passwords are left out. Set in the environment: " + variables + "\n";
    }

    private List<ExportedStep> portable(ScenarioDraft draft) {
        return draft.steps().stream()
                .map(step -> {
                    String text = Urls.relative(step.text(), baseUrl);
                    return step.reworded(secrets.replaceIn(directory
                            .map(home -> FileNames.relative(text, home))
                            .orElse(text)));
                })
                .toList();
    }

    private String title(String name) {
        return secrets.replaceIn(name).replaceAll("[\\h\\v]+", " ").strip();
    }
}
