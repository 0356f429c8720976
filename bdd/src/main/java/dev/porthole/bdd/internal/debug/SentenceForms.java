package dev.porthole.bdd.internal.debug;

import dev.porthole.bdd.internal.grammar.Quoted;
import dev.porthole.bdd.steps.ParameterTypes;
import io.cucumber.java.ParameterType;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The wordings that step definitions allow, from which a sentence is completed. */
final class SentenceForms {
    private static final Pattern OPTIONAL = Pattern.compile("\\(([^()]*)\\)");
    private static final Pattern ALTERNATIVES = Pattern.compile("[^\\s/]+(?:/[^\\s/]+)+");
    private static final Pattern PARAMETER = Pattern.compile("\\{(\\w*)}");
    private static final Pattern ANY_VALUE = Pattern.compile(Quoted.PATTERN + "|\\S+");

    private final Map<String, Pattern> types = new HashMap<>(Map.of("string", Pattern.compile(Quoted.PATTERN)));
    private final List<String> forms;

    /** Takes Cucumber expressions. A regular expression has no wording to offer. */
    SentenceForms(List<String> expressions) {
        for (Method method : ParameterTypes.class.getMethods()) {
            ParameterType type = method.getAnnotation(ParameterType.class);
            if (type != null) {
                types.put(method.getName(), Pattern.compile(type.value()));
            }
        }
        forms = expressions.stream()
                .filter(expression -> !expression.matches("\\^.*|.*\\$|.*\\\\.*"))
                .map(expression -> expression.replace("(I )", "I "))
                .flatMap(this::spelledOut)
                .distinct()
                .toList();
    }

    /** What may follow the text, up to the next value. The text is empty, or ends in a space. */
    Set<String> after(String text) {
        Set<String> found = new TreeSet<>();
        forms.forEach(form -> follow(form, text, found));
        return found;
    }

    private void follow(String form, String text, Set<String> found) {
        Matcher parameter = PARAMETER.matcher(form);
        boolean hasValue = parameter.find();
        String words = hasValue ? form.substring(0, parameter.start()) : form;
        Pattern value = hasValue ? types.getOrDefault(parameter.group(1), ANY_VALUE) : ANY_VALUE;
        if (words.startsWith(text)) {
            boolean opensQuote = hasValue
                    && !value.equals(ANY_VALUE)
                    && value.matcher("\"a\"").matches();
            found.add(words.substring(text.length()) + (opensQuote ? "\"" : ""));
        } else if (hasValue && text.startsWith(words)) {
            for (int end = text.indexOf(' ', words.length()); end >= 0; end = text.indexOf(' ', end + 1)) {
                if (value.matcher(text).region(words.length(), end).matches()) {
                    follow(form.substring(parameter.end()), text.substring(end), found);
                }
            }
        }
    }

    private Stream<String> spelledOut(String form) {
        Matcher optional = OPTIONAL.matcher(form);
        if (optional.find()) {
            return replaced(form, optional, optional.group(1), "");
        }
        Matcher alternatives = ALTERNATIVES.matcher(form);
        if (alternatives.find()) {
            return replaced(form, alternatives, alternatives.group().split("/"));
        }
        for (Matcher parameter = PARAMETER.matcher(form); parameter.find(); ) {
            String regex = types.getOrDefault(parameter.group(1), ANY_VALUE).pattern();
            if (regex.matches("[a-z |]+")) {
                return replaced(form, parameter, regex.split("\\|"));
            }
        }
        return Stream.of(form);
    }

    private Stream<String> replaced(String form, Matcher part, String... wordings) {
        String before = form.substring(0, part.start());
        String after = form.substring(part.end());
        return Stream.of(wordings).flatMap(wording -> spelledOut(before + wording + after));
    }
}
