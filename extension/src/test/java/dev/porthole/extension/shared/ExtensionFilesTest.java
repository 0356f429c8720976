package dev.porthole.extension.shared;

import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.engine.shared.Json;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExtensionFilesTest {

    @Test
    void theIdIsTheOneThatChromeDerivesFromTheManifestsKey(@TempDir Path copy) throws NoSuchAlgorithmException {
        ExtensionFiles.copyTo(copy);
        String key =
                Json.MAPPER.readTree(copy.resolve("manifest.json")).path("key").asString();

        byte[] digest =
                MessageDigest.getInstance("SHA-256").digest(Base64.getDecoder().decode(key));
        var id = new StringBuilder();
        HexFormat.of()
                .formatHex(digest, 0, 16)
                .chars()
                .forEach(digit -> id.appendCodePoint('a' + HexFormat.fromHexDigit(digit)));

        assertThat(id).hasToString(ExtensionFiles.ID);
    }
}
