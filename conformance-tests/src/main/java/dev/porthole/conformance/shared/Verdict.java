package dev.porthole.conformance.shared;

import dev.porthole.port.Capability;
import org.jspecify.annotations.Nullable;

/**
 * How one case ended. It passed if it has no failure and the backend lacked nothing.
 *
 * @param lacks the capability for want of which it was skipped
 */
public record Verdict(
        String group,
        String name,
        @Nullable Throwable failure,
        @Nullable Capability lacks) {
    public String title() {
        return group + ": " + name;
    }

    public boolean passed() {
        return failure == null && lacks == null;
    }
}
