package dev.porthole.mcp.internal.sets;

import dev.porthole.audit.Accessibility;
import dev.porthole.audit.Appearance;
import dev.porthole.audit.Impact;
import dev.porthole.audit.Violation;
import dev.porthole.mcp.internal.agent.Agent;
import dev.porthole.mcp.internal.agent.UntrustedText;
import dev.porthole.mcp.internal.tool.Arguments;
import dev.porthole.mcp.internal.tool.Param;
import dev.porthole.mcp.internal.tool.Tool;
import dev.porthole.mcp.internal.tool.ToolResult;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The set {@code audit}. */
public final class AuditTools {
    private static final int MOST_PLACES = 3;
    private static final Param<Impact> IMPACT =
            Param.choice("impact", Impact.class).optional().about("The least to report.");
    private static final Param<String> NAME =
            Param.text("name").about("The baseline's name. A missing one is written.");

    private AuditTools() {}

    public static List<Tool> all() {
        return List.of(
                Tool.reads(
                        "browser_audit_accessibility",
                        "The page's or an element's violations of WCAG 2.1 AA, by axe-core.",
                        AuditTools::accessibility,
                        CommonParams.ANY_TARGET,
                        IMPACT),
                Tool.moves(
                        "browser_compare_screenshot",
                        "Check that the page or an element looks like its baseline image.",
                        AuditTools::compare,
                        NAME,
                        CommonParams.ANY_TARGET));
    }

    private static ToolResult accessibility(Agent agent, Arguments given) {
        Accessibility audit = given.find(CommonParams.TARGET)
                .map(target -> Accessibility.of(agent.page().find(target)))
                .orElseGet(() -> Accessibility.of(agent.page()));
        List<Violation> violations = agent.exporter()
                .unrecorded(() ->
                        given.find(IMPACT).map(audit::atLeast).orElse(audit).violations());
        return ToolResult.of(UntrustedText.listed(
                violations.stream().flatMap(AuditTools::lines).map(agent::mask).toList(), "No violations."));
    }

    private static Stream<String> lines(Violation violation) {
        String heading = "%s, %s, %d elements: %s"
                .formatted(
                        violation.impact().name().toLowerCase(Locale.ROOT),
                        violation.rule(),
                        violation.places().size(),
                        violation.help());
        return Stream.concat(
                Stream.of(heading),
                violation.places().stream().limit(MOST_PLACES).map(place -> "  css=" + place.selector()));
    }

    private static ToolResult compare(Agent agent, Arguments given) {
        Appearance look = given.find(CommonParams.TARGET)
                .map(target -> Appearance.of(agent.page().find(target)))
                .orElseGet(() -> Appearance.of(agent.page()));
        return agent.exporter().unrecorded(() -> {
            look.check(given.get(NAME));
            return ToolResult.of("It looks like its baseline.");
        });
    }
}
