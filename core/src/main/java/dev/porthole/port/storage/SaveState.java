package dev.porthole.port.storage;

import dev.porthole.port.Ok;
import dev.porthole.port.Options;
import dev.porthole.port.SessionCommand;
import dev.porthole.port.SessionId;
import dev.porthole.port.Trait;
import java.nio.file.Path;

/**
 * Writes the session's cookies, the local storage of each origin that it has visited, and the session storage of its
 * open tabs to a file that only this user can read. The format is Playwright's {@code storageState} JSON, with a
 * {@code version} and, for each origin, {@code sessionStorage} added.
 */
public record SaveState(SessionId session, Path file, Options<SaveState> options)
        implements SessionCommand<Ok>, Trait.Slow, Trait.ReadsCookies, Trait.WritesFiles {
    public SaveState(SessionId session, Path file) {
        this(session, file, Options.none());
    }
}
