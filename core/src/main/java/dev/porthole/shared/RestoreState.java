package dev.porthole.shared;

import dev.porthole.port.Ok;
import dev.porthole.port.Options;
import dev.porthole.port.SessionCommand;
import dev.porthole.port.SessionId;
import dev.porthole.port.Trait;

/** Adds the state that {@link CaptureState} gave to a session of the same backend. */
public record RestoreState(SessionId session, CaptureState.State state) implements SessionCommand<Ok>, Trait.Slow {
    @Override
    public Options<RestoreState> options() {
        return Options.none();
    }
}
