package dev.porthole.cli.architecture.broken.bdd;

import dev.porthole.cli.architecture.broken.direct.internal.BackendImpl;

record StepsThatKnowABackend(BackendImpl backend) {}
