package dev.porthole.cli.soak;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Reads the files that a run wrote, each as its own consumer would. */
record RunReport(Path directory) {
    private static final JsonMapper JSON = JsonMapper.shared();
    private static final Pattern DATA = Pattern.compile("<script type=\"application/json\">([^<]*)</script>");

    /** What every file tells of a scenario. */
    record Verdict(String name, boolean passed) {}

    /** A scenario's only attempt. Times are milliseconds since 1970, and the failure is empty if it passed. */
    record Attempt(String name, long started, long ended, String failure) {
        boolean passed() {
            return failure.isEmpty();
        }
    }

    List<Attempt> attempts() throws IOException {
        return lines("results.ndjson").skip(1).map(RunReport::attemptOf).toList();
    }

    /** The verdicts by the name of the file, for each but the one that has the {@link #attempts}. */
    Map<String, List<Verdict>> verdicts() throws Exception {
        return Map.of(
                "report.html",
                html(),
                "junit.xml",
                junit(),
                "cucumber.json",
                cucumber(),
                "messages.ndjson",
                messages());
    }

    private static Attempt attemptOf(JsonNode result) {
        assertThat(result.path("attempts").size())
                .as("attempts of %s", result.path("name"))
                .isOne();
        JsonNode attempt = result.at("/attempts/0");
        long started = attempt.path("started").asLong();
        String outcome = result.path("outcome").asString();
        return new Attempt(
                result.path("name").asString(),
                started,
                started + attempt.path("millis").asLong(),
                outcome.equals("PASSED") ? "" : outcome + " " + attempt.path("failure"));
    }

    private List<Verdict> html() throws IOException {
        return DATA.matcher(Files.readString(directory.resolve("report.html")))
                .results()
                .map(data -> JSON.readTree(data.group(1)))
                .filter(data -> data.has("outcome"))
                .map(result -> new Verdict(
                        result.path("name").asString(),
                        result.path("outcome").asString().equals("PASSED")))
                .toList();
    }

    private List<Verdict> junit() throws Exception {
        NodeList cases = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(directory.resolve("junit.xml").toFile())
                .getElementsByTagName("testcase");
        List<Verdict> verdicts = new ArrayList<>();
        for (int i = 0; i < cases.getLength(); i++) {
            var testCase = (Element) cases.item(i);
            boolean passed = Stream.of("failure", "error", "skipped")
                    .allMatch(tag -> testCase.getElementsByTagName(tag).getLength() == 0);
            verdicts.add(new Verdict(testCase.getAttribute("name"), passed));
        }
        return verdicts;
    }

    private List<Verdict> cucumber() {
        return JSON.readTree(directory.resolve("cucumber.json"))
                .valueStream()
                .flatMap(feature -> feature.path("elements").valueStream())
                .map(scenario -> new Verdict(
                        scenario.path("name").asString(),
                        scenario.findValuesAsString("status").stream().allMatch("passed"::equals)))
                .toList();
    }

    /** A pickle, its test case and that one's start each have an id, and each leads to the scenario's name. */
    private List<Verdict> messages() throws IOException {
        Map<JsonNode, String> names = new HashMap<>();
        Map<JsonNode, Boolean> passed = new HashMap<>();
        List<Verdict> verdicts = new ArrayList<>();
        lines("messages.ndjson").flatMap(JsonNode::propertyStream).forEach(envelope -> {
            JsonNode message = envelope.getValue();
            JsonNode start = message.path("testCaseStartedId");
            switch (envelope.getKey()) {
                case "pickle" ->
                    names.put(message.path("id"), message.path("name").asString());
                case "testCase" -> names.put(message.path("id"), names.get(message.path("pickleId")));
                case "testCaseStarted" -> names.put(message.path("id"), names.get(message.path("testCaseId")));
                case "testStepFinished" ->
                    passed.merge(
                            start,
                            message.at("/testStepResult/status").asString().equals("PASSED"),
                            Boolean::logicalAnd);
                case "testCaseFinished" -> verdicts.add(new Verdict(names.get(start), passed.get(start)));
                default -> {}
            }
        });
        return verdicts;
    }

    private Stream<JsonNode> lines(String file) throws IOException {
        return Files.readAllLines(directory.resolve(file)).stream().map(JSON::readTree);
    }
}
