package dev.porthole.mcp.internal.bridges.connector;

import static dev.porthole.mcp.internal.bridges.JsonReply.object;

import dev.porthole.audit.Assessment;
import dev.porthole.audit.Category;
import dev.porthole.audit.Lighthouse;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** Runs Lighthouse for clients, and gives its result the connector's shape. */
final class Audits {
    private final OutputSanitizer out;
    private final Map<Object, String> stages = new ConcurrentHashMap<>();

    Audits(OutputSanitizer out) {
        this.out = out;
    }

    /** What the audits that are under way are doing. */
    Optional<String> progress() {
        return stages.values().stream().sorted().reduce((one, other) -> one + "; " + other);
    }

    /** Each stage is told to the listener, and to whoever watches the server's terminal. */
    Map<String, Object> run(Lighthouse lighthouse, Category category, Consumer<String> listener) {
        var audit = new Object();
        try {
            return shown(lighthouse
                    .tellingProgressTo(stage -> {
                        stages.put(audit, category + ": " + stage);
                        System.err.println("Lighthouse, " + category + ": " + stage);
                        listener.accept(stage);
                    })
                    .assess(category));
        } finally {
            stages.remove(audit);
        }
    }

    private Map<String, Object> shown(Assessment assessment) {
        Map<String, Object> metadata = object("url", out.whole(assessment.url()));
        metadata.put("timestamp", assessment.time().toString());
        metadata.put("device", assessment.device());
        metadata.put("lighthouseVersion", assessment.lighthouseVersion());
        Map<String, Object> report = object("category", assessment.category().id(), "score", assessment.score());
        report.put("passed", assessment.passed());
        report.put("metrics", assessment.metrics());
        report.put("findings", assessment.findings().stream().map(this::shown).toList());
        report.put("leftOut", assessment.leftOut());
        report.put("warnings", assessment.warnings().stream().map(out::cut).toList());
        return object("metadata", metadata, "report", report);
    }

    private Map<String, Object> shown(Assessment.Finding finding) {
        Map<String, Object> shown = object("id", finding.id());
        shown.put("severity", finding.impact().name().toLowerCase(Locale.ROOT));
        shown.put("title", finding.title());
        shown.put("summary", out.cut(finding.summary()));
        shown.put("advice", finding.advice());
        shown.put("places", finding.places().stream().map(out::cut).toList());
        shown.put("morePlaces", finding.morePlaces());
        return shown;
    }
}
