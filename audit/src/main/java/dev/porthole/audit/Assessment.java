package dev.porthole.audit;

import dev.porthole.shared.NotApi;
import java.time.Instant;
import java.util.List;

/**
 * What Lighthouse made of a page in one category.
 *
 * @param url where the page ended up, after any redirect
 * @param device desktop or mobile
 * @param score from 0 to 100
 * @param passed how many audits passed
 * @param metrics the measurements that a performance score is made of; none in other categories
 * @param findings worst first: every critical one, and at most 15 serious, 10 moderate and 3 minor ones
 * @param leftOut how many findings those limits left out
 * @param warnings what Lighthouse says about the run itself, and the audits that it could not do
 */
public record Assessment(
        Category category,
        String url,
        Instant time,
        String device,
        String lighthouseVersion,
        int score,
        int passed,
        List<Metric> metrics,
        List<Finding> findings,
        int leftOut,
        List<String> warnings) {
    @NotApi
    public Assessment {
        metrics = List.copyOf(metrics);
        findings = List.copyOf(findings);
        warnings = List.copyOf(warnings);
    }

    /**
     * A measurement.
     *
     * @param unit millisecond or unitless
     */
    public record Metric(String id, String title, double value, String unit) {}

    /**
     * An audit that did not pass.
     *
     * @param summary such as {@code Est savings of 120 KiB}; empty if it has none
     * @param advice in Markdown
     * @param places the elements, addresses or messages concerned, limited by impact as the findings are
     * @param morePlaces how many that limit left out
     */
    public record Finding(
            String id,
            Impact impact,
            String title,
            String summary,
            String advice,
            List<String> places,
            int morePlaces) {
        @NotApi
        public Finding {
            places = List.copyOf(places);
        }
    }
}
