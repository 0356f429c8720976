package dev.porthole.report.internal.merge;

import dev.porthole.report.internal.format.ReportJson;
import dev.porthole.shared.AtomicFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Joins Cucumber's JSON reports: each feature once, with its scenarios in the order of the file. */
final class CucumberJsonMerge {
    /** A scenario's element, after that of the background which ran for it. */
    private record Played(int line, List<JsonNode> elements) {}

    private record Feature(ObjectNode heading, List<Played> scenarios) {}

    private CucumberJsonMerge() {}

    static void write(List<Path> files, AtomicFile out) {
        Map<String, Feature> features = new TreeMap<>();
        files.forEach(file -> ReportJson.forEachObject(
                file,
                feature -> features.computeIfAbsent(
                                feature.path("uri").asString(""),
                                uri -> new Feature((ObjectNode) feature, new ArrayList<>()))
                        .scenarios()
                        .addAll(scenariosOf(feature))));
        ArrayNode merged = ReportJson.MAPPER.createArrayNode();
        for (Feature feature : features.values()) {
            ArrayNode elements = feature.heading().putArray("elements");
            feature.scenarios().stream()
                    .sorted(Comparator.comparingInt(Played::line))
                    .forEach(scenario -> elements.addAll(scenario.elements()));
            merged.add(feature.heading());
        }
        out.append(ReportJson.MAPPER.writeValueAsString(merged)).append("\n");
    }

    private static List<Played> scenariosOf(JsonNode feature) {
        List<Played> scenarios = new ArrayList<>();
        List<JsonNode> elements = new ArrayList<>();
        for (JsonNode element : feature.path("elements")) {
            elements.add(element);
            if (!element.path("type").asString("").equals("background")) {
                scenarios.add(new Played(element.path("line").asInt(0), List.copyOf(elements)));
                elements.clear();
            }
        }
        return scenarios;
    }
}
