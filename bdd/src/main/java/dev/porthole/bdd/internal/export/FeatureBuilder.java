package dev.porthole.bdd.internal.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Text;
import dev.porthole.bdd.internal.features.StandaloneSteps;
import dev.porthole.bdd.internal.grammar.Quoted;
import dev.porthole.bdd.internal.grammar.Variables;
import dev.porthole.port.Command;
import dev.porthole.port.interaction.Acted;
import dev.porthole.port.interaction.Fill;
import dev.porthole.port.interaction.Type;
import dev.porthole.port.navigation.Authenticate;
import dev.porthole.port.navigation.Navigate;
import java.net.URLEncoder;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The steps of a feature that is being written, with the origin and the secrets that it must not spell out. */
public final class FeatureBuilder {
    /** Far more than any test that a person would read; an agent that runs for days must not fill the heap. */
    private static final int MOST_STEPS = 5_000;

    private static final int SHORTEST_SECRET = 3;
    private static final Pattern ORIGIN = Pattern.compile("https?://[^/?#]+");
    private static final Pattern DIRECTORY = Pattern.compile("https?://[^/?#@]+(/[^?#.]*)?");
    private static final Pattern CREDENTIALS = Pattern.compile("(?i)https?://[^/?#:]*:([^/?#]+)@");
    private static final Pattern ENVIRONMENT = Pattern.compile("(?<!\\$)\\$\\{env\\.([^}]+)}");
    private static final Pattern KEYWORD = Pattern.compile("(?:(Given|When|Then|And|But|\\*) )?(.*)", Pattern.DOTALL);

    private record Line(Keyword keyword, String text) {}

    /**
     * A password that is being entered key by key.
     *
     * @param fresh whether no earlier step entered the same
     */
    private record Keyed(String soFar, String label, String into, boolean fresh) {}

    private final List<List<Line>> scenarios = new ArrayList<>(List.of(new ArrayList<>()));
    private final Map<String, String> variableBySecret = new LinkedHashMap<>();
    private String origin = "";
    private int steps;
    private @Nullable Keyed keyed;

    public void beginScenario() {
        keyed = null;
        if (!lines().isEmpty()) {
            scenarios.add(new ArrayList<>());
        }
    }

    /** Sentences that were worded for us are relative to the session's base URL, path included, so ours must be too. */
    public void startFrom(String baseUrl) {
        if (origin.isEmpty() && DIRECTORY.matcher(baseUrl).matches()) {
            origin = baseUrl.replaceFirst("/+$", "");
        }
    }

    /** The text may go on with a doc string or a table, on further lines. */
    public void add(Keyword keyword, String text) {
        keyed = null;
        if (++steps <= MOST_STEPS) {
            lines().add(new Line(keyword, text));
        }
    }

    /** Keys that follow one another into a password field become one step, which types a variable. */
    void addSecretKey(String character, String label, String into) {
        String secret = character;
        Keyed before = keyed;
        if (before != null && before.label().equals(label) && before.into().equals(into) && steps <= MOST_STEPS) {
            secret = before.soFar() + character;
            lines().remove(lines().size() - 1);
            steps--;
            if (before.fresh()) {
                variableBySecret.remove(before.soFar());
            }
        }
        boolean fresh = !variableBySecret.containsKey(secret);
        add(Keyword.WHEN, "I type " + Quoted.write(variableFor(secret, label)) + into);
        keyed = new Keyed(secret, label, into, fresh);
    }

    /** A step with or without its keyword. */
    public void addWorded(String step) {
        Matcher parts = KEYWORD.matcher(step.strip());
        if (parts.matches() && !parts.group(2).matches("(?s)(print|show) .*")) {
            String text = origin.isEmpty()
                    ? parts.group(2)
                    : parts.group(2)
                            .replaceFirst(
                                    "^((?:I )?(?:am on|go to|should (?:not )?be on) \")" + Pattern.quote(origin)
                                            + "(?:/|(?=\"))",
                                    "$1/");
            String unquoted = text.lines().findFirst().orElse("").replaceAll(Quoted.PATTERN, "");
            add(
                    unquoted.contains("should") || "Then".equals(parts.group(1))
                            ? Keyword.THEN
                            : "Given".equals(parts.group(1)) ? Keyword.GIVEN : Keyword.WHEN,
                    text);
        }
    }

