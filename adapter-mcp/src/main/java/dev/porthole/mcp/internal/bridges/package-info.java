/** Stand-ins for other browser bridges: their tool sets and routes. Only {@code mcp.shared}, which assembles a server, uses them. */
@NullMarked
package dev.porthole.mcp.internal.bridges;

import org.jspecify.annotations.NullMarked;
