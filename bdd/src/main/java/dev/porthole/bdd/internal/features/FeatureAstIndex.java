package dev.porthole.bdd.internal.features;

import dev.porthole.bdd.internal.cucumber.CucumberVersions;
import dev.porthole.bdd.internal.cucumber.NormalizedFeature;
import io.cucumber.messages.types.Background;
import io.cucumber.messages.types.Envelope;
import io.cucumber.messages.types.Examples;
import io.cucumber.messages.types.Feature;
import io.cucumber.messages.types.Scenario;
import io.cucumber.messages.types.TableRow;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What a feature's syntax tree knows and its scenarios, once compiled, no longer do. */
public final class FeatureAstIndex {
    /** The prose under a title. */
    record Description(int titleLine, String text, boolean ofSteps) {}

    private final List<Description> descriptions = new ArrayList<>();
    private final Map<Integer, String> templates = new HashMap<>();
    private final Map<Integer, Map<String, String>> rows = new HashMap<>();
    private String language = "en";

    public FeatureAstIndex(NormalizedFeature feature) {
        for (Object event : feature.getParseEvents()) {
            ((Envelope) event)
                    .getGherkinDocument()
                    .flatMap(document -> document.getFeature())
                    .ifPresent(this::add);
        }
    }

    String language() {
        return language;
    }

    List<Description> descriptions() {
        return descriptions;
    }

    /** The step of an outline at this line, with its placeholders; empty for any other step. */
    String template(int line) {
        return templates.getOrDefault(line, "");
    }

    /** The values of the examples row at this line, by heading. */
    public Map<String, String> row(int line) {
        return rows.getOrDefault(line, Map.of());
    }

    /** The values of each row of examples, by heading. */
    public Collection<Map<String, String>> rows() {
        return rows.values();
    }

    private void add(Feature feature) {
        language = feature.getLanguage();
        descriptions.add(
                new Description(CucumberVersions.line(feature.getLocation()), feature.getDescription(), false));
        feature.getChildren().forEach(child -> {
            child.getBackground().ifPresent(this::add);
            child.getScenario().ifPresent(this::add);
            child.getRule().ifPresent(rule -> {
                descriptions.add(
                        new Description(CucumberVersions.line(rule.getLocation()), rule.getDescription(), false));
                rule.getChildren().forEach(inner -> {
                    inner.getBackground().ifPresent(this::add);
                    inner.getScenario().ifPresent(this::add);
                });
            });
        });
    }

    private void add(Background background) {
        descriptions.add(
                new Description(CucumberVersions.line(background.getLocation()), background.getDescription(), true));
    }

    private void add(Scenario scenario) {
        descriptions.add(
                new Description(CucumberVersions.line(scenario.getLocation()), scenario.getDescription(), true));
        for (Examples examples : scenario.getExamples()) {
            scenario.getSteps()
                    .forEach(step -> templates.put(CucumberVersions.line(step.getLocation()), step.getText()));
            examples.getTableHeader()
                    .ifPresent(headings -> examples.getTableBody().forEach(row -> add(headings, row)));
        }
    }

    private void add(TableRow headings, TableRow row) {
        Map<String, String> values = new LinkedHashMap<>();
        for (int i = 0; i < row.getCells().size(); i++) {
            values.put(
                    headings.getCells().get(i).getValue(), row.getCells().get(i).getValue());
        }
        rows.put(CucumberVersions.line(row.getLocation()), values);
    }
}
