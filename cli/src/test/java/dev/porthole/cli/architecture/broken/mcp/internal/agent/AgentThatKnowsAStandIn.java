package dev.porthole.cli.architecture.broken.mcp.internal.agent;

import dev.porthole.cli.architecture.broken.mcp.internal.bridges.StandIn;

record AgentThatKnowsAStandIn(StandIn standIn) {}
