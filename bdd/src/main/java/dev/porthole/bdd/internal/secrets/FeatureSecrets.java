package dev.porthole.bdd.internal.secrets;

import dev.porthole.PortholeException;
import dev.porthole.Text;
import dev.porthole.bdd.internal.cucumber.NormalizedFeature;
import dev.porthole.bdd.internal.cucumber.NormalizedStep;
import dev.porthole.bdd.internal.features.FeatureAstIndex;
import dev.porthole.bdd.internal.features.FeatureReader;
import dev.porthole.bdd.internal.features.Flow;
import dev.porthole.bdd.internal.features.Flows;
import dev.porthole.bdd.internal.features.StandaloneSteps;
import dev.porthole.bdd.internal.glue.FlowCalls;
import dev.porthole.bdd.internal.glue.ModifiedSentence;
import dev.porthole.bdd.internal.glue.StepFailure;
import dev.porthole.bdd.internal.grammar.Quoted;
import dev.porthole.bdd.internal.grammar.Variables;
import dev.porthole.shared.BasicLogin;
import dev.porthole.shared.SecretNames;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the values that features give to a field named like a password, and the environment variables that they use.
 * It follows remembered values and flows as a run would. A fault in a feature is left for the run to report.
 */
public final class FeatureSecrets {
    private static final Pattern VARIABLE = Pattern.compile("(?<!\\$)\\$\\{env\\.(" + Variables.NAME + ")}");
    private static final Pattern ANY_VARIABLE = Pattern.compile("\\$\\{[^}]*}");
    private static final Pattern URL = Pattern.compile("\\w+://[^/?#\\s\"]+");
    private static final Pattern COMMENTED_ROW = Pattern.compile("(?m)^\\h*#\\h*\\|([^|\\n]*)\\|([^|\\n]*)\\|\\h*$");
    private static final Pattern FIRST_NAME = Pattern.compile("[^\"]*(" + Quoted.PATTERN + ")");
    private static final Pattern TYPE = Pattern.compile("(?:I )?type (" + Quoted.PATTERN + ")");
    private static final Pattern REMEMBER =
            Pattern.compile("(?:I )?remember (" + Quoted.PATTERN + ") as (" + Quoted.PATTERN + ")");

    private final FeatureReader reader;
    private final Flows flows;
    private final Function<String, @Nullable String> environment;
    private final Consumer<String> onSecret;
    private final Set<Path> seen = new HashSet<>();

    public FeatureSecrets(
            FeatureReader reader,
            Flows flows,
            Function<String, @Nullable String> environment,
            Consumer<String> onSecret) {
        this.reader = reader;
        this.flows = flows;
        this.environment = environment;
        this.onSecret = onSecret;
    }

    /** Reads the whole file, since the reports hold its source: every scenario, and the comments too. */
    public void findIn(Path file) {
        if (!seen.contains(file)) {
            ignoringFaults(() -> findIn(file, FeatureReader.textOf(file)));
        }
    }

    /** For a file that has been read already. */
    public void findIn(Path file, String source) {
        if (!seen.add(file)) {
            return;
        }
        ignoringFaults(() -> {
            findInText(source);
            if (SecretNames.isMentionedIn(source) || source.contains(" do ")) {
                reader.read(file, source).ifPresent(feature -> findIn(feature, file));
            }
        });
    }

    /** For steps that are about to run, and stand in no file. */
    public void findIn(List<NormalizedStep> steps, Path directory) {
        new Walk().through(steps, directory);
    }

    private void findIn(NormalizedFeature feature, Path file) {
        new FeatureAstIndex(feature)
                .rows()
                .forEach(row -> row.forEach((name, value) -> note(new NamedValue(name, value))));
        feature.scenarios().forEach(scenario -> findIn(scenario.steps(), file));
    }

