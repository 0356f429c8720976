package dev.porthole.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.shared.Linker;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EngineScriptTest {
    @ParameterizedTest
    @CsvSource({
        "main.js, start",
        "pending/tracker/main.js, start",
        "files.js, start",
        "record/recorder.js, start",
        "evaluate.js, 'plainFormOf, run'"
    })
    void thePageScriptsLink(String entry, String export) {
        assertThat(Linker.link(EngineScript.class, "page/" + entry)).contains("return { " + export + " };");
    }
}
