package dev.porthole.mcp.internal.tool;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Tools and their schemas, as the help of {@code porthole browser}. */
public final class ShellHelp {
    /** A shell leaves this out of a tool's name. */
    public static final String PREFIX = "browser_";

    private ShellHelp() {}

    public static String nameOf(Tool tool) {
        return tool.name().replaceFirst("^" + PREFIX, "");
    }

    /** One line a tool, with the first sentence of its description. */
    public static String list(List<Tool> tools) {
        return tools.stream()
                .map(tool -> "  %-20s %s\n"
                        .formatted(nameOf(tool), tool.description().split("(?<=\\.)\\s", 2)[0]))
                .collect(Collectors.joining());
    }

    /** How the tool is called, on one line. */
    public static String usage(Tool tool) {
        return listed(tool).stream()
                .map(param -> param.required() ? " " + form(param) : " [" + form(param) + "]")
                .collect(Collectors.joining("", "Usage: porthole browser " + nameOf(tool), ""));
    }

    public static String of(Tool tool) {
        return listed(tool).stream()
                .map(param -> "  %-24s %s\n".formatted(form(param), about(param)))
                .collect(Collectors.joining("", usage(tool) + "\n" + tool.description() + "\n", ""));
    }

    private static List<Param<?>> listed(Tool tool) {
        return tool.params().stream().filter(param -> !param.schema().isEmpty()).toList();
    }

    private static String form(Param<?> param) {
        String value = switch (ShellArguments.typeOf(itemOf(param))) {
            case "boolean" -> param.required() ? " true|false" : "";
            case "number", "integer" -> " N";
            case "object" -> " JSON";
            default -> " TEXT";
        };
        return ShellArguments.flagOf(param.name()) + value + (param.schema().containsKey("items") ? "..." : "");
    }

    private static String about(Param<?> param) {
        String wanted = itemOf(param).get("properties") instanceof Map<?, ?> members
                ? "an object with "
                        + members.keySet().stream().map(String::valueOf).collect(Collectors.joining(", "))
                : param.wanted();
        String repeat = param.schema().containsKey("items") ? " Repeat the flag, or give a JSON list." : "";
        return (Character.toUpperCase(wanted.charAt(0)) + wanted.substring(1) + ". "
                                + param.schema().getOrDefault("description", ""))
                        .strip()
                + repeat;
    }

    /** The schema of one value. */
    private static Map<?, ?> itemOf(Param<?> param) {
        return param.schema().get("items") instanceof Map<?, ?> item ? item : param.schema();
    }
}
