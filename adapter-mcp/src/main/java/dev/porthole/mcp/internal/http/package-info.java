/** MCP over HTTP: the listener, its access checks, and the routes. */
@NullMarked
package dev.porthole.mcp.internal.http;

import org.jspecify.annotations.NullMarked;
