package dev.porthole.engine.shared;

import dev.porthole.engine.PageDriver;
import dev.porthole.engine.internal.Linker;
import java.util.function.UnaryOperator;

/** Browser code for a driver that puts a script of its own into pages. */
public final class PageModules {
    private PageModules() {}

    /**
     * Joins ES modules into one expression, which runs the entry and holds its exports. They may use named imports and
     * exported declarations, and no other form.
     *
     * @param sources gives a module's text by its path
     */
    public static String link(String entry, UnaryOperator<String> sources) {
        return Linker.link(entry, sources);
    }

    /**
     * Returns an expression for the page's own world that follows the page's timeouts. The engine runs it by
     * {@link PageDriver#runScript} in a document that lacks it, so only a driver that cannot always do that needs it.
     */
    public static String timers() {
        return Linker.link("timers.js") + ".start()";
    }
}
