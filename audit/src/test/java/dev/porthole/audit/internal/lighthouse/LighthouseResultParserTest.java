package dev.porthole.audit.internal.lighthouse;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.porthole.audit.Assessment;
import dev.porthole.audit.Assessment.Finding;
import dev.porthole.audit.Category;
import dev.porthole.audit.Impact;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

class LighthouseResultParserTest {
    private final ObjectNode result = JsonMapper.shared()
            .createObjectNode()
            .put("fetchTime", "2026-01-02T03:04:05.678Z")
            .put("lighthouseVersion", "13.8.0");
    private final ObjectNode category =
            result.putObject("categories").putObject("seo").put("score", 0.57);

    @Test
    void keepsEveryCriticalFindingAndLimitsTheOthersAndTheirPlaces() {
        for (Impact impact : Impact.values()) {
            for (int number = 0; number < 20; number++) {
                ObjectNode details =
                        audit(impact + "-" + number, 1, 0).putObject("details").put("type", "table");
                details.putObject("debugData").put("impact", impact.name().toLowerCase(Locale.ROOT));
                details.putArray("headings").addObject().put("key", "url");
                ArrayNode items = details.putArray("items");
                for (int item = 0; item < 30; item++) {
                    items.addObject().put("url", "/" + item);
                }
            }
        }

        Assessment read = read();

        assertThat(read.findings().stream().collect(groupingBy(Finding::impact, counting())))
                .isEqualTo(Map.of(Impact.CRITICAL, 20L, Impact.SERIOUS, 15L, Impact.MODERATE, 10L, Impact.MINOR, 3L));
        assertThat(read.leftOut()).isEqualTo(32);
        assertThat(read.findings().stream()
                        .map(finding -> tuple(finding.impact(), finding.places().size(), finding.morePlaces()))
                        .distinct())
                .containsExactly(
                        tuple(Impact.CRITICAL, 30, 0),
                        tuple(Impact.SERIOUS, 15, 15),
                        tuple(Impact.MODERATE, 10, 20),
                        tuple(Impact.MINOR, 3, 27));
    }

    @Test
    void withoutAnImpactFromAxeAFindingIsAsBadAsThePointsThatItCosts() {
        audit("hint", 0, 0.5);
        audit("two-points", 4, 0.5);
        audit("six-points", 6, 0);
        audit("twenty-points", 40, 0.5);
        audit("passed", 50, 0.95);

        Assessment read = read();

        assertThat(read.score()).isEqualTo(57);
        assertThat(read.passed()).isEqualTo(1);
        assertThat(read.findings())
                .extracting(Finding::id, Finding::impact)
                .containsExactly(
                        tuple("twenty-points", Impact.CRITICAL),
                        tuple("six-points", Impact.SERIOUS),
                        tuple("two-points", Impact.MODERATE),
                        tuple("hint", Impact.MINOR));
    }

    @Test
    void aMissingScoreIsAFailureAndNeverZero() {
        category.putNull("score");
        audit("canonical", 1, 0).put("scoreDisplayMode", "error").put("errorMessage", "No trace");

        assertThatThrownBy(this::read)
                .hasMessageContaining("Lighthouse gave no SEO score. The audit canonical could not be done: No trace");
    }

    private ObjectNode audit(String id, int weight, double score) {
        category.withArrayProperty("auditRefs").addObject().put("id", id).put("weight", weight);
        return result.withObjectProperty("audits")
                .putObject(id)
                .put("id", id)
                .put("score", score)
                .put("scoreDisplayMode", "numeric");
    }

    private Assessment read() {
        return LighthouseResultParser.of(result, Category.SEO, "desktop");
    }
}
