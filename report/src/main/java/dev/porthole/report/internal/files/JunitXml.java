package dev.porthole.report.internal.files;

import dev.porthole.report.internal.format.AttemptResult;
import dev.porthole.report.internal.format.Failure;
import dev.porthole.report.internal.format.Outcome;
import dev.porthole.report.internal.format.Result;
import dev.porthole.report.internal.format.RunHeader;
import dev.porthole.report.shared.Status;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/**
 * JUnit XML with a suite for each feature and a case for each scenario. Retries are written as Surefire does. It keeps
 * to junit-10.xsd, since Jenkins's xUnit plugin refuses a file with any other attribute.
 */
final class JunitXml {
    private static final Pattern NOT_XML =
            Pattern.compile("[^\\t\\n\\r\\x20-\\uD7FF\\uE000-\\uFFFD\\x{10000}-\\x{10FFFF}]");
    private static final String LOST = "The Grid node was lost.";

    private record Case(
            String id, String feature, String name, Outcome outcome, long millis, List<Failure> failures, String log) {}

    private final RunHeader run;
    private final List<Case> cases = new ArrayList<>();

    JunitXml(RunHeader run) {
        this.run = run;
    }

    void add(Result result) {
        List<AttemptResult> attempts = result.attempts();
        List<Failure> failures = new ArrayList<>();
        var log = new StringBuilder(result.location()).append('\n');
        for (int i = 0; i < attempts.size(); i++) {
            AttemptResult attempt = attempts.get(i);
            if (attempt.status() == Status.LOST && i < attempts.size() - 1) {
                log.append(LOST).append(" The scenario ran again.\n");
            } else if (attempt.status() != Status.PASSED && attempt.status() != Status.SKIPPED) {
                failures.add(failureOf(attempt));
            }
        }
        if (result.outcome().isFailure() && failures.isEmpty()) {
            failures.add(failureOf(attempts.get(0)));
        }
        attempts.get(attempts.size() - 1)
                .steps()
                .forEach(step -> log.append("%-9s %s\n"
                        .formatted(
                                step.status().name().toLowerCase(Locale.ROOT),
                                (step.keyword() + " " + step.text()).strip())));
        long millis = attempts.stream().mapToLong(AttemptResult::millis).sum();
        cases.add(new Case(
                result.id(), result.feature(), result.name(), result.outcome(), millis, failures, log.toString()));
    }

    String document() {
        Map<String, Integer> order = new HashMap<>();
        run.plan().forEach(id -> order.put(id, order.size()));
        cases.sort(Comparator.comparing(each -> order.getOrDefault(each.id(), order.size())));
        Map<String, List<Case>> features = new LinkedHashMap<>();
        cases.forEach(each -> features.computeIfAbsent(each.feature(), name -> new ArrayList<>())
                .add(each));
        String started = Instant.ofEpochMilli(run.started())
                .truncatedTo(ChronoUnit.SECONDS)
                .toString();
        var text = new StringWriter();
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
            xml.writeStartDocument("UTF-8", "1.0");
            startSuite(xml, "testsuites", "Porthole", cases, run.millis());
            for (var feature : features.entrySet()) {
                List<Case> own = feature.getValue();
                long millis = own.stream().mapToLong(Case::millis).sum();
                startSuite(xml, "testsuite", feature.getKey(), own, millis);
                xml.writeAttribute("skipped", count(own, Outcome.SKIPPED::equals));
                xml.writeAttribute("timestamp", started);
                // CI servers tell cases apart by name, and the examples of an outline share theirs.
                Map<String, Integer> seen = new HashMap<>();
                for (Case each : own) {
                    int nth = seen.merge(each.name(), 1, Integer::sum);
                    write(xml, each, nth == 1 ? each.name() : each.name() + " (" + nth + ")");
                }
                xml.writeEndElement();
            }
            xml.writeEndDocument();
            xml.close();
        } catch (XMLStreamException e) {
            throw new IllegalStateException("Writing to a string cannot fail", e);
        }
        return NOT_XML.matcher(text + "\n").replaceAll("\uFFFD");
    }

    private static Failure failureOf(AttemptResult attempt) {
        String message = switch (attempt.status()) {
            case LOST -> LOST;
            case UNDEFINED -> "A step is undefined.";
            default -> "The scenario failed.";
        };
        return Objects.requireNonNullElse(
                attempt.failure(), new Failure(attempt.status().name(), message, ""));
    }

    private static void startSuite(XMLStreamWriter xml, String element, String name, List<Case> own, long millis)
            throws XMLStreamException {
        start(xml, element);
        xml.writeAttribute("name", name);
        xml.writeAttribute("tests", count(own, outcome -> true));
        xml.writeAttribute("failures", count(own, Outcome::isFailure));
        xml.writeAttribute("errors", "0");
        xml.writeAttribute("time", seconds(millis));
    }

    private static void write(XMLStreamWriter xml, Case each, String name) throws XMLStreamException {
        start(xml, "testcase");
        xml.writeAttribute("classname", each.feature());
        xml.writeAttribute("name", name);
        xml.writeAttribute("time", seconds(each.millis()));
        if (each.outcome() == Outcome.SKIPPED) {
            xml.writeEmptyElement("skipped");
        }
        for (int i = 0; i < each.failures().size(); i++) {
            String element = each.outcome() == Outcome.FLAKY ? "flakyFailure" : i == 0 ? "failure" : "rerunFailure";
            write(xml, element, each.failures().get(i));
        }
        text(xml, "system-out", each.log());
        xml.writeEndElement();
    }

    private static void write(XMLStreamWriter xml, String element, Failure failure) throws XMLStreamException {
        start(xml, element);
        xml.writeAttribute("message", failure.message().strip().replaceAll("\\s*\\R\\s*", " "));
        xml.writeAttribute("type", failure.type());
        String details = failure.stack().isEmpty() ? failure.message() : failure.stack();
        if (element.equals("failure")) {
            xml.writeCharacters(details);
        } else {
            text(xml, "stackTrace", details);
        }
        xml.writeEndElement();
    }

    private static void text(XMLStreamWriter xml, String element, String text) throws XMLStreamException {
        start(xml, element);
        xml.writeCharacters(text);
        xml.writeEndElement();
    }

    private static void start(XMLStreamWriter xml, String element) throws XMLStreamException {
        xml.writeCharacters("\n");
        xml.writeStartElement(element);
    }

    private static String count(List<Case> own, Predicate<Outcome> counted) {
        return Long.toString(own.stream().map(Case::outcome).filter(counted).count());
    }

    private static String seconds(long millis) {
        return BigDecimal.valueOf(millis, 3).toPlainString();
    }
}
