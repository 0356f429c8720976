package dev.porthole.port;

import dev.porthole.Settings;
import java.util.ServiceLoader;

/** Makes a backend known under a name, through {@link ServiceLoader}. */
public interface BackendProvider {
    /** The value of the {@code backend} setting that picks it. */
    String name();

    /**
     * Starts a browser, or attaches to one.
     *
     * @throws PortholeException {@code NO_BROWSER} if none can be found or started; {@code INVALID_SETTING} for a
     *     setting that this backend cannot honour
     */
    Backend start(Settings settings);
}
