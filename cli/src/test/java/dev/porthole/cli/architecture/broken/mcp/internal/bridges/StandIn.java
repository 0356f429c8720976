package dev.porthole.cli.architecture.broken.mcp.internal.bridges;

public record StandIn() {}
