package dev.porthole.nativemessaging.internal;

import dev.porthole.nativemessaging.shared.HostTools;
import java.util.Map;
import java.util.Objects;

/** In the host of a launched browser, which belongs to the one program that launched it. */
final class DisabledHostTools implements HostTools {
    @Override
    public String version() {
        return Objects.requireNonNullElse(
                DisabledHostTools.class.getPackage().getImplementationVersion(), "development");
    }

    @Override
    public Outcome call(int client, String tool, Map<String, ?> arguments) {
        return new Outcome(
                true, "This host has no tools. For one that has, in your own browser, run: porthole install-host");
    }

    @Override
    public void leave(int client) {}
}
