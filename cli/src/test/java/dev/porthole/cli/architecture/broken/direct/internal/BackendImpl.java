package dev.porthole.cli.architecture.broken.direct.internal;

public final class BackendImpl {}
