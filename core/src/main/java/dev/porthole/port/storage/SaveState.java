package dev.porthole.port.storage;

import dev.porthole.port.Ok;
import dev.porthole.port.Option;
import dev.porthole.port.Options;
import dev.porthole.port.SessionCommand;
import dev.porthole.port.SessionId;
import dev.porthole.port.Trait;
import java.nio.file.Path;

/**
 * Writes the session's cookies, the local storage and IndexedDB databases of each origin that it has visited, and the
 * session storage of its open tabs to a file that only this user can read. The format is Playwright's
 * {@code storageState} JSON, with a {@code version}, a {@code baseOrigin} and each origin's {@code sessionStorage} added.
 */
public record SaveState(SessionId session, Path file, Options<SaveState> options)
        implements SessionCommand<Ok>, Trait.Slow, Trait.ReadsCookies, Trait.WritesFiles {
    /** The origin of the session's base URL, which the file records for {@link LoadState#BASE_ORIGIN}. */
    public static final Option<SaveState, String> BASE_ORIGIN = Option.of(SaveState.class, "baseOrigin");

    public SaveState(SessionId session, Path file) {
        this(session, file, Options.none());
    }
}
