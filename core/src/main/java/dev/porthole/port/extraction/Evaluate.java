package dev.porthole.port.extraction;

import dev.porthole.port.Option;
import dev.porthole.port.Options;
import dev.porthole.port.Query;
import dev.porthole.port.TabCommand;
import dev.porthole.port.TabId;
import dev.porthole.port.Trait;
import java.util.List;

/**
 * Runs a function, an expression, or a function body that returns, and awaits its promise, whatever the page's content
 * security policy. A function gets the target's element first, unless that is {@link Query#PAGE}, and then the
 * arguments. It runs once: if it throws, or its page goes away first, it fails with {@code SCRIPT_FAILED}.
 */
public record Evaluate(TabId tab, Query target, String script, Options<Evaluate> options)
        implements TabCommand<ScriptResult>, Trait.RunsScript {
    /** Values that JSON can hold. They are passed as data, never as source. */
    public static final Option<Evaluate, List<?>> ARGUMENTS = Option.of(Evaluate.class, "arguments");

    /** Runs in a world of its own, which shares the page's DOM and none of its variables. */
    public static final Option<Evaluate, Boolean> ISOLATED = Option.of(Evaluate.class, "isolated");

    public Evaluate(TabId tab, Query target, String script) {
        this(tab, target, script, Options.none());
    }
}