    /** In text that need not parse. */
    public void findInText(String source) {
        VARIABLE.matcher(source).results().forEach(use -> {
            String value = environment.apply(use.group(1));
            if (value != null) {
                onSecret.accept(value);
            }
        });
        Stream<NamedValue> logins = URL.matcher(source)
                .results()
                .flatMap(url -> BasicLogin.spelledIn(url.group()).stream())
                .map(login -> new NamedValue("password", login.password().reveal()));
        Stream<NamedValue> rows = COMMENTED_ROW
                .matcher(source)
                .results()
                .map(row -> new NamedValue(row.group(1), row.group(2).strip()));
        Stream<NamedValue> sentences =
                source.lines().filter(SecretNames::isMentionedIn).flatMap(line -> NamedValue.inSentence(line).stream());
        Stream.concat(logins, Stream.concat(rows, sentences))
                // An outline's placeholder. If it is a password after all, its scenario shows that.
                .filter(named -> !named.value().matches("(<[^>]*>)+"))
                .forEach(this::note);
    }

    /** Hides a secret also as a feature spells it: in a table, in single quotes, or on the lines of a doc string. */
    private void note(NamedValue named) {
        String value = named.value();
        if (SecretNames.isSecret(named.name(), value)
                && !ANY_VARIABLE.matcher(value).replaceAll("").isBlank()) {
            onSecret.accept(value);
            onSecret.accept(StandaloneSteps.cell(value));
            onSecret.accept(value.replace("'", "\\'"));
            value.lines().forEach(onSecret);
        }
    }

    private static void ignoringFaults(Runnable search) {
        try {
            search.run();
        } catch (PortholeException | StepFailure fault) {
            // The run reports it, if it gets that far.
        }
    }

    /** One scenario's way through its steps and flows. */
    private final class Walk {
        private final Variables variables = new Variables(environment, onSecret);
        private final FlowCalls calls = new FlowCalls();
        private String previousName = "";

        void through(List<NormalizedStep> steps, Path file) {
            steps.forEach(step -> visit(step, file));
        }

        private void visit(NormalizedStep step, Path file) {
            String sentence = ModifiedSentence.plainest(step.getText());
            Matcher first = FIRST_NAME.matcher(sentence);
            String name = first.lookingAt() ? Quoted.read(first.group(1)) : "";
            if (sentence.contains("${") || SecretNames.isMentionedIn(sentence)) {
                NamedValue.inSentence(sentence).forEach(this::check);
            }
            if (TYPE.matcher(sentence).matches()) {
                check(new NamedValue(previousName, name));
            }
            previousName = name;
            if (!sentence.contains(" should ")) {
                step.docString().ifPresent(text -> check(new NamedValue(name, text)));
                NamedValue.inRows(step.table()).forEach(this::check);
                if (!sentence.matches("(?s)(I )?(fill in the following|do .* with):")) {
                    NamedValue.inColumns(step.table()).forEach(this::check);
                }
            }
            Matcher remember = REMEMBER.matcher(sentence);
            if (remember.matches()) {
                ignoringFaults(() -> variables.set(Quoted.read(remember.group(2)), Text.of(expanded(name))));
            } else if (FlowCalls.isCall(sentence)) {
                ignoringFaults(() -> call(name, NamedValue.inRows(step.table()), file));
            }
        }

        private void call(String name, List<NamedValue> rows, Path file) {
            Flow flow = flows.named(expanded(name), file);
            Map<String, Text> parameters = new HashMap<>();
            flow.arguments(expanded(name))
                    .orElse(Map.of())
                    .forEach((key, value) -> parameters.put(key, Text.of(value)));
            rows.forEach(row -> parameters.put(row.name(), Text.of(expanded(row.value()))));
            parameters.forEach((key, value) -> note(new NamedValue(key, value.reveal())));
            findIn(flow.place().file());
            variables.with(
                    parameters,
                    () -> calls.each(flow, step -> visit(step, flow.place().file())));
        }

        private void check(NamedValue written) {
            String name = expanded(written.name());
            note(new NamedValue(name, written.value()));
            note(new NamedValue(name, expanded(written.value())));
        }

        /** The text stays as it is if it needs a value that only the run will know. */
        private String expanded(String text) {
            try {
                return variables.expand(text).reveal();
            } catch (PortholeException unknown) {
                return text;
            }
        }
    }
}
