package dev.porthole.benchmarks;

import dev.porthole.Page;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One piece of work on {@code commands.html}, as each interface writes it, and the proof of its effect. In its texts,
 * {@code #} is the number of the run, and <code>{a|b}</code> is {@code a} in even runs and {@code b} in odd ones.
 */
final class CommandRow {
    /** In the arguments, {@code @Name} is the ref that the server's snapshot gives the element of that name. */
    record ToolCall(String tool, Map<String, Object> arguments) {}

    final String name;
    final List<Class<?>> commands;

    @Nullable
    String sentence;

    @Nullable
    BiFunction<Page, Integer, @Nullable Object> java;

    /** If it returns a page, that becomes the current one. */
    @Nullable
    BiFunction<com.microsoft.playwright.Page, Integer, @Nullable Object> playwright;

    @Nullable
    ToolCall mcp;

    @Nullable
    ToolCall playwrightMcp;

    @Nullable
    String setUp;

    @Nullable
    String proof;

    @Nullable
    String expected;

    @Nullable
    String age;

    CommandRow(String name, Class<?>... commands) {
        this.name = name;
        this.commands = List.of(commands);
    }

    static String inRun(String text, int run) {
        return text.replace("#", String.valueOf(run))
                .replaceAll("\\{([^{}|]*)\\|([^{}|]*)}", run % 2 == 0 ? "$1" : "$2");
    }

    /** A sentence that reads something remembers it as {@code "read"}, or prints it. */
    CommandRow sentence(String text) {
        sentence = text;
        return this;
    }

    CommandRow java(BiConsumer<Page, Integer> action) {
        java = withoutResult(action);
        return this;
    }

    CommandRow playwright(BiConsumer<com.microsoft.playwright.Page, Integer> action) {
        playwright = withoutResult(action);
        return this;
    }

    CommandRow javaGives(Function<Page, @Nullable Object> reading) {
        java = (page, run) -> reading.apply(page);
        return this;
    }

    CommandRow playwrightGives(Function<com.microsoft.playwright.Page, @Nullable Object> reading) {
        playwright = (page, run) -> reading.apply(page);
        return this;
    }

    /** Without this, an agent sends the sentence to {@code browser_steps}. */
    CommandRow mcp(String tool, Object... namesAndValues) {
        mcp = call(tool, namesAndValues);
        return this;
    }

    CommandRow playwrightMcp(String tool, Object... namesAndValues) {
        playwrightMcp = call(tool, namesAndValues);
        return this;
    }

    CommandRow bothMcp(String tool, Object... namesAndValues) {
        return mcp(tool, namesAndValues).playwrightMcp(tool, namesAndValues);
    }

    /** A script that runs before the timed span. */
    CommandRow after(String script) {
        setUp = script;
        return this;
    }

    /** A script that must give true afterwards. */
    CommandRow leaves(String script) {
        proof = script;
        return this;
    }

    /** A regular expression that must be found in the result. A sentence that is a check proves itself. */
    CommandRow gives(String pattern) {
        expected = pattern;
        return this;
    }

    /** A script that tells how many milliseconds ago the timed span began. */
    CommandRow timedFrom(String script) {
        age = script;
        return this;
    }

    private static <P> BiFunction<P, Integer, @Nullable Object> withoutResult(BiConsumer<P, Integer> action) {
        return (page, run) -> {
            action.accept(page, run);
            return null;
        };
    }

    private static ToolCall call(String tool, Object... namesAndValues) {
        Map<String, Object> arguments = new HashMap<>();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            arguments.put((String) namesAndValues[i], namesAndValues[i + 1]);
        }
        return new ToolCall("browser_" + tool, arguments);
    }
}
