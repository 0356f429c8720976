package dev.porthole.engine.shared.session;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.porthole.port.Attempt;
import dev.porthole.port.Deadline;
import dev.porthole.port.Handlers;
import dev.porthole.port.Query;
import dev.porthole.port.TabId;
import dev.porthole.port.extraction.Evaluate;
import dev.porthole.port.extraction.ScriptResult;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import tools.jackson.databind.json.JsonMapper;

/** A script beside this class that exports one function, and has nothing else at its top level. */
enum PageFunction {
    STORAGE("storage.js"),
    DROP("drop.js"),
    SEED("seed.js"),
    ENCODE("encode.js");

    private final String source;

    PageFunction(String file) {
        try (InputStream in = requireNonNull(PageFunction.class.getResourceAsStream(file), file)) {
            String module = new String(in.readAllBytes(), UTF_8);
            source = module.substring(module.indexOf("\nexport ") + "\nexport ".length())
                    .strip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns an expression that calls the function. */
    String callWith(Object... arguments) {
        return "(" + source + ")(..." + JsonMapper.shared().writeValueAsString(arguments) + ")";
    }

    /** Runs the function in the tab's main frame, out of the page's reach. */
    Attempt<ScriptResult> run(Handlers elements, TabId tab, List<?> arguments, Deadline deadline) {
        var options = Evaluate.ARGUMENTS.is(arguments).with(Evaluate.ISOLATED, true);
        return elements.execute(new Evaluate(tab, Query.PAGE, source, options), deadline);
    }
}
