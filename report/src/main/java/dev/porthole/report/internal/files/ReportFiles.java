package dev.porthole.report.internal.files;

import dev.porthole.report.internal.format.Json;
import dev.porthole.report.internal.format.Result;
import dev.porthole.report.internal.format.ResultsFile;
import dev.porthole.report.internal.format.Run;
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

    public static void write(Path directory, Run run, Source source) {
        var cases = new JunitXml(run);
        try (var html = new AtomicFileWriter(directory.resolve(HTML));
                var results = new AtomicFileWriter(directory.resolve(ResultsFile.NAME));
                var junit = new AtomicFileWriter(directory.resolve("junit.xml"))) {
            Consumer<Object> both = line -> {
                String json = Json.MAPPER.writeValueAsString(line);
                results.append(json).append("\n");
                html.append(HtmlPage.data(json));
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
