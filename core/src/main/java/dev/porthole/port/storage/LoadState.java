package dev.porthole.port.storage;

import dev.porthole.port.Ok;
import dev.porthole.port.Option;
import dev.porthole.port.Options;
import dev.porthole.port.SessionCommand;
import dev.porthole.port.SessionId;
import dev.porthole.port.Trait;
import java.nio.file.Path;

/**
 * Adds a saved state, ours or Playwright's, to the session, without asking any server. Session storage goes to the
 * first tab that then visits its origin, before the page's scripts run. Fails with {@code FILE_ERROR} if the file is
 * missing, is no such state, or has a later version.
 */
public record LoadState(SessionId session, Path file, Options<LoadState> options)
        implements SessionCommand<Ok>, Trait.Slow, Trait.LoadsFiles {
    /**
     * The origin of the session's base URL. It gets the storage that was saved for the base URL, if only the port has
     * changed. In a file that records no base URL, that is the storage of the one origin with this scheme and host.
     */
    public static final Option<LoadState, String> BASE_ORIGIN = Option.of(LoadState.class, "baseOrigin");

    public LoadState(SessionId session, Path file) {
        this(session, file, Options.none());
    }
}
