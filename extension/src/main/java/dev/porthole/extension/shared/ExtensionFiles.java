package dev.porthole.extension.shared;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Objects;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;

/** The extension itself, which travels inside this module's jar. */
public final class ExtensionFiles {
    /** Follows from the key in the manifest, so it is the same wherever the files lie. */
    public static final String ID = "aajjicaljeohopplpneagjlnhhohonfg";

    private static final String FOLDER = "dev/porthole/extension/browser/";

    private ExtensionFiles() {}

    /** Writes the unpacked extension into a directory, over an earlier copy. */
    public static void copyTo(Path directory) {
        try {
            for (String name : names()) {
                Path file = directory.resolve(name);
                Files.createDirectories(file.getParent());
                try (InputStream content = resource(name).openStream()) {
                    Files.copy(content, file, StandardCopyOption.REPLACE_EXISTING);
                }
            }
        } catch (IOException | URISyntaxException e) {
            throw new PortholeException(
                    ErrorCode.FILE_ERROR, "The extension could not be written to " + directory + ": " + e, e);
        }
    }

    private static List<String> names() throws IOException, URISyntaxException {
        URL manifest = resource("manifest.json");
        if (manifest.openConnection() instanceof JarURLConnection inJar) {
            inJar.setUseCaches(false);
            try (JarFile jar = inJar.getJarFile()) {
                return jar.stream()
                        .map(ZipEntry::getName)
                        .filter(name -> name.startsWith(FOLDER) && !name.endsWith("/"))
                        .map(name -> name.substring(FOLDER.length()))
                        .toList();
            }
        }
        Path folder = Path.of(manifest.toURI().resolve("."));
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(Files::isRegularFile)
                    .map(file -> folder.relativize(file).toString().replace('\\', '/'))
                    .toList();
        }
    }

    private static URL resource(String name) {
        return Objects.requireNonNull(ExtensionFiles.class.getResource("/" + FOLDER + name), name);
    }
}
