package dev.porthole.report.internal.files;

import dev.porthole.report.internal.format.Masking;
import dev.porthole.report.internal.format.ReportJson;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicBoolean;

/** Copies one of Cucumber's reports without the secrets. */
public final class MaskedCopy {
    private MaskedCopy() {}

    /** A target that ends in {@code .ndjson} gets one object a line, and any other an array. */
    public static void write(Path source, Path target, Masking masking) {
        boolean array = !target.toString().endsWith(".ndjson");
        var first = new AtomicBoolean(true);
        try (var writer = ReportFiles.open(target)) {
            writer.append(array ? "[" : "");
            ReportJson.forEachObject(
                    source,
                    object -> writer.append(first.getAndSet(false) || !array ? "" : ",")
                            .append(ReportJson.MAPPER.writeValueAsString(masking.in(object)))
                            .append("\n"));
            writer.append(array ? "]\n" : "").publish();
        }
    }
}
