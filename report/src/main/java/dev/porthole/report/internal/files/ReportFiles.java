package dev.porthole.report.internal.files;

import dev.porthole.report.internal.format.ReportJson;
import dev.porthole.report.internal.format.Result;
import dev.porthole.report.internal.format.ResultsFile;
import dev.porthole.report.internal.format.RunHeader;
import dev.porthole.shared.AtomicFile;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Writes the results, the page and the JUnit XML in one pass, so that they always tell the same story. */
public final class ReportFiles {
    public static final String HTML = "report.html";

    /** Hands over the results, one at a time. */
    public interface Source {
        void feed(Consumer<Result> sink);
    }

    private ReportFiles() {}

    public static AtomicFile open(Path file) {
        return new AtomicFile(file, false, "Free the place, or give another --out.");
    }

    public static void write(Path directory, RunHeader run, Source source) {
        var page = new HtmlPage();
        var cases = new JunitXml(run);
        try (var html = open(directory.resolve(HTML));
                var results = open(directory.resolve(ResultsFile.NAME));
                var junit = open(directory.resolve("junit.xml"))) {
            Consumer<Object> both = line -> {
                results.append(ReportJson.MAPPER.writeValueAsString(line)).append("\n");
                html.append(page.data(ReportJson.MAPPER.valueToTree(line)));
            };
            html.append(HtmlPage.beforeData());
            both.accept(run);
            source.feed(result -> {
                both.accept(result);
                cases.add(result);
            });
            html.append(HtmlPage.afterData()).complete();
            junit.append(cases.document()).complete();
            results.publish();
            junit.publish();
            html.publish();
        }
    }
}
