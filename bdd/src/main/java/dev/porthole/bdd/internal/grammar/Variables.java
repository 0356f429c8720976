package dev.porthole.bdd.internal.grammar;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Text;
import dev.porthole.shared.ClosestWord;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What <code>${name}</code> and <code>${env.NAME}</code> stand for in one scenario. */
public final class Variables {
    /** What may stand between the braces. */
    public static final String NAME = "[\\p{L}_][\\p{L}\\p{N}_. -]*";

    private static final Pattern USE = Pattern.compile("\\$\\$\\{|\\$\\{(" + NAME + ")}");
    private static final String ENVIRONMENT = "env.";

    private final Map<String, Text> values = new HashMap<>();
    private final Function<String, @Nullable String> environment;
    private final Consumer<String> onSecret;

    public Variables(Function<String, @Nullable String> environment, Consumer<String> onSecret) {
        this.environment = environment;
        this.onSecret = onSecret;
    }

    /** Spells text so that {@link #expand} gives it back. */
    public static String escape(String literal) {
        return literal.replace("${", "$${");
    }

    public void set(String name, Text value) {
        if (!name.matches(NAME) || name.startsWith(ENVIRONMENT)) {
            throw new PortholeException(
                    ErrorCode.INVALID_ARGUMENT,
                    "\"" + name + "\" cannot name a value. Start with a letter, go on with letters, digits, spaces,"
                            + " dots or dashes, and do not start with \"env.\".");
        }
        values.put(name, value);
    }

    /** Sets these while the action runs. What else it sets stays. */
    public void with(Map<String, Text> parameters, Runnable action) {
        Map<String, Text> shadowed = new HashMap<>(values);
        shadowed.keySet().retainAll(parameters.keySet());
        try {
            parameters.forEach(this::set);
            action.run();
        } finally {
            values.keySet().removeAll(parameters.keySet());
            values.putAll(shadowed);
        }
    }

    /** In one pass, so that a value is never read as a variable. It is secret if any part is. */
    public Text expand(String text) {
        var expanded = new StringBuilder();
        boolean secret = false;
        Matcher use = USE.matcher(text);
        while (use.find()) {
            Text value = use.group(1) == null ? Text.of("${") : valueOf(use.group(1));
            secret |= value.isSecret();
            use.appendReplacement(expanded, Matcher.quoteReplacement(value.reveal()));
        }
        String whole = use.appendTail(expanded).toString();
        return secret ? Text.secret(whole) : Text.of(whole);
    }

    private Text valueOf(String name) {
        if (name.startsWith(ENVIRONMENT)) {
            return fromEnvironment(name.substring(ENVIRONMENT.length()));
        }
        Text value = values.get(name);
        if (value == null) {
            throw unknown(name, values.keySet());
        }
        return value;
    }

    private Text fromEnvironment(String variable) {
        String value = environment.apply(variable);
        if (value == null) {
            throw new PortholeException(
                    ErrorCode.INVALID_ARGUMENT,
                    "The environment variable " + variable + " is not set. Set it before the run.");
        }
        onSecret.accept(value);
        return Text.secret(value);
    }

    private static PortholeException unknown(String name, Set<String> known) {
        String nearest = known.isEmpty() ? "" : " Did you mean ${" + ClosestWord.of(name, known) + "}?";
        return new PortholeException(
                ErrorCode.INVALID_ARGUMENT,
                "Nothing was remembered or passed as \"" + name + "\"." + nearest + " For the text itself, write $${"
                        + name + "}.");
    }
}
