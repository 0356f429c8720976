package dev.porthole.mcp.internal.tool;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A parameter of a tool: its schema, and how a value is checked.
 *
 * @param wanted what a value must be, for a refusal
 * @param reader gives nothing for a value of another sort
 * @param aliases other names that it is accepted by, each with what turns such a value into ours
 */
public record Param<T>(
        String name,
        Map<String, Object> schema,
        String wanted,
        Function<Object, Optional<T>> reader,
        boolean required,
        Map<String, UnaryOperator<Object>> aliases) {
    private static <T> Param<T> of(String name, String type, String wanted, Function<Object, Optional<T>> reader) {
        return new Param<>(name, Map.of("type", type), wanted, reader, true, Map.of());
    }

    public static Param<String> text(String name) {
        return of(
                name,
                "string",
                "a string",
                value -> value instanceof String text ? Optional.of(text) : Optional.empty());
    }

    /** A string, for which a number or a boolean may stand. */
    public static Param<String> scalar(String name) {
        return of(
                name,
                "string",
                "a string",
                value -> value instanceof Map || value instanceof List
                        ? Optional.empty()
                        : Optional.of(value.toString()));
    }

    /** An object whose members are strings, numbers or booleans, under any names. */
    public static Param<Map<String, String>> dictionary(String name) {
        return of(name, "object", "an object of strings, numbers or booleans", value -> {
            if (!(value instanceof Map<?, ?> given)
                    || given.values().stream()
                            .anyMatch(one -> one == null || one instanceof Map || one instanceof List)) {
                return Optional.empty();
            }
            Map<String, String> read = new LinkedHashMap<>();
            given.forEach((key, one) -> read.put(String.valueOf(key), String.valueOf(one)));
            return Optional.of(read);
        });
    }

    public static Param<Boolean> flag(String name) {
        return Param.<Boolean>of(
                        name,
                        "boolean",
                        "true or false",
                        value -> value instanceof Boolean flag ? Optional.of(flag) : Optional.empty())
                .optional();
    }

    public static Param<Double> number(String name, double least, double most) {
        String wanted = "a number from " + (long) least + " to " + (long) most;
        return of(
                name,
                "number",
                wanted,
                value -> value instanceof Number number && number.doubleValue() >= least && number.doubleValue() <= most
                        ? Optional.of(number.doubleValue())
                        : Optional.empty());
    }

    public static Param<Integer> whole(String name, int least, int most) {
        Function<Object, Optional<Double>> number = number(name, least, most).reader;
        return of(
                name,
                "integer",
                "a whole number from " + least + " to " + most,
                value -> number.apply(value).filter(read -> read % 1 == 0).map(Double::intValue));
    }

    public static Param<String> choice(String name, String... choices) {
        List<String> known = List.of(choices);
        return Param.<String>of(
                        name,
                        "string",
                        "one of " + String.join(", ", known),
                        value -> known.stream()
                                .filter(choice -> value instanceof String text && choice.equalsIgnoreCase(text))
                                .findFirst())
                .with("enum", known);
    }

    /** One of an enum's constants, in lower case. */
    public static <E extends Enum<E>> Param<E> choice(String name, Class<E> type) {
        String[] names = Stream.of(type.getEnumConstants())
                .map(constant -> constant.name().toLowerCase(Locale.ROOT))
                .toArray(String[]::new);
        return choice(name, names).map(word -> Enum.valueOf(type, word.toUpperCase(Locale.ROOT)));
    }

    /** An object with these members. */
    public static Param<Arguments> object(String name, Param<?>... members) {
        List<Param<?>> params = List.of(members);
        return new Param<>(
                name,
                schemaOf(params),
                "an object",
                value -> value instanceof Map<?, ?> given
                        ? Optional.of(Arguments.check(name, params, given))
                        : Optional.empty(),
                true,
                Map.of());
    }

    /** A list of such values; one alone is taken for a list of one. */
    public Param<List<T>> list() {
        Function<Object, Optional<List<T>>> each = value -> {
            List<?> items = value instanceof List<?> given ? given : List.of(value);
            List<T> read = items.stream()
                    .filter(Objects::nonNull)
                    .flatMap(item -> reader.apply(item).stream())
                    .toList();
            return read.size() == items.size() ? Optional.of(read) : Optional.empty();
        };
        return new Param<>(
                name, Map.of("type", "array", "items", schema), "a list, each item " + wanted, each, required, aliases);
    }

    /** A list of exactly so many such values. */
    public Param<List<T>> tuple(int size) {
        Param<List<T>> any = list().with("minItems", size).with("maxItems", size);
        return new Param<>(
                name,
                any.schema,
                "a list of " + size + " items, each " + wanted,
                value -> any.reader.apply(value).filter(read -> read.size() == size),
                required,
                aliases);
    }

    public <R> Param<R> map(Function<T, R> convert) {
        return new Param<>(name, schema, wanted, value -> reader.apply(value).map(convert), required, aliases);
    }

    public Param<T> optional() {
        return new Param<>(name, schema, wanted, reader, false, aliases);
    }

    public Param<T> needed() {
        return new Param<>(name, schema, wanted, reader, true, aliases);
    }

    public Param<T> about(String description) {
        return with("description", description);
    }

    public Param<T> alias(String other, UnaryOperator<Object> convert) {
        var more = new HashMap<>(aliases);
        more.put(other, convert);
        return new Param<>(name, schema, wanted, reader, required, Map.copyOf(more));
    }

    /** Accepted from clients that send it by habit, and left out of the schema. */
    public Param<T> unlisted() {
        return new Param<>(name, Map.of(), wanted, reader, false, aliases);
    }

    private Param<T> with(String keyword, Object value) {
        var more = new LinkedHashMap<>(schema);
        more.put(keyword, value);
        return new Param<>(name, more, wanted, reader, required, aliases);
    }

    static Map<String, Object> schemaOf(List<Param<?>> params) {
        Map<String, Object> properties = new LinkedHashMap<>();
        params.stream()
                .filter(param -> !param.schema.isEmpty())
                .forEach(param -> properties.put(param.name, param.schema));
        Map<String, Object> object = new LinkedHashMap<>();
        object.put("type", "object");
        object.put("properties", properties);
        List<String> needed =
                params.stream().filter(Param::required).map(Param::name).toList();
        if (!needed.isEmpty()) {
            object.put("required", needed);
        }
        object.put("additionalProperties", false);
        return object;
    }
}
