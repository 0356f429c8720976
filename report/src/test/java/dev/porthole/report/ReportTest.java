package dev.porthole.report;

import static dev.porthole.report.shared.Status.FAILED;
import static dev.porthole.report.shared.Status.LOST;
import static dev.porthole.report.shared.Status.PASSED;
import static dev.porthole.report.shared.Status.SKIPPED;
import static dev.porthole.report.shared.Status.UNDEFINED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.porthole.PortholeException;
import dev.porthole.port.Secrets;
import dev.porthole.report.internal.format.Masking;
import dev.porthole.report.internal.format.ReportJson;
import dev.porthole.report.shared.Report;
import dev.porthole.report.shared.Totals;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportTest {
    @TempDir
    Path out;

    @Test
    void junitXmlHasEachScenarioOnceAndItsRetriesAsSurefireWritesThem() throws Exception {
        try (var report = new Report(Runs.into(out))) {
            Runs.add(report, "passes", PASSED);
            Runs.add(report, "flaky", FAILED, PASSED);
            Runs.add(report, "fails", FAILED, FAILED, FAILED);
            Runs.add(report, "moved", LOST, PASSED);
            Runs.add(report, "undefined", UNDEFINED);
            Runs.add(report, "unrun", SKIPPED);
            Runs.add(report, "cut short", FAILED, SKIPPED);
            report.write();
        }

        assertThat(xml("concat(/*/@tests, ' ', /*/@failures, ' ', count(//flakyFailure), ' ', /*/*/@skipped)"))
                .isEqualTo("7 3 1 1");
        assertThat(xml("//testcase[flakyFailure and not(failure)]/@name")).isEqualTo("flaky");
        assertThat(xml("count(//testcase[@name='fails'][failure]/rerunFailure/stackTrace)"))
                .isEqualTo("2");
        assertThat(xml("//testcase[@name='moved'][count(*) = 1]/system-out")).contains("Grid node was lost");
        assertThat(Report.failedIds(out))
                .containsExactly("shop.feature:cut short", "shop.feature:fails", "shop.feature:undefined");
    }

    @Test
    void junitXmlStaysWellFormedWhateverAFailureSays() throws Exception {
        try (var report = new Report(Runs.into(out))) {
            report.add(Runs.scenario("<a & \"b\"> 🫖"), Runs.ended(FAILED, "]]> \u001b[31m \ud800 end"));
            report.write();
        }

        assertThat(xml("//testcase/@name")).isEqualTo("<a & \"b\"> 🫖");
        assertThat(xml("//failure/@message")).isEqualTo("]]> \uFFFD[31m \uFFFD end");
    }

    @Test
    void thePageHoldsALongTextOnceHoweverManyScenariosHaveIt() throws IOException {
        String text = "Long ".repeat(2_000) + "text";
        try (var report = new Report(Runs.into(out))) {
            for (String name : List.of("first", "second", "third")) {
                report.add(Runs.scenario(name), Runs.ended(FAILED, text));
            }
            report.write();
        }

        String quoted = '"' + text + '"';
        assertThat(Files.readString(out.resolve(Report.HTML))).containsOnlyOnce(quoted);
        assertThat(Files.readAllLines(out.resolve("results.ndjson")))
                .filteredOn(line -> line.contains(quoted))
                .hasSize(3);
    }

    @Test
    void takesAttemptsFromManyThreads() throws Exception {
        try (var report = new Report(Runs.into(out))) {
            IntStream.range(0, 50).parallel().forEach(i -> Runs.add(report, "number " + i, FAILED, PASSED));
            report.write();
        }

        assertThat(xml("count(//testcase[count(flakyFailure) = 1])")).isEqualTo("50");
    }

    @Test
    void isWrittenByAThreadThatWasInterrupted() {
        try (var report = new Report(Runs.into(out))) {
            Thread.currentThread().interrupt();
            Runs.add(report, "fails", FAILED);
            report.write();
        } finally {
            Thread.interrupted();
        }

        assertThat(Report.failedIds(out)).containsExactly("shop.feature:fails");
    }

    @Test
    void aFailedWriteKeepsTheOldFileAndLeavesNoDraft() throws IOException {
        Files.writeString(out.resolve("report.html"), "the old report");
        Files.createDirectories(out.resolve("results.ndjson/occupied"));

        try (var report = new Report(Runs.into(out))) {
            assertThatThrownBy(report::write)
                    .isInstanceOf(PortholeException.class)
                    .hasMessageContaining("results.ndjson");
        }

        assertThat(out.resolve("report.html")).hasContent("the old report");
        assertThat(out).isDirectoryNotContaining("glob:**.tmp");
    }

    @Test
    void maskingSparesWhatProgramsRead() {
        var secrets = new Secrets();
        secrets.add("PASS");
        var message = ReportJson.MAPPER.readTree("""
                {"status": "PASSED", "text": "type PASS", "stepIds": ["PASS"], "files": [
                  {"mediaType": "image/png", "contentEncoding": "BASE64", "body": "PASS"},
                  {"mime_type": "text/plain", "data": "UEFTUw=="}]}""");

        assertThat(new Masking(secrets::mask).in(message)).isEqualTo(ReportJson.MAPPER.readTree("""
                {"status": "PASSED", "text": "type ********", "stepIds": ["PASS"], "files": [
                  {"mediaType": "image/png", "contentEncoding": "BASE64", "body": "PASS"},
                  {"mime_type": "text/plain", "data": "KioqKioqKio="}]}"""));
    }

    @Test
    void maskingSparesCucumbersTimesVersionsAndKindsOfKeyword() {
        var secrets = new Secrets();
        List.of("123", "0.0", "Action").forEach(secrets::add);
        String message = """
                {"start_timestamp": "2026-01-01T10:00:00.123Z", "protocolVersion": "35.0.0",
                 "keywordType": "Action", "text": "code 123"}""";

        assertThat(new Masking(secrets::mask).in(ReportJson.MAPPER.readTree(message)))
                .isEqualTo(ReportJson.MAPPER.readTree(message.replace("code 123", "code ********")));
    }

    @Test
    void readsTheSampleOfVersionOne() throws Exception {
        Path sample = Path.of(ReportTest.class.getResource("version-1").toURI());

        assertThat(Report.merge(List.of(sample), out)).isEqualTo(new Totals(0, 0, 1, 0));
        assertThat(xml("//failure/@type")).isEqualTo("NOT_FOUND");
    }

    @Test
    void refusesResultsOfALaterVersion() throws IOException {
        Files.writeString(out.resolve("results.ndjson"), "{\"format\":\"porthole-results\",\"version\":2}\n");

        assertThatThrownBy(() -> Report.failedIds(out)).hasMessageContaining("has format version 2");
    }

    private String xml(String path) throws Exception {
        var document = DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(out.resolve("junit.xml").toFile());
        return XPathFactory.newDefaultInstance().newXPath().evaluate(path, document);
    }
}
