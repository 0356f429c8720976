package dev.porthole.mcp.internal.tool;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The words of a command line, read as a tool's arguments by their schemas. A value that does not fit its schema stays
 * text, so that the tool refuses it as it would from any client.
 *
 * @param others the flags that are not the tool's, with the words after them
 */
public record ShellArguments(Map<String, Object> values, List<String> others) {
    /**
     * Words before the first flag are the required arguments, in their order.
     *
     * @param json gives the value that a text spells, or the text itself if it is no JSON
     */
    public static ShellArguments read(Tool tool, List<String> words, Function<String, Object> json) {
        var read = new ShellArguments(new LinkedHashMap<>(), new ArrayList<>());
        Deque<String> rest = new ArrayDeque<>(words);
        for (Param<?> param : tool.params()) {
            if (param.required() && !rest.isEmpty() && !rest.element().startsWith("--")) {
                read.put(param.name(), param, rest.remove(), json);
            }
        }
        while (!rest.isEmpty()) {
            String word = rest.remove();
            String[] flag = word.split("=", 2);
            Optional<Map.Entry<String, Param<?>>> named = named(tool, flag[0]);
            if (named.isEmpty()) {
                read.others.add(word);
            } else {
                Param<?> param = named.get().getValue();
                read.put(named.get().getKey(), param, flag.length > 1 ? flag[1] : valueOf(flag[0], param, rest), json);
            }
        }
        return read;
    }

    /** The flag for a parameter, as in {@code --full-page} for {@code fullPage}. */
    static String flagOf(String name) {
        return "--" + name.replaceAll("(?<=[a-z])(?=[A-Z])|_", "-").toLowerCase(Locale.ROOT);
    }

    static String typeOf(Map<?, ?> schema) {
        return schema.get("type") instanceof String type ? type : "string";
    }

    /** The parameter, under the name or the alias that the flag spells. */
    private static Optional<Map.Entry<String, Param<?>>> named(Tool tool, String flag) {
        return tool.params().stream()
                .flatMap(param -> Stream.concat(Stream.of(param.name()), param.aliases().keySet().stream())
                        .filter(name -> flag.equals("--" + name) || flag.equals(flagOf(name)))
                        .map(name -> Map.<String, Param<?>>entry(name, param)))
                .findFirst();
    }

    private static String valueOf(String flag, Param<?> param, Deque<String> rest) {
        if (typeOf(param.schema()).equals("boolean")
                && (rest.isEmpty() || rest.element().startsWith("--"))) {
            return "true";
        }
        if (rest.isEmpty()) {
            throw Arguments.refusal(flag + " needs a value: " + param.wanted() + ".");
        }
        return rest.remove();
    }

    private void put(String name, Param<?> param, String word, Function<String, Object> json) {
        if (param.schema().get("items") instanceof Map<?, ?> item) {
            List<Object> items = new ArrayList<>(values.get(name) instanceof List<?> earlier ? earlier : List.of());
            items.addAll(json.apply(word) instanceof List<?> several ? several : List.of(typed(item, word, json)));
            values.put(name, items);
        } else if (values.put(name, typed(param.schema(), word, json)) != null) {
            throw Arguments.refusal(flagOf(name) + " is given twice. Give it once; its value may have several lines.");
        }
    }

    private static Object typed(Map<?, ?> schema, String word, Function<String, Object> json) {
        return typeOf(schema).equals("string") ? word : json.apply(word);
    }
}
