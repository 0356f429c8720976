package dev.porthole.port;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.porthole.shared.AtomicFile;
import dev.porthole.shared.NotApi;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import org.jspecify.annotations.Nullable;

/** Immutable binary content: an image, a document, a video, a body. */
public final class Bytes {
    private final byte[] content;

    private Bytes(byte[] content) {
        this.content = content;
    }

    public static Bytes of(byte[] content) {
        return new Bytes(content.clone());
    }

    public static Bytes utf8(String text) {
        return new Bytes(text.getBytes(UTF_8));
    }

    public static Bytes fromBase64(String base64) {
        return new Bytes(Base64.getDecoder().decode(base64));
    }

    public byte[] toArray() {
        return content.clone();
    }

    public String toBase64() {
        return Base64.getEncoder().encodeToString(content);
    }

    public int size() {
        return content.length;
    }

    /** Writes the file whole or not at all, and makes its directory if need be. */
    public void saveTo(Path file) {
        AtomicFile.write(file, content, false);
    }

    /** Like {@link #saveTo}, for content that only this user may read. */
    @NotApi
    public void savePrivatelyTo(Path file) {
        AtomicFile.write(file, content, true);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Bytes bytes && Arrays.equals(bytes.content, content);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(content);
    }

    @Override
    public String toString() {
        return content.length + " bytes";
    }
}
