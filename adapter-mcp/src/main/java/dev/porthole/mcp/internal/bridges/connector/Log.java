package dev.porthole.mcp.internal.bridges.connector;

/** The kinds of entry, each of which has its own limit. */
public enum Log {
    CONSOLE_LOGS,
    CONSOLE_ERRORS,
    NETWORK_ERRORS,
    NETWORK_SUCCESS
}
