package dev.porthole.shared;

import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Joins ES modules into one expression, so that the build needs no bundler. Each module keeps its own scope.
 *
 * <p>It knows named imports, {@code import * as} and exported declarations, each at the start of a line. It refuses
 * other forms and cycles.
 */
public final class Linker {
    private static final Pattern IMPORT =
            Pattern.compile("(?m)^import\\s*(?:\\{([^}]*)}|\\* as (\\w+))\\s*from\\s*\"([^\"]+)\";");
    private static final Pattern EXPORT =
            Pattern.compile("(?m)^export ((?:async function|function\\*?|const|class) ([\\w$]+))");
    private static final Pattern UNSUPPORTED = Pattern.compile("(?m)^(?:import|export)\\b.*");

    private final UnaryOperator<String> sources;
    private final Map<String, Module> linked = new HashMap<>();
    private final Set<String> open = new LinkedHashSet<>();
    private final StringBuilder output = new StringBuilder();

    private record Module(String variable, List<String> exports) {}

    private Linker(UnaryOperator<String> sources) {
        this.sources = sources;
    }

    /**
     * Returns an expression that runs a module, and whose value holds that module's exports.
     *
     * @param entry the module's path, as {@link Resources#text} takes it
     */
    public static String link(Class<?> owner, String entry) {
        // From the root, because a jar cannot resolve an import's ".." as a directory can.
        String whole =
                entry.startsWith("/") ? entry : "/" + owner.getPackageName().replace('.', '/') + "/" + entry;
        return link(whole, path -> Resources.text(owner, path));
    }

    static String link(String entry, UnaryOperator<String> sources) {
        Linker linker = new Linker(sources);
        Module module = linker.add(entry);
        return "(() => {\n\"use strict\";\n" + linker.output + "return " + module.variable() + ";\n})()";
    }

    private Module add(String path) {
        Module known = linked.get(path);
        if (known != null) {
            return known;
        }
        if (!open.add(path)) {
            throw new IllegalStateException("Import cycle: " + String.join(" > ", open) + " > " + path);
        }
        String body = withImportsBound(path, withoutComments(sources.apply(path)));
        List<String> exports = new ArrayList<>();
        body = EXPORT.matcher(body).replaceAll(match -> {
            exports.add(match.group(2));
            return "$1";
        });
        Matcher unsupported = UNSUPPORTED.matcher(body);
        if (unsupported.find()) {
            throw new IllegalStateException(path + " has a form that cannot be linked: " + unsupported.group());
        }
        Module module = new Module("$module" + linked.size(), exports);
        output.append("const " + module.variable() + " = (() => {\n")
                .append(body)
                .append("return { " + String.join(", ", exports) + " };\n})();\n");
        open.remove(path);
        linked.put(path, module);
        return module;
    }

    private String withImportsBound(String path, String source) {
        return IMPORT.matcher(source).replaceAll(match -> {
            String from = URI.create(path).resolve(match.group(3)).toString();
            Module module = add(from);
            if (match.group(2) != null) {
                return Matcher.quoteReplacement("const " + match.group(2) + " = " + module.variable() + ";");
            }
            for (String item : match.group(1).split(",", -1)) {
                String name = item.strip().split(" ", -1)[0];
                if (!name.isEmpty() && !module.exports().contains(name)) {
                    throw new IllegalStateException(path + " imports " + name + ", which " + from + " does not export");
                }
            }
            String names = match.group(1).replace(" as ", ": ");
            return Matcher.quoteReplacement("const {" + names + "} = " + module.variable() + ";");
        });
    }

    /** Every document parses the script, so it goes without whole-line comments and empty lines. */
    private static String withoutComments(String source) {
        StringBuilder kept = new StringBuilder();
        boolean inComment = false;
        for (String line : source.lines().toList()) {
            String code = line.strip();
            if (inComment || (code.startsWith("/*") && code.indexOf("*/") < 0)) {
                inComment = !code.endsWith("*/");
            } else if (!code.isEmpty() && !code.startsWith("//") && !isOneComment(code)) {
                kept.append(line).append('\n');
            }
        }
        return kept.toString();
    }

    private static boolean isOneComment(String code) {
        return code.startsWith("/*") && code.indexOf("*/") == code.length() - 2;
    }
}
