package dev.porthole.cli.architecture.broken.port;

import dev.porthole.cli.architecture.broken.direct.internal.BackendImpl;
import tools.jackson.databind.JsonNode;

record CoreThatKnowsABackend(BackendImpl backend, JsonNode message) {}
