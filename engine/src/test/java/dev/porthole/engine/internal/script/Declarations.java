package dev.porthole.engine.internal.script;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import java.lang.reflect.AnnotatedType;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes the Java types of the page script as TypeScript. */
final class Declarations {
    private final Map<String, Class<?>> named = new TreeMap<>();
    private final Map<String, String> declared = new TreeMap<>();

    private Declarations() {}

    static String write() {
        var all = new Declarations();
        String functions = all.functions(PageApi.class, "%s")
                + all.functions(ElementApi.class, "element: globalThis.Element, %s, again: Again")
                + all.functions(ElementApi.ListApi.class, "elements: globalThis.Element[], %s");
        all.type(Reply.class);
        return "// Generated from PageApi.java and ElementApi.java. Change those, and run PageApiTest.\n"
                + "declare namespace Api {\n"
                + functions
                + "type Again = () => globalThis.Element | null;\n"
                + "type Outcome<T> = T | { notReady: PageProblem };\n"
                + String.join("", all.declared.values())
                + "}\n";
    }

    private String functions(Class<?> api, String parameters) {
        return Stream.of(api.getDeclaredMethods())
                .filter(method -> !method.isSynthetic())
                .sorted(comparing(Method::getName))
                .map(method -> method.getName() + ": (" + parameters.formatted("args: " + arguments(method)) + ") => "
                        + type(method.getGenericReturnType()) + ";\n")
                .collect(joining("", "type " + api.getSimpleName() + " = {\n", "};\n"));
    }

    private String arguments(Method method) {
        List<String> parts = new ArrayList<>();
        List<String> members = new ArrayList<>();
        for (Parameter parameter : method.getParameters()) {
            if (parameter.getName().equals("order")) {
                parts.add(type(parameter.getType()));
            } else {
                members.add(member(parameter.getName(), parameter.getAnnotatedType()));
            }
        }
        if (!members.isEmpty()) {
            parts.add("{ " + String.join("; ", members) + " }");
        }
        return parts.isEmpty() ? "object" : String.join(" & ", parts);
    }

    private String member(String name, AnnotatedType type) {
        return type.isAnnotationPresent(Nullable.class)
                ? name + "?: " + type(type.getType()) + " | null"
                : name + ": " + type(type.getType());
    }

    private String type(Type type) {
        if (type instanceof ParameterizedType generic) {
            Type[] arguments = generic.getActualTypeArguments();
            String inner = type(arguments[arguments.length - 1]);
            return switch (((Class<?>) generic.getRawType()).getSimpleName()) {
                case "Call" -> inner;
                case "List" -> inner + "[]";
                case "Map" -> "Record<string, " + inner + ">";
                case "Optional" -> inner + " | null";
                case "Outcome" -> "Outcome<" + (inner.equals("void") ? "object" : inner) + ">";
                default -> throw new IllegalArgumentException("No TypeScript for " + type);
            };
        }
        Class<?> plain = (Class<?>) type;
        return switch (plain.getSimpleName()) {
            case "void", "Void" -> "void";
            case "boolean", "Boolean" -> "boolean";
            case "int", "long", "double", "Integer", "Long", "Double" -> "number";
            case "String" -> "string";
            case "Object", "JsonNode" -> "any";
            default -> plain.isEnum() && plain.getPackage() != PageApi.class.getPackage() ? "string" : declare(plain);
        };
    }

    private String declare(Class<?> type) {
        String name = type.getSimpleName();
        Class<?> known = named.putIfAbsent(name, type);
        if (known == null) {
            declared.put(name, "type " + name + " = " + definition(type) + ";\n");
        } else if (known != type) {
            throw new IllegalArgumentException(type + " has the name of " + known);
        }
        return name;
    }

    private String definition(Class<?> type) {
        if (type.isEnum()) {
            return Stream.of(type.getEnumConstants())
                    .map(each -> "\"" + each + "\"")
                    .collect(joining(" | "));
        }
        if (type.isSealed()) {
            return Stream.of(type.getPermittedSubclasses())
                    .map(this::type)
                    .sorted()
                    .collect(joining(" | "));
        }
        Stream<String> tag = PageApi.Tagged.class.isAssignableFrom(type)
                ? Stream.of("is: \"" + type.getSimpleName() + "\"")
                : Stream.empty();
        Stream<String> members =
                Stream.of(type.getRecordComponents()).map(each -> member(each.getName(), each.getAnnotatedType()));
        return Stream.concat(tag, members).collect(joining("; ", "{ ", " }"));
    }
}
