package dev.porthole.engine.internal.script;

import static dev.porthole.engine.internal.script.ElementApi.ELEMENT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.engine.internal.script.ElementApi.InFrame;
import dev.porthole.engine.shared.Json;
import dev.porthole.port.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PageApiTest {
    @Test
    void theScriptsDeclarationsAreThoseOfTheJavaTypes() throws IOException {
        Path kept = Path.of("src/test/js/page-api.d.ts");
        Path fresh = Files.writeString(Path.of("target/page-api.d.ts"), Declarations.write());

        assertThat(withoutLayout(kept))
                .withFailMessage("Copy engine/%s to engine/%s, then run: npm run format && npm run lint", fresh, kept)
                .isEqualTo(withoutLayout(fresh));
    }

    @Test
    void argumentsGoByNameAndAnOrderGivesItsMembers() {
        var call = ELEMENT.aimKeys(new PageApi.Guard(7, 500), true, false, false);

        assertThat(Json.write(call.args()))
                .isEqualTo("{\"token\":7,\"lifetime\":500,\"typing\":true,\"submits\":false,\"single\":false}");
    }

    @Test
    void aResultIsItsNamedVariant() {
        assertThat(read(ELEMENT.scrollBy(0, 1), "{'is': 'InFrame', 'frame': 'a-1'}"))
                .isEqualTo(new Outcome.Done<>(new InFrame("a-1")));
    }

    @Test
    void anObstacleIsNotReadyAndNeedsOnlyItsCode() {
        var outcome = read(ELEMENT.scrollBy(0, 1), "{'notReady': {'code': 'COVERED', 'reason': 'A banner.'}}");

        assertThat(outcome.why().problem().code()).isEqualTo(ErrorCode.COVERED);
        assertThat(outcome.why().problem().get(Problem.REASON)).contains("A banner.");
    }

    @Test
    void onlyAnOptionalResultMayBeNull() {
        assertThat(read(ELEMENT.attribute("id"), "null")).isEqualTo(Optional.empty());
        assertThat(assertThrows(PortholeException.class, () -> read(ELEMENT.value(), "null")))
                .hasMessageContaining("failed in value");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "{'frame': false} | text",
                "{'text': null, 'frame': false} | text",
                "{'text': 'Save'} | frame",
                "{'text': 'Save', 'frame': null} | frame"
            })
    void aMissingMemberFailsByName(String json, String member) {
        var failure = assertThrows(PortholeException.class, () -> read(ELEMENT.text(), json));

        assertThat(failure.code()).isEqualTo(ErrorCode.BROWSER_ERROR);
        assertThat(failure).hasMessageContaining("\"" + member + "\"");
    }

    @Test
    void onlyHalfASurrogatePairIsEscaped() {
        assertThat(Json.write("é\uD83D\uDE00\uD83D.\uDE00")).isEqualTo("\"é\uD83D\uDE00\\ud83d.\\ude00\"");
    }

    private static <T> T read(Call<T> call, String json) {
        return call.read(Json.MAPPER.readTree(json.replace('\'', '"')));
    }

    /** Drops what Prettier may add or remove. */
    private static String withoutLayout(Path file) throws IOException {
        return Files.readString(file).replaceAll("[\\s;,]", "").replace("=|", "=");
    }
}
