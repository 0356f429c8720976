package dev.porthole.bdd.internal.grammar;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Text;
import dev.porthole.shared.ClosestWord;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What <code>${name}</code>, <code>${env.NAME}</code>, <code>${unique}</code> and <code>${today}</code> stand for in one scenario. */
public final class Variables {
    /** What may stand between the braces. */
    public static final String NAME = "[\\p{L}_][\\p{L}\\p{N}_. -]*";

    private static final Pattern USE = Pattern.compile("\\$\\$\\{|\\$\\{(" + NAME + "|" + Today.NAME + ")}");
    private static final String ENVIRONMENT = "env.";

    private final Map<String, Text> values = new HashMap<>();
    private final Function<String, @Nullable String> environment;
    private final Consumer<String> onSecret;

    private final Supplier<String> unique;
    private final Supplier<LocalDate> today;

    /** For reading steps outside a run, where the built-in variables stand for no particular value. */
    public Variables(Function<String, @Nullable String> environment, Consumer<String> onSecret) {
        this(environment, onSecret, () -> "${unique}", () -> LocalDate.EPOCH);
    }

    public Variables(
            Function<String, @Nullable String> environment,
            Consumer<String> onSecret,
            Supplier<String> unique,
            Supplier<LocalDate> today) {
        this.unique = unique;
        this.today = today;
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

    /** Whether the name has a value even if nothing was remembered under it. */
    public static boolean isBuiltIn(String name) {
        return name.equals("unique") || Today.isNamed(name);
    }

    /** All that is remembered now. */
    public Map<String, Text> all() {
        return Map.copyOf(values);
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
        return expand(text, Escaping.NONE);
    }

    public Text expand(String text, Escaping escaping) {
        var expanded = new StringBuilder();
        boolean secret = false;
        Matcher use = USE.matcher(text);
        while (use.find()) {
            Text value = use.group(1) == null ? Text.of("${") : valueOf(use.group(1));
            secret |= value.isSecret();
            use.appendReplacement(expanded, "");
            expanded.append(use.group(1) == null ? value.reveal() : escaping.escape(expanded, value.reveal()));
        }
        String whole = use.appendTail(expanded).toString();
        return secret ? Text.secret(whole) : Text.of(whole);
    }

    private Text valueOf(String name) {
        if (name.startsWith(ENVIRONMENT)) {
            return fromEnvironment(name.substring(ENVIRONMENT.length()));
        }
        Text value = values.get(name);
        if (value != null) {
            return value;
        }
        if (!isBuiltIn(name)) {
            throw unknown(name, values.keySet());
        }
        return Text.of(Today.isNamed(name) ? Today.valueOf(name, today.get()) : unique.get());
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
