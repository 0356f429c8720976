package dev.porthole.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.report.shared.Report;
import dev.porthole.report.shared.Status;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.NamedNodeMap;
import org.w3c.dom.NodeList;

class JunitSchemaTest {
    /** Of the elements that we write, the attributes that junit-10.xsd allows and that we use. */
    private static final Map<String, List<String>> ATTRIBUTES = Map.of(
            "testsuites", List.of("name", "tests", "failures", "errors", "time"),
            "testsuite", List.of("name", "tests", "failures", "errors", "time", "skipped", "timestamp"),
            "testcase", List.of("name", "classname", "time"),
            "failure", List.of("type", "message"),
            "rerunFailure", List.of("type", "message"),
            "flakyFailure", List.of("type", "message"),
            "skipped", List.of(),
            "stackTrace", List.of(),
            "system-out", List.of());

    @Test
    void everyElementHasJustTheAttributesOfTheSchema(@TempDir Path out) throws Exception {
        try (var report = new Report(Runs.into(out))) {
            Runs.add(report, "flaky", Status.FAILED, Status.PASSED);
            Runs.add(report, "fails", Status.FAILED, Status.FAILED);
            Runs.add(report, "unrun", Status.SKIPPED);
            report.write();
        }

        NodeList elements = DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(out.resolve("junit.xml").toFile())
                .getElementsByTagName("*");

        assertThat(IntStream.range(0, elements.getLength()).mapToObj(elements::item))
                .hasSizeGreaterThan(ATTRIBUTES.size())
                .allSatisfy(element -> {
                    NamedNodeMap own = element.getAttributes();
                    assertThat(ATTRIBUTES).containsKey(element.getNodeName());
                    assertThat(IntStream.range(0, own.getLength())
                                    .mapToObj(i -> own.item(i).getNodeName()))
                            .containsExactlyInAnyOrderElementsOf(ATTRIBUTES.get(element.getNodeName()));
                });
    }
}
