package dev.porthole.engine.shared.session;

import dev.porthole.engine.shared.Json;
import dev.porthole.port.Attempt;
import dev.porthole.port.Deadline;
import dev.porthole.port.Handlers;
import dev.porthole.port.Query;
import dev.porthole.port.TabId;
import dev.porthole.port.extraction.Evaluate;
import dev.porthole.port.extraction.ScriptResult;
import dev.porthole.shared.Linker;
import java.util.List;

/** A function that a script beside this class exports. */
enum PageFunction {
    STORAGE("storage.js", "useStorage"),
    DATABASES("databases.js", "useDatabases"),
    DROP("drop.js", "dropFile"),
    SEED("seed.js", "seedSessionStorage"),
    ENCODE("encode.js", "encodeFrames");

    private final String source;

    PageFunction(String file, String function) {
        source = Linker.link(PageFunction.class, file) + "." + function;
    }

    /** Returns an expression that calls the function. */
    String callWith(Object... arguments) {
        return "(" + source + ")(..." + Json.MAPPER.writeValueAsString(arguments) + ")";
    }

    /** Runs the function in the tab's main frame, out of the page's reach. */
    Attempt<ScriptResult> run(Handlers elements, TabId tab, List<?> arguments, Deadline deadline) {
        var options = Evaluate.ARGUMENTS.is(arguments).with(Evaluate.ISOLATED, true);
        return elements.execute(new Evaluate(tab, Query.PAGE, source, options), deadline);
    }
}
