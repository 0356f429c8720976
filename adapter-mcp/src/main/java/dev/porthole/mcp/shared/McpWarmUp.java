package dev.porthole.mcp.shared;

import dev.porthole.mcp.internal.protocol.ProtocolCommon;
import dev.porthole.shared.DaemonThreads;

/** Shortens a server's start, of which setting up the JSON library is about a third. */
public final class McpWarmUp {
    private McpWarmUp() {}

    /** Has a thread do that now, while the caller reads its settings. It logs nothing, so logging may be set up later. */
    public static void begin() {
        DaemonThreads.start("porthole-mcp-warm-up", ProtocolCommon::prepare);
    }
}
