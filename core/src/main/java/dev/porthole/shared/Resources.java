package dev.porthole.shared;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** The scripts, styles and pages in Porthole's jars. */
public final class Resources {
    private Resources() {}

    /**
     * Returns a file's text. Line ends are line feeds, whatever the checkout did to them.
     *
     * @param path from the owner's package, or from the root of the class path if it starts with a slash
     */
    public static String text(Class<?> owner, String path) {
        try (InputStream in = requireNonNull(owner.getResourceAsStream(path), path)) {
            return new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
