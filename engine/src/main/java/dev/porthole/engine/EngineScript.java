package dev.porthole.engine;

import dev.porthole.engine.shared.Json;
import dev.porthole.shared.Linker;
import dev.porthole.shared.NotApi;
import java.time.Duration;

/**
 * The script that does the engine's work in a page.
 *
 * <p>A driver runs {@link #source()} at the start of every document, in every frame, so that the guard listens ahead
 * of the page. It runs in the <em>engine world</em>: an isolated world named {@link #WORLD} where the browser has
 * those, and the page's own elsewhere. The engine installs it late by itself in a document that lacks it.
 */
public final class EngineScript {
    /** The name of the isolated world. */
    public static final String WORLD = "porthole";

    /**
     * The global function that the driver provides in the engine world of every frame. It takes one string, which the
     * driver hands to {@link TabMonitor#reported}.
     */
    public static final String BINDING = "__portholeReport";

    private static final String ENGINE = "__portholeEngine";

    /**
     * A function for the engine world that takes an element and returns the {@link PageElement#handle() handle} for it.
     */
    public static final String HANDLE_FUNCTION = "element => " + ENGINE + ".handleOf(element)";

    /** A function for the engine world that takes closed shadow roots, which the engine then searches. */
    @NotApi
    public static final String CLOSED_ROOTS_FUNCTION = "(...roots) => roots.forEach(" + ENGINE + ".addClosedRoot)";

    private EngineScript() {}

    /** Returns the whole script as one expression. Running it twice in a document does nothing. */
    public static String source() {
        return started(false);
    }

    /** As {@link #source()}, for the page's own world: it also notes the built-ins before the page can patch them. */
    public static String pageWorldSource() {
        return "void (typeof " + ENGINE + " === 'object' || [" + started(true) + ", " + hooksSource() + "])";
    }

    /**
     * Returns an expression that shows the engine pending work, closed shadow roots, {@code ElementInternals} and file
     * pickers. Run it once at the start of every document, in the page's own world, after {@link #source()}. {@link #pageWorldSource()}
     * includes it.
     */
    public static String hooksSource() {
        // The tracker goes first, or the hooks would take its key listeners for the page's.
        return "[" + trackerSource() + ", " + Linked.HOOKS + ".start()]";
    }

    /** Returns the part of {@link #hooksSource()} that tracks pending work. Running it twice in a document is safe. */
    @NotApi
    public static String trackerSource() {
        return Linked.TRACKER + ".start()";
    }

    /** Returns an expression that puts a document's date this far ahead. Run it after {@link #hooksSource()}. */
    @NotApi
    public static String leadSource(Duration lead) {
        return Linked.CHANNEL + ".ask({ order: 'lead', millis: " + lead.toMillis() + " })";
    }

    /**
     * Returns an expression that connects {@code navigator.clipboard} to the {@linkplain PageDriver#hasSessionClipboard
     * session's clipboard}. Run it once at the start of every document, in the page's own world.
     */
    public static String clipboardSource() {
        return Linked.CLIPBOARD + ".start()";
    }

    private static String started(boolean inPageWorld) {
        return "void (typeof " + ENGINE + " === 'object' || " + Linked.MODULES + ".start(" + inPageWorld + "))";
    }

    static String callExpression(String request) {
        return "(typeof " + ENGINE + " === 'object' ? " + ENGINE + ".call(" + Json.write(request) + ") : '')";
    }

    static String elementExpression(String handle) {
        return "(typeof " + ENGINE + " === 'object' ? " + ENGINE + ".elementOf(" + Json.write(handle) + ") : null)";
    }

    private static final class Linked {
        static final String MODULES = Linker.link(EngineScript.class, "page/main.js");
        static final String HOOKS = Linker.link(EngineScript.class, "page/hooks.js");
        static final String TRACKER = Linker.link(EngineScript.class, "page/pending/tracker/main.js");
        static final String CHANNEL = Linker.link(EngineScript.class, "page/pending/channel.js");
        static final String CLIPBOARD = Linker.link(EngineScript.class, "page/clipboard-hooks.js");
    }
}
