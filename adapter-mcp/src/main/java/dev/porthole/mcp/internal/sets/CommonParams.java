package dev.porthole.mcp.internal.sets;

import dev.porthole.Kind;
import dev.porthole.bdd.Targets;
import dev.porthole.mcp.internal.tool.Arguments;
import dev.porthole.mcp.internal.tool.Param;
import dev.porthole.port.Query;
import dev.porthole.port.interaction.Modifier;
import dev.porthole.port.interaction.MouseButton;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Parameters that several tools take. */
public final class CommonParams {
    private static final Pattern REF = Pattern.compile("(?:\\[?ref=)?((?:f\\d+)?e\\d+)]?");

    public static final Param<Query> TARGET = target("target", "ref")
            .alias("selector", selector -> selector instanceof String css ? "css=" + css : selector)
            .about("A ref (e12), a name (Save), a phrase (the \"Edit\" button in the \"Ada\" row), or css=…");
    public static final Param<Query> ANY_TARGET = TARGET.optional().about("As in browser_click.");
    public static final Param<Query> SAME_TARGET = TARGET.about("As in browser_click.");

    /** A description of the target, which other servers ask for. */
    public static final Param<String> ELEMENT = Param.text("element").unlisted();

    public static final Param<MouseButton> BUTTON =
            Param.choice("button", MouseButton.class).optional();
    public static final Param<Set<Modifier>> MODIFIERS = Param.choice(
                    "modifiers", "Alt", "Control", "ControlOrMeta", "Meta", "Shift")
            .map(CommonParams::modifier)
            .list()
            .map(Set::copyOf)
            .optional();
    public static final Param<Path> PATH = Param.text("path").map(CommonParams::path);

    private CommonParams() {}

    public static Param<Query> target(String name, String refName) {
        return Param.text(name).map(CommonParams::query).alias(refName, UnaryOperator.identity());
    }

    public static Query targetOrPage(Arguments arguments) {
        return arguments.find(ANY_TARGET).orElse(Query.PAGE);
    }

    public static Path path(String text) {
        try {
            return Path.of(text);
        } catch (InvalidPathException e) {
            throw Arguments.refusal("That is no path: " + e.getReason() + ".");
        }
    }

    private static Query query(String text) {
        Matcher ref = REF.matcher(text.strip());
        return ref.matches()
                ? Query.of(new Query.Step(Kind.ANY, Query.By.REF, ref.group(1)))
                : Targets.parseLoosely(text);
    }

    private static Modifier modifier(String name) {
        if (name.equals("ControlOrMeta")) {
            return System.getProperty("os.name").startsWith("Mac") ? Modifier.META : Modifier.CONTROL;
        }
        return Modifier.valueOf(name.toUpperCase(Locale.ROOT));
    }
}
