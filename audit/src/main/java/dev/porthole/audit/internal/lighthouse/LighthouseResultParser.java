package dev.porthole.audit.internal.lighthouse;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.audit.Assessment;
import dev.porthole.audit.Assessment.Finding;
import dev.porthole.audit.Assessment.Metric;
import dev.porthole.audit.Category;
import dev.porthole.audit.Impact;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Reads Lighthouse's result for one category, and ranks and limits what it found. */
public final class LighthouseResultParser {
    /** Lighthouse's own line between passed and not. */
    private static final double PASSING = 0.9;

    private static final Set<String> SCORED = Set.of("binary", "numeric", "metricSavings");

    /** An audit, with the percentage of the category's score that depends on it. */
    private record Weighed(JsonNode audit, String group, double points) {
        double score() {
            return audit.path("score").asDouble(0);
        }

        double pointsLost() {
            return points * (1 - score());
        }

        String text(String field) {
            return audit.path(field).asString("");
        }
    }

    private LighthouseResultParser() {}

    public static Assessment of(JsonNode result, Category category, String device) {
        JsonNode scored = result.path("categories").path(category.id());
        List<Weighed> audits = weighed(scored, result.path("audits"));
        List<String> errors = audits.stream()
                .filter(one -> one.text("scoreDisplayMode").equals("error"))
                .map(one -> "The audit " + one.text("id") + " could not be done: " + one.text("errorMessage"))
                .toList();
        if (result.has("runtimeError") || !scored.path("score").isNumber()) {
            String why = result.at("/runtimeError/message").asString(errors.isEmpty() ? "" : errors.get(0));
            throw new PortholeException(
                    ErrorCode.NAVIGATION_FAILED, ("Lighthouse gave no " + category + " score. " + why).strip());
        }
        List<Weighed> judged = audits.stream()
                .filter(one -> SCORED.contains(one.text("scoreDisplayMode")))
                .toList();
        List<Finding> all = judged.stream()
                .filter(one -> one.score() < PASSING)
                .sorted(Comparator.comparingDouble(Weighed::pointsLost).reversed())
                .map(LighthouseResultParser::finding)
                .toList();
        List<Finding> kept = limited(all);
        return new Assessment(
                category,
                result.path("finalDisplayedUrl").asString(""),
                Instant.parse(result.path("fetchTime").asString()),
                device,
                result.path("lighthouseVersion").asString(),
                (int) Math.round(scored.path("score").asDouble() * 100),
                judged.size() - all.size(),
                judged.stream()
                        .filter(one -> one.group().equals("metrics"))
                        .map(LighthouseResultParser::metric)
                        .toList(),
                kept,
                all.size() - kept.size(),
                Stream.concat(result.path("runWarnings").valueStream().map(JsonNode::asString), errors.stream())
                        .toList());
    }

    /** Without those that Lighthouse's own report hides. */
    private static List<Weighed> weighed(JsonNode category, JsonNode audits) {
        JsonNode references = category.path("auditRefs");
        double total = references
                .valueStream()
                .mapToDouble(reference -> reference.path("weight").asDouble(0))
                .sum();
        return references
                .valueStream()
                .map(reference -> new Weighed(
                        audits.path(reference.path("id").asString()),
                        reference.path("group").asString(""),
                        total == 0 ? 0 : 100 * reference.path("weight").asDouble(0) / total))
                .filter(one -> one.points() > 0 || !one.group().equals("hidden"))
                .toList();
    }

    private static List<Finding> limited(List<Finding> all) {
        List<Finding> kept = new ArrayList<>();
        for (Impact impact : List.of(Impact.CRITICAL, Impact.SERIOUS, Impact.MODERATE, Impact.MINOR)) {
            all.stream()
                    .filter(finding -> finding.impact() == impact)
                    .limit(most(impact))
                    .forEach(kept::add);
        }
        return kept;
    }

    private static int most(Impact impact) {
        return switch (impact) {
            case CRITICAL -> Integer.MAX_VALUE;
            case SERIOUS -> 15;
            case MODERATE -> 10;
            case MINOR -> 3;
        };
    }

    private static Finding finding(Weighed failed) {
        Impact impact = impactByAxe(failed).orElseGet(() -> impactByCost(failed));
        List<String> places = AuditDetailsFormatter.in(failed.audit().path("details"));
        List<String> kept = places.stream().limit(most(impact)).toList();
        return new Finding(
                failed.text("id"),
                impact,
                failed.text("title"),
                failed.audit().path("displayValue").asString(failed.text("explanation")),
                failed.text("description"),
                kept,
                places.size() - kept.size());
    }

    private static Optional<Impact> impactByAxe(Weighed failed) {
        String word = failed.audit().at("/details/debugData/impact").asString("");
        return Stream.of(Impact.values())
                .filter(impact -> impact.name().equalsIgnoreCase(word))
                .findFirst();
    }

    private static Impact impactByCost(Weighed failed) {
        if (failed.pointsLost() >= 10) {
            return Impact.CRITICAL;
        }
        if (failed.pointsLost() >= 5) {
            return Impact.SERIOUS;
        }
        return failed.pointsLost() > 0 || failed.score() < 0.5 ? Impact.MODERATE : Impact.MINOR;
    }

    private static Metric metric(Weighed measured) {
        return new Metric(
                measured.text("id"),
                measured.text("title"),
                Math.round(measured.audit().path("numericValue").asDouble(0) * 1000) / 1000.0,
                measured.text("numericUnit"));
    }
}
