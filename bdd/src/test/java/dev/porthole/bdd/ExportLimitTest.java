package dev.porthole.bdd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.bdd.shared.FeatureExporter;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ExportLimitTest {
    private final FeatureExporter featureExporter = new FeatureExporter();

    @Test
    void fiveThousandStepsAreExportedAndOneMoreFailsTheExport() {
        reload(5_000);
        assertThat(featureExporter.feature("Long").lines().filter(line -> line.endsWith("I reload the page")))
                .hasSize(5_000);

        reload(1);

        var failure = assertThrows(PortholeException.class, () -> featureExporter.feature("Long"));
        assertThat(failure.code()).isEqualTo(ErrorCode.LIMIT_EXCEEDED);
        assertThat(failure).hasMessageContaining("More than 5000 steps");

        featureExporter.beginAfresh();
        reload(1);
        assertThat(featureExporter.feature("Short")).containsOnlyOnce("I reload the page");
    }

    private void reload(int times) {
        for (int i = 0; i < times; i++) {
            featureExporter.worded("When I reload the page", Path.of(""), () -> {});
        }
    }
}
