package dev.porthole.bdd.internal.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.porthole.bdd.internal.features.StandaloneSteps;
import dev.porthole.bdd.internal.grammar.Quoted;
import dev.porthole.bdd.internal.grammar.Variables;
import java.net.URLEncoder;
import java.text.Normalizer;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The secrets that an export must not spell out, and the environment variable that stands for each. */
public final class SecretVariables {
    private static final int SHORTEST_SECRET = 3;

    private final Map<String, String> variableBySecret = new LinkedHashMap<>();
    private final Function<String, @Nullable String> environment;

    /** The function gives the variables that have a value already. */
    public SecretVariables(Function<String, @Nullable String> environment) {
        this.environment = environment;
    }

    /** The variable that stands for a secret, named after the label where it was first entered. */
    String variableFor(String secret, String label) {
        return "${env." + variableBySecret.computeIfAbsent(secret, unused -> freeName(secret, label)) + "}";
    }

    boolean has(String secret) {
        return variableBySecret.containsKey(secret);
    }

    void forget(String secret) {
        variableBySecret.remove(secret);
    }

    /** The secrets, by the names of their variables. */
    public Map<String, String> values() {
        return variableBySecret.entrySet().stream().collect(Collectors.toMap(Map.Entry::getValue, Map.Entry::getKey));
    }

    private String freeName(String secret, String label) {
        String plain = Normalizer.normalize(label, Normalizer.Form.NFD)
                .replaceAll("\\p{M}", "")
                .toUpperCase(Locale.ROOT)
                .replaceAll("[^A-Z0-9]+", "_")
                .replaceAll("^[_0-9]+|_$", "");
        String stem = plain.isEmpty() ? "PASSWORD" : plain;
        String name = stem;
        for (int number = 2; standsForAnother(name, secret); number++) {
            name = stem + "_" + number;
        }
        return name;
    }

    private boolean standsForAnother(String name, String secret) {
        String value = environment.apply(name);
        return variableBySecret.containsValue(name) || (value != null && !value.equals(secret));
    }

    /** Wherever else a secret stands: in a sentence that was worded for us, a script, or a field that shows its text. */
    String replaceIn(String text) {
        Map<String, String> replacements = new TreeMap<>(
                Comparator.comparingInt(String::length).reversed().thenComparing(Comparator.naturalOrder()));
        variableBySecret.forEach((secret, name) -> {
            String variable = "${env." + name + "}";
            String escaped = Variables.escape(secret);
            // A variable is left as it is, should a secret be spelled like a part of its name.
            replacements.put(variable, variable);
            replacements.put(Quoted.write(escaped), '"' + variable + '"');
            replacements.put("| " + StandaloneSteps.cell(escaped) + " |", "| " + variable + " |");
            if (secret.length() >= SHORTEST_SECRET) {
                String form = URLEncoder.encode(secret, UTF_8);
                Stream.of(
                                secret,
                                escaped,
                                Quoted.escape(escaped),
                                StandaloneSteps.cell(escaped),
                                form,
                                form.replace("+", "%20"))
                        .forEach(spelling -> replacements.put(spelling, variable));
            }
        });
        if (replacements.isEmpty()) {
            return text;
        }
        return Pattern.compile(
                        replacements.keySet().stream().map(Pattern::quote).collect(Collectors.joining("|")))
                .matcher(text)
                .replaceAll(found -> Matcher.quoteReplacement(requireNonNull(replacements.get(found.group()))));
    }
}
