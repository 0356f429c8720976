package dev.porthole.shared;

import dev.porthole.port.Options;
import dev.porthole.port.SessionCommand;
import dev.porthole.port.SessionId;
import dev.porthole.port.Trait;

/** Like {@link dev.porthole.port.storage.SaveState}, but keeps the state in memory. */
public record CaptureState(SessionId session)
        implements SessionCommand<CaptureState.State>, Trait.Slow, Trait.Incidental {
    /** Only the backend that made it can read it. */
    public interface State {}

    @Override
    public Options<CaptureState> options() {
        return Options.none();
    }
}
