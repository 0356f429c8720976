package dev.porthole.bdd.internal.run;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.bdd.internal.features.FeatureLocation;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;

/** Loads a team's own steps from the {@code classpath} setting. */
public final class OwnStepsLoader {
    private OwnStepsLoader() {}

    /** Refuses an entry that does not exist. */
    public static URLClassLoader open(Settings settings) {
        URL[] entries = settings.get(Settings.CLASSPATH).stream()
                .map(OwnStepsLoader::entry)
                .toArray(URL[]::new);
        return new URLClassLoader(entries, OwnStepsLoader.class.getClassLoader());
    }

    private static URL entry(Path path) {
        if (!Files.exists(path)) {
            throw new PortholeException(
                    ErrorCode.INVALID_SETTING,
                    "classpath: there is no " + FeatureLocation.show(path) + ". Compile your steps first.");
        }
        try {
            return path.toUri().toURL();
        } catch (MalformedURLException e) {
            throw new UncheckedIOException(e);
        }
    }
}
