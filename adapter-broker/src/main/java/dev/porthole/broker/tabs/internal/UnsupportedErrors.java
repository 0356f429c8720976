package dev.porthole.broker.tabs.internal;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.port.Capability;
import dev.porthole.port.Problem;

/** The refusal of what a script in a page cannot do. */
final class UnsupportedErrors {
    private UnsupportedErrors() {}

    static PortholeException of(Capability capability, String reason) {
        return new PortholeException(Problem.of(ErrorCode.UNSUPPORTED)
                .with(Problem.CAPABILITY, capability)
                .with(Problem.REASON, reason));
    }
}
