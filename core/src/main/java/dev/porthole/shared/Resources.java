package dev.porthole.shared;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.Path;

/** Porthole's jars, and the scripts, styles and pages in them. */
public final class Resources {
    private Resources() {}

    /** Returns the jar or directory that the class was loaded from, for the class path of another JVM. */
    public static Path jarOf(Class<?> type) {
        try {
            return Path.of(
                    type.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException("The location of " + type + " is not a file", e);
        }
    }

    /**
     * Returns a file's text. Line ends are line feeds, whatever the checkout did to them.
     *
     * @param path from the owner's package, or from the root of the class path if it starts with a slash
     */
    public static String text(Class<?> owner, String path) {
        // On the module path a class finds only its own jar's files, where its loader finds every jar's.
        try (InputStream in = path.startsWith("/")
                ? owner.getClassLoader().getResourceAsStream(path.substring(1))
                : owner.getResourceAsStream(path)) {
            return new String(requireNonNull(in, path).readAllBytes(), UTF_8).replace("\r\n", "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
