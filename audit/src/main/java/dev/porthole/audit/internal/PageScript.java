package dev.porthole.audit.internal;

import dev.porthole.Page;
import dev.porthole.Settings;
import dev.porthole.engine.shared.JsonMappers;
import dev.porthole.port.Capability;
import dev.porthole.port.Query;
import dev.porthole.port.extraction.Evaluate;
import dev.porthole.shared.Linker;
import dev.porthole.shared.Resources;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.json.JsonMapper;

/** A script of this module. If the browser has an isolated world it runs there, out of reach of the page's own. */
record PageScript(String source) {
    static final JsonMapper JSON = JsonMappers.builder()
            .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
            .build();

    /** A module whose exported functions take the target's element, or else the document, and one argument. */
    static PageScript module(String name) {
        return new PageScript(Linker.link(PageScript.class, "/dev/porthole/audit/" + name));
    }

    static PageScript library(String name) {
        return new PageScript(Resources.text(PageScript.class, "/" + name));
    }

    void load(Page page, Query target) {
        run(page, target, "() => {" + source + "\n}", List.of());
    }

    JsonNode call(Page page, Query target, String function, Object argument) {
        String parameters = target.isPage() ? "json, root = document" : "root, json";
        String script = "async (%s) => JSON.stringify((await %s.%s(root, JSON.parse(json))) ?? null)"
                .formatted(parameters, source, function);
        return JSON.readTree(run(page, target, script, List.of(JSON.writeValueAsString(argument))));
    }

    /** The load timeout, because axe-core takes seconds over a large page. */
    private static String run(Page page, Query target, String script, List<String> arguments) {
        var options = Evaluate.ARGUMENTS.is(arguments);
        if (page.browser().supports(Capability.of(Evaluate.ISOLATED))) {
            options = options.with(Evaluate.ISOLATED, true);
        }
        var command = new Evaluate(page.id(), target, script, options);
        return String.valueOf(page.browser()
                .execute(command, page.browser().settings().get(Settings.LOAD_TIMEOUT))
                .value());
    }
}
