package dev.porthole.port.storage;

import dev.porthole.port.Ok;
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
    public LoadState(SessionId session, Path file) {
        this(session, file, Options.none());
    }
}
