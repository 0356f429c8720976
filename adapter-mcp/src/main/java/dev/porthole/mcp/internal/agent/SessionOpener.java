package dev.porthole.mcp.internal.agent;

import dev.porthole.Browser;
import dev.porthole.Settings;
import dev.porthole.port.Interceptor;
import dev.porthole.shared.Workspace;
import java.util.List;

/** Opens a session under the policy for agents. A client's session is opened on that client's thread. */
@FunctionalInterface
public interface SessionOpener {
    Browser open(Settings settings, Workspace workspace, List<Interceptor> interceptors);
}
