package dev.porthole.extension.shared;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.engine.shared.Directories;
import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Path;
import java.util.Objects;

/** The extension itself, which travels inside this module's jar. */
public final class ExtensionFiles {
    /** Follows from the key in the manifest, so it is the same wherever the files lie. */
    public static final String ID = "aajjicaljeohopplpneagjlnhhohonfg";

    private static final String FOLDER = "dev/porthole/extension/browser/";

    private ExtensionFiles() {}

    /** Writes the unpacked extension into a directory, over an earlier copy. */
    public static void copyTo(Path directory) {
        URL manifest = Objects.requireNonNull(ExtensionFiles.class.getResource("/" + FOLDER + "manifest.json"));
        try {
            if (manifest.openConnection() instanceof JarURLConnection jar) {
                Directories.unpack(jar, FOLDER, directory);
            } else {
                Directories.copy(Path.of(manifest.toURI().resolve(".")), directory);
            }
        } catch (IOException | URISyntaxException e) {
            throw new PortholeException(
                    ErrorCode.FILE_ERROR, "The extension could not be written to " + directory + ": " + e, e);
        }
    }
}