    public void learnFrom(Command<?> command, @Nullable Object result) {
        if (command instanceof Navigate navigate) {
            Matcher start = ORIGIN.matcher(navigate.url());
            Matcher credentials = CREDENTIALS.matcher(navigate.url());
            if (credentials.lookingAt()) {
                variableFor(credentials.group(1), "HTTP password");
            } else if (origin.isEmpty() && start.lookingAt() && !start.group().contains("@")) {
                origin = start.group();
            }
        } else if (command instanceof Authenticate authenticate) {
            variableFor(authenticate.password().reveal(), "HTTP password");
        } else if (result instanceof Acted acted) {
            Text text = command instanceof Fill fill
                    ? fill.text()
                    : command instanceof Type type ? type.text() : Text.of("");
            if ((acted.secret() || text.isSecret()) && !text.reveal().isEmpty()) {
                variableFor(text.reveal(), acted.element().name());
            }
        }
    }

    /** The variable that stands for a secret, named after the label where it was first entered. */
    String variableFor(String secret, String label) {
        return "${env." + variableBySecret.computeIfAbsent(secret, unused -> freeName(label)) + "}";
    }

    private String freeName(String label) {
        String plain = Normalizer.normalize(label, Normalizer.Form.NFD)
                .replaceAll("\\p{M}", "")
                .toUpperCase(Locale.ROOT)
                .replaceAll("[^A-Z0-9]+", "_")
                .replaceAll("^[_0-9]+|_$", "");
        String stem = plain.isEmpty() ? "PASSWORD" : plain;
        String name = stem;
        for (int number = 2; variableBySecret.containsValue(name); number++) {
            name = stem + "_" + number;
        }
        return name;
    }

    String relative(String url) {
        boolean ours = !origin.isEmpty()
                && url.startsWith(origin)
                && (url.length() == origin.length() || "/?#".indexOf(url.charAt(origin.length())) >= 0);
        String rest = ours ? url.substring(origin.length()) : url;
        return !ours || rest.startsWith("//") ? url : rest.startsWith("/") ? rest : "/" + rest;
    }

    boolean hasActed() {
        return lines().stream().anyMatch(line -> line.keyword() != Keyword.GIVEN);
    }

    private List<Line> lines() {
        return scenarios.get(scenarios.size() - 1);
    }

    public String write(String name) {
        List<List<Line>> done =
                scenarios.stream().filter(scenario -> !scenario.isEmpty()).toList();
        if (done.isEmpty()) {
            throw new PortholeException(
                    ErrorCode.INVALID_ARGUMENT,
                    "Nothing has been done yet, so there is no feature. Open a page and act first.");
        }
        if (steps > MOST_STEPS) {
            throw new PortholeException(
                    ErrorCode.LIMIT_EXCEEDED,
                    "More than " + MOST_STEPS
                            + " steps were done, which is past the limit for a feature. Start again, and export sooner.");
        }
        String title = withoutSecrets(name).replaceAll("[\\h\\v]+", " ").strip();
        var text = new StringBuilder();
        text.append("Feature: ").append(title).append('\n');
        for (int i = 0; i < done.size(); i++) {
            text.append("\n  Scenario: ")
                    .append(title)
                    .append(done.size() > 1 ? ", part " + (i + 1) : "")
                    .append('\n');
            Keyword previous = null;
            for (Line line : done.get(i)) {
                text.append("    ")
                        .append(line.keyword() == previous ? "And" : line.keyword().word)
                        .append(' ');
                text.append(withoutSecrets(line.text()).replace("\n", "\n      "))
                        .append('\n');
                previous = line.keyword();
            }
        }
        return header(text) + text;
    }

    /** The variables are read from the steps, since a sentence that was worded for us may name one of its own. */
    private String header(CharSequence feature) {
        String variables = ENVIRONMENT
                .matcher(feature)
                .results()
                .map(use -> use.group(1))
                .distinct()
                .collect(Collectors.joining(", "));
        return "# Run it with: porthole run THIS_FILE" + (origin.isEmpty() ? "" : " --base-url " + origin) + "\n"
                + (variables.isEmpty() ? "" : "# Passwords are left out. Set in the environment: " + variables + "\n");
    }

    /** Wherever else a secret stands: in a sentence that was worded for us, a script, or a field that shows its text. */
    private String withoutSecrets(String text) {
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
