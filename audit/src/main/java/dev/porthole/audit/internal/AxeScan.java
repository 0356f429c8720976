package dev.porthole.audit.internal;

import dev.porthole.ErrorCode;
import dev.porthole.Kind;
import dev.porthole.Page;
import dev.porthole.PortholeException;
import dev.porthole.audit.Violation;
import dev.porthole.engine.shared.JsonMappers;
import dev.porthole.port.Query;
import dev.porthole.port.extraction.ReadAttribute;
import dev.porthole.shared.ClosestWord;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.NullNode;

/**
 * One run of axe-core. Each frame is scanned by itself and the parts are joined afterwards, so frames need not talk to
 * each other, and their origins do not matter.
 */
public final class AxeScan {
    /**
     * What to apply.
     *
     * @param only ids that take the tags' place; empty for none
     * @param excluded CSS selectors
     */
    public record Rules(List<String> tags, List<String> only, List<String> except, List<String> excluded) {}

    private static final PageScript AXE = PageScript.library("axe.min.js");
    private static final PageScript SCAN = PageScript.module("scan.js");

    private final Page page;
    private final Query root;
    private final Rules rules;
    private final List<JsonNode> parts = new ArrayList<>();

    public AxeScan(AuditTarget subject, Rules rules) {
        this.page = subject.page();
        this.root = subject.target();
        this.rules = rules;
    }

    public List<Violation> violations() {
        if (!root.isPage()) {
            // So that a missing target fails after the usual timeout, and not after a script's longer one.
            page.browser().execute(new ReadAttribute(page.id(), root, "id"));
        }
        JsonNode known = catalogue(root);
        requireKnown("rule", rules.only(), known.path("rules"));
        requireKnown("rule", rules.except(), known.path("rules"));
        requireKnown("tag", rules.tags(), known.path("tags"));
        if (!rules.only().isEmpty() && rules.except().containsAll(rules.only())) {
            throw new PortholeException(ErrorCode.INVALID_ARGUMENT, "Every rule that was asked for is also left out.");
        }
        scan(root, NullNode.getInstance());
        return SCAN.call(page, root, "finish", Map.of("rules", rules, "parts", parts))
                .valueStream()
                .map(violation -> JsonMappers.bind(PageScript.JSON, violation, Violation.class))
                .toList();
    }

    private JsonNode catalogue(Query where) {
        JsonNode known = SCAN.call(page, where, "catalogue", Map.of());
        if (known.isNull()) {
            AXE.load(page, where);
            return SCAN.call(page, where, "catalogue", Map.of());
        }
        return known;
    }

    /** axe-core wants the parts depth first. */
    private void scan(Query where, JsonNode context) {
        JsonNode scanned = SCAN.call(page, where, "scan", Map.of("rules", rules, "context", context));
        parts.add(scanned.path("part"));
        try {
            for (JsonNode frame : scanned.path("frames")) {
                scanFrame(frame);
            }
        } finally {
            if (!scanned.path("frames").isEmpty()) {
                SCAN.call(page, where, "unmarkFrames", Map.of());
            }
        }
    }

    private void scanFrame(JsonNode frame) {
        Query inside = Query.of(
                new Query.Step(Kind.ANY, Query.By.CSS, frame.path("marked").asString()),
                new Query.Step(Kind.ANY, Query.By.CSS, ":root"));
        try {
            catalogue(inside);
            scan(inside, frame.path("context"));
        } catch (PortholeException failure) {
            if (failure.code() == ErrorCode.CANCELLED || failure.code() == ErrorCode.DISCONNECTED) {
                throw failure;
            }
            String selector = frame.path("selector").asString();
            throw new PortholeException(
                    failure.code(),
                    "The frame %s could not be checked. Leave it out with excluding(\"%s\"), or mend this: %s"
                            .formatted(selector, selector, failure.getMessage()),
                    failure);
        }
    }

    private static void requireKnown(String what, List<String> given, JsonNode known) {
        List<String> names = known.valueStream().map(JsonNode::asString).toList();
        for (String name : given) {
            if (!names.contains(name)) {
                throw new PortholeException(
                        ErrorCode.INVALID_ARGUMENT,
                        "axe-core has no %s \"%s\". Did you mean \"%s\"?"
                                .formatted(what, name, ClosestWord.of(name, names)));
            }
        }
    }
}
